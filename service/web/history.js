// The last trick, and the results so far.
import { trickRow } from "./cards.js";
import { openDialog } from "./dialogs.js";
import { button, element, paragraph, row } from "./dom.js";
import { say } from "./language.js";
import { effectsOf } from "./news.js";
import { openReview } from "./review.js";
import { whichTeam, who } from "./seats.js";

export const roundTitle = (game, { winner }, number) =>
  winner ? say.winsRound(whichTeam(game, winner), number) : say.nobodyWins(number);

export async function openHistory(sitting) {
  const { game } = sitting;
  const trick = game.round.last_trick;
  const { rounds } = await sitting.call("GET", "/awards");
  const results = rounds.map((result, index) => [
    row(
      element("h3", {}, roundTitle(game, result, index + 1)),
      button(say.review, () => openReview(sitting, index + 1)),
    ),
    paragraph(result.explanation),
  ]);
  const taken = trick && [
    say.takes(who(game, trick.winner), trick.card_points),
    ...effectsOf(trick, game),
  ];
  openDialog(
    "history",
    say.history,
    element("h3", {}, say.lastTrick),
    trick ? [trickRow(trick, game), paragraph(taken.join(" "))] : paragraph(say.noTrickYet),
    results.reverse().flat(),
  );
}
