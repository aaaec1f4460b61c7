// Draws the score, the seats and the trick.
import { serverTime } from "./api.js";
import { cardFace } from "./cards.js";
import { $, element, write } from "./dom.js";
import { say } from "./language.js";
import { SEATS, TEAMS, isYours, playerName, seatsOf, teamOf, who } from "./seats.js";

const SIDES = ["bottom", "left", "top", "right"];

export function drawTable({ game, news }) {
  $("#table").dataset.phase = game.phase;
  $("#scores").replaceChildren(...TEAMS.map((team) => score(game, team)));
  $("#seats").replaceChildren(...SEATS.map((seat) => seatPlate(game, seat)));
  write($("#status"), status(game));
  write($("#news"), news.map(({ text }) => text).join(" "));
  document.title = `${game.you?.legal_moves.length ? `${say.turnOf(null)} · ` : ""}Ristiklappi`;
  drawTrick(game);
  tickClock();
}

/** The viewer sits at the bottom. */
function sideOf(game, seat) {
  return SIDES[(SEATS.indexOf(seat) - SEATS.indexOf(game.you?.seat ?? "south") + 4) % 4];
}

function score(game, team) {
  const tally = game.round?.teams[team];
  const seats = seatsOf(team).map((seat) => say.seats[seat]);
  const label = game.you ? (isYours(game, team) ? say.us : say.them) : seats.join("–");
  const state = tally?.dirty ? "dirty" : "clean";
  return element(
    "div",
    { className: "score", data: { team } },
    element("span", { className: "team" }, label),
    element(
      "span",
      { className: "game-points", title: say.gamePoints },
      element("b", {}, String(game.game_points[team])),
      ` / ${game.rules.target}`,
    ),
    element(
      "span",
      { className: "tally" },
      say.points(tally?.card_points ?? 0),
      game.rules.cleaning && element("span", { className: `badge ${state}` }, say[state]),
    ),
  );
}

function seatPlate(game, seat) {
  const { round } = game;
  const player = game.players[seat];
  const isYou = seat === game.you?.seat;
  const isOnTurn = round?.turn === seat;
  const notes = [
    isYou && say.you,
    player.level && say.botOf(player.level),
    !player.claimed && say.invited,
    player.away && say.away,
    round?.dealer === seat && say.dealer,
  ];
  const backs = Array.from({ length: isYou ? 0 : (round?.hand_counts[seat] ?? 0) }, () =>
    element("span", { className: "back" }),
  );
  return element(
    "div",
    {
      className: `seat${isOnTurn ? " on-turn" : ""}`,
      data: { seat, team: teamOf(seat), side: sideOf(game, seat) },
    },
    element(
      "div",
      { className: "plate" },
      element("bdi", { className: "name" }, playerName(game, seat)),
      element("span", { className: "notes" }, notes.filter(Boolean).join(" · ")),
      isOnTurn && round.deadline && element("time", { id: "clock", dateTime: round.deadline }),
    ),
    backs.length > 0 &&
      element(
        "div",
        { className: "backs", role: "img", ariaLabel: say.cards(backs.length) },
        backs,
      ),
  );
}

/** Cards already on the table are kept, so that only a new one is animated. */
function drawTrick(game) {
  const { plays = [], winner } = game.round?.trick ?? {};
  const trick = Object.assign($("#trick"), { ariaLabel: say.theTrick });
  for (const face of [...trick.children]) {
    if (!plays.some(({ card }) => card === face.dataset.card)) face.remove();
  }
  for (const { seat, card } of plays) {
    const face = $(`#trick [data-card="${card}"]`) ?? trick.appendChild(cardFace(card));
    Object.assign(face.dataset, {
      side: sideOf(game, seat),
      tag: card === plays[0].card ? say.led : "",
    });
    face.ariaLabel = `${playerName(game, seat)}: ${say.card(card)}`;
    face.classList.toggle("winning", seat === winner);
  }
  trick.classList.toggle("gathered", Boolean(winner && game.round.turn));
}

function status(game) {
  if (game.phase !== "playing") return "";
  const { trick, turn } = game.round;
  const taken = trick.winner && say.takes(who(game, trick.winner), trick.card_points);
  const next =
    turn && (trick.winner || !trick.plays.length ? say.toLead : say.toPlay)(who(game, turn));
  return [taken, next].filter(Boolean).join(" ");
}

function tickClock() {
  const clock = $("#clock");
  if (!clock) return;
  const seconds = Math.max(0, Math.ceil((Date.parse(clock.dateTime) - serverTime()) / 1000));
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.textContent = seconds >= 3600 ? `${Math.round(seconds / 3600)} h` : minutes;
}

setInterval(tickClock, 250);
