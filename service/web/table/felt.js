// Draws the felt: the four seats, and the trick between them.
import { cardFace } from "../lib/cards.js";
import { element, joined } from "../lib/dom.js";
import { say } from "../words/language.js";
import { seatClock } from "./seat-clock.js";
import { SEATS, playerName, teamOf } from "../lib/seats.js";

const SIDES = ["bottom", "left", "top", "right"];

export function felt({ game, advice }, stock) {
  const seats = SEATS.map((seat) => seatPlate(game, seat, advice));
  return element("div", { id: "felt" }, seats, game.phase === "playing" && trick(game), stock);
}

/** The viewer sits at the bottom. */
function sideOf(game, seat) {
  return SIDES.at(SEATS.indexOf(seat) - SEATS.indexOf(game.you?.seat ?? "south"));
}

function seatPlate(game, seat, { leftInPause }) {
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
      !player.level && seatClock(game, seat, leftInPause),
    ),
    !isYou && round?.hand_counts[seat] > 0 && cardBacks(round.hand_counts[seat]),
  );
}

function cardBacks(length) {
  const backs = Array.from({ length }, () => element("span", { className: "back" }));
  return element("div", { className: "backs", role: "img", ariaLabel: say.cards(length) }, backs);
}

/** A finished trick stays on the felt until the next card is led. */
function trick(game) {
  const { round } = game;
  const { plays, holder, winner } = (!round.trick.plays.length && round.last_trick) || round.trick;
  const faces = plays.map(({ seat, card, from_stock }, index) => {
    const note = joined(index === 0 && say.led, from_stock && say.fromStock);
    const marks = [seat === holder && "holding", from_stock && "from-stock"];
    const face = cardFace(card, { marks, note });
    face.ariaLabel = `${playerName(game, seat)}: ${face.ariaLabel}`;
    face.dataset.side = sideOf(game, seat);
    return face;
  });
  const looks = winner &&
    round.turn && { className: "gathered", data: { winner: sideOf(game, winner) } };
  return element("div", { id: "trick", role: "group", ariaLabel: say.theTrick, ...looks }, faces);
}
