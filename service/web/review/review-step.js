// Draws one move of a review: the open hands, the stock, the trick, the tallies, and the verdict.
import { cardFace, stockFace, trickRow } from "../lib/cards.js";
import { element, joined, paragraph } from "../lib/dom.js";
import { say } from "../words/language.js";
import { effectsOf } from "../table/news.js";
import {
  SEATS,
  TEAMS,
  isYours,
  otherTeam,
  playerName,
  teamLabel,
  teamOf,
  who,
} from "../lib/seats.js";
import { tally } from "../table/table.js";

export const hadBetterMove = ({ grade }) => ["inaccuracy", "mistake"].includes(grade);

/** Returns the chance that a move made worse, and its twin for the best move. */
export const figureOf = (step) => ({
  isTheirs: step.figure === "loss_chance",
  made: step[step.figure],
  best: step[`best_${step.figure}`],
});

export function board(game, step) {
  const [first, second] = TEAMS.map((team) =>
    element("div", { data: { team } }, teamLabel(game, team), tally(game, step.teams[team])),
  );
  const stock = stockFace(step.stock_count, looksOf(step, "stock"));
  return element(
    "div",
    { id: "board" },
    element("div", { className: "tallies" }, first, stock, second),
    SEATS.map((seat) => openHand(game, seat, step)),
    trickRow(step.trick, (seat) => playerName(game, seat)),
  );
}

function looksOf(step, move) {
  const isBetter = hadBetterMove(step) && move === step.best_move;
  const marks = [move === step.move && "chosen", isBetter && "better"];
  return { marks, note: isBetter && say.better };
}

function openHand(game, seat, step) {
  const cards = step.hands[seat].map((card) => cardFace(card, looksOf(step, card)));
  const className = joined("open-hand", seat === step.seat && "moving");
  const name = element("bdi", {}, playerName(game, seat));
  return element("div", { className, data: { seat } }, name, cards);
}

/** What happened comes first, as a phone shows only the first lines without scrolling. */
export function verdict(game, step) {
  const { seat, trick, reason } = step;
  const mover = who(game, seat);
  const consequences = joined(
    hadBetterMove(step) && step.figure && costInWords(game, step),
    trick.winner && say.took(who(game, trick.winner), trick.card_points),
    trick.winner && effectsOf(trick, game),
  );
  return element(
    "div",
    { id: "verdict", ariaLive: "polite" },
    element(
      "p",
      {},
      element("b", {}, whatHappened(game, step)),
      ` ${mover ? say.coachTells(mover, reason) : reason}`,
    ),
    paragraph(consequences),
  );
}

function costInWords(game, step) {
  const figure = figureOf(step);
  const team = figure.isTheirs ? otherTeam(teamOf(step.seat)) : teamOf(step.seat);
  return say.chancesCompared(who(game, step.seat), isYours(game, team) ? null : team, figure);
}

function whatHappened(game, { seat, by, move, card, barred_by }) {
  const name = who(game, seat);
  if (barred_by) return say.turnedUp(name, card);
  if (by === "clock") return say.clockPlayed(name, card);
  if (by === "bot" && game.players[seat].kind !== "bot") return say.botPlayed(name, card);
  return joined(say.played(name, card, move === "stock"), by === "host" && say.cameWithDeal);
}
