// Explains how to play, in sentences that are chosen by the options of the table's own rules.
import { call } from "../lib/api.js";
import { trickRow } from "../lib/cards.js";
import { openDialog } from "../lib/dialogs.js";
import { element, paragraph, subheading } from "../lib/dom.js";
import { say } from "../words/language.js";
import { lessonButton } from "./lesson.js";
import { SEATS } from "../lib/seats.js";

const WORKED_TRICK = {
  plays: ["7H", "7C", "7S", "QD"].map((card, index) => ({ seat: SEATS[index], card })),
  holder: "south",
};

export async function openHelp(rules) {
  rules ??= (await call("GET", "/v1/rulesets")).rulesets[0].rules;
  const { help } = say;
  const payouts = Object.values(rules.payouts);
  openDialog(
    "help",
    say.howToPlay,
    section(help.tricksTitle, [
      help.teams,
      help.trick,
      help.match,
      help.feeding,
      help.refill(rules.refill_to),
      help.stock[rules.stock_play],
      rules.lead_limit && help.leadLimit,
    ]),
    subheading(help.exampleTitle),
    trickRow(WORKED_TRICK, (seat) => say.seats[seat]),
    paragraph(help.example(rules.cleaning)),
    rules.cleaning &&
      section(help.dirtTitle, [
        help.dirt,
        help.cleaning,
        rules.queen_voids_king && help.voiding,
        help.fourthKing,
      ]),
    section(help.winningTitle, [
      help.points,
      ...help.scoring[scoringOf(rules)],
      help.payout(Math.min(...payouts), Math.max(...payouts)),
      rules.sweep_bonus > 0 && help.sweep(rules.sweep_bonus),
      help.target(rules.target),
    ]),
    section(help.lossesTitle, [help.honourableLoss, rules.cleaning && help.pissGame, help.lappis]),
    paragraph(help.keys, "aside"),
    lessonButton(),
  );
}

function scoringOf({ cleaning, minority_wins }) {
  if (!cleaning) return "pointsOnly";
  return minority_wins ? "minorityWins" : "cleanMajority";
}

function section(title, sentences) {
  const items = sentences.filter(Boolean).map((text) => element("li", {}, text));
  return [subheading(title), element("ul", {}, items)];
}
