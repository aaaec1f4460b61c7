// Draws the felt: the four seats, and the trick between them.
import { referee } from "../lib/api.js";
import { cardFace } from "../lib/cards.js";
import { element, joined } from "../lib/dom.js";
import { say } from "../words/language.js";
import { SEATS, playerName, teamOf } from "../lib/seats.js";

const SIDES = ["bottom", "left", "top", "right"];

export function felt(game, stock) {
  const seats = SEATS.map((seat) => seatPlate(game, seat));
  return element("div", { id: "felt" }, seats, game.phase === "playing" && trick(game), stock);
}

/** The viewer sits at the bottom. */
function sideOf(game, seat) {
  return SIDES.at(SEATS.indexOf(seat) - SEATS.indexOf(game.you?.seat ?? "south"));
}

function seatPlate(game, seat) {
  const { round } = game;
  const player = game.players[seat];
  const isYou = seat === game.you?.seat;
  const isOnTurn = round?.turn === seat;
  const notes = [
    isYou && say.you,
    player.name && say.seats[seat],
    player.level && say.botOf(player.level),
    !player.claimed && say.invited,
    player.away && say.away,
    round?.dealer === seat && say.dealer,
  ];
  return element(
    "div",
    {
      className: joined("seat", isOnTurn && "on-turn"),
      data: { seat, team: teamOf(seat), side: sideOf(game, seat) },
    },
    element(
      "div",
      { className: "plate" },
      element("bdi", { className: "name" }, player.name ?? say.seats[seat]),
      element("span", { className: "notes" }, notes.filter(Boolean).join(" · ")),
      !player.level && clock(isOnTurn && round.deadline, player.bank_seconds),
    ),
    !isYou && round?.hand_counts[seat] > 0 && cardBacks(round.hand_counts[seat]),
  );
}

function cardBacks(length) {
  const backs = Array.from({ length }, () => element("span", { className: "back" }));
  return element("div", { className: "backs", role: "img", ariaLabel: say.cards(length) }, backs);
}

/** A turn's own time counts down first, and then the seat's bank. */
function clock(deadline, bankSeconds) {
  const hasBank = bankSeconds !== null;
  const bank = (text) => element("span", { className: "bank", title: say.bank }, `+${text}`);
  if (!deadline) return hasBank && bank(asClock(bankSeconds));
  const turnEnd = Date.parse(deadline) - bankSeconds * 1000;
  const left = turnEnd > referee.now() ? asClock(bankSeconds) : timeUntil(Date.parse(deadline));
  const turn = element("time", { id: "clock", dateTime: deadline }, timeUntil(turnEnd));
  return element("span", { className: "clocks" }, turn, hasBank && [" ", bank(left)]);
}

export const timeUntil = (moment) =>
  asClock(Math.max(0, Math.ceil((moment - referee.now()) / 1000)));

function asClock(seconds) {
  if (seconds >= 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A finished trick stays on the felt until the next card is led. */
function trick(game) {
  const { round } = game;
  const { plays, holder, winner } = (!round.trick.plays.length && round.last_trick) || round.trick;
  const faces = plays.map(({ seat, card, from_stock }, index) => {
    const note = joined(index === 0 && say.led, from_stock && say.fromStock);
    const face = cardFace(card, { marks: [seat === holder && "holding"], note });
    face.ariaLabel = `${playerName(game, seat)}: ${face.ariaLabel}`;
    face.dataset.side = sideOf(game, seat);
    return face;
  });
  const className = winner && round.turn ? "gathered" : "";
  return element("div", { id: "trick", className, role: "group", ariaLabel: say.theTrick }, faces);
}
