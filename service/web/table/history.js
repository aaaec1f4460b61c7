// Shows the last trick, and the results of the rounds so far.
import { trickRow } from "../lib/cards.js";
import { openDialog } from "../lib/dialogs.js";
import { button, joined, paragraph, row, subheading } from "../lib/dom.js";
import { say } from "../words/language.js";
import { effectsOf } from "./news.js";
import { openReview } from "../review/review.js";
import { roundTitle, whyNobodyWon } from "./results.js";
import { playerName, who } from "../lib/seats.js";

export async function openHistory(session) {
  const { game } = session;
  const trick = game.round.last_trick;
  const { rounds } = await session.call("GET", "/awards");
  const results = rounds.map((result, index) => [
    row(
      subheading(roundTitle(game, result, index + 1)),
      button(say.review, () => openReview(session, index + 1)),
    ),
    whyNobodyWon(game, result),
    paragraph(result.explanation),
  ]);
  openDialog(
    "history",
    say.history,
    subheading(say.lastTrick),
    trick ? lastTrick(game, trick) : paragraph(say.noTrickYet),
    results.reverse(),
  );
}

function lastTrick(game, trick) {
  const taken = say.takes(who(game, trick.winner), trick.card_points);
  return [
    trickRow(trick, (seat) => playerName(game, seat)),
    paragraph(joined(taken, effectsOf(trick, game))),
  ];
}
