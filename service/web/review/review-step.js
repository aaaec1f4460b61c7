// Draws one move of a review: the open hands, the trick, the tallies, and the verdict in words.
import { cardFace, trickRow } from "../lib/cards.js";
import { element, joined, paragraph } from "../lib/dom.js";
import { say } from "../words/language.js";
import { effectsOf } from "../table/news.js";
import {
  SEATS,
  TEAMS,
  otherTeam,
  playerName,
  teamLabel,
  teamOf,
  whichTeam,
  who,
} from "../lib/seats.js";
import { tally } from "../table/table.js";

export const hadBetterMove = ({ grade }) => ["inaccuracy", "mistake"].includes(grade);

/** Returns the winning chance that tells a move's cost: its team's, or the opponents' if clearer. */
export function harmOf({ win_chance, loss_chance, best_win_chance, best_loss_chance }) {
  return loss_chance - best_loss_chance > best_win_chance - win_chance + 0.05
    ? { isTheirs: true, made: loss_chance, best: best_loss_chance }
    : { isTheirs: false, made: win_chance, best: best_win_chance };
}

export function board(game, step) {
  const tallies = TEAMS.map((team) =>
    element("div", { data: { team } }, teamLabel(game, team), tally(game, step.teams[team])),
  );
  return element(
    "div",
    { id: "board" },
    element("div", { className: "tallies" }, tallies),
    SEATS.map((seat) => openHand(game, seat, step)),
    trickRow(step.trick, (seat) => playerName(game, seat)),
  );
}

function openHand(game, seat, step) {
  const cards = step.hands[seat].map((card) => {
    const isBetter = hadBetterMove(step) && card === step.best_move;
    const marks = [card === step.move && "chosen", isBetter && "better"];
    return cardFace(card, { marks, note: isBetter && say.better });
  });
  const className = joined("open-hand", seat === step.seat && "moving");
  const name = element("bdi", {}, playerName(game, seat));
  return element("div", { className, data: { seat } }, name, cards);
}

/** What happened comes first, as a phone shows only the first lines without scrolling. */
export function verdict(game, step) {
  const { seat, trick, best_move } = step;
  const hadBetter = hadBetterMove(step);
  const harm = harmOf(step);
  const team = whichTeam(game, harm.isTheirs ? otherTeam(teamOf(seat)) : teamOf(seat));
  const summary = joined(whatHappened(game, step), hadBetter && say.betterWas(best_move));
  const consequences = joined(
    hadBetter && say.chancesCompared(team, harm),
    trick.winner && say.takes(who(game, trick.winner), trick.card_points),
    trick.winner && effectsOf(trick, game),
  );
  return element(
    "div",
    { id: "verdict", ariaLive: "polite" },
    element("p", {}, element("b", {}, summary), ` ${consequences}`),
    paragraph(say.adviceTo(who(game, seat), step.reason)),
  );
}

function whatHappened(game, { seat, by, move, card, barred_by }) {
  const name = who(game, seat);
  if (barred_by) return say.turnedUp(name, card);
  if (by === "clock") return say.clockPlayed(name, card);
  if (by === "bot" && game.players[seat].kind !== "bot") return say.botPlayed(name, card);
  return joined(say.played(name, card, move === "stock"), by === "host" && say.cameWithDeal);
}
