// How to play, in words chosen by the options of the table's own rules.
import { call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { element, paragraph } from "./dom.js";
import { say } from "./language.js";

export async function openHelp(rules) {
  rules ??= (await call("GET", "/v1/rulesets")).rulesets[0].rules;
  const { help } = say;
  const points = [
    help.trick,
    help.points,
    help.refill(rules.refill_to),
    help.stock[rules.stock_play],
    rules.cleaning && help.cleaning,
    rules.cleaning && rules.queen_voids_king && help.voiding,
    rules.cleaning && (rules.minority_wins ? help.minority : help.majority),
    rules.cleaning && help.fourthKing,
    rules.lead_limit && help.leadLimit,
    help.losses(rules.cleaning),
    rules.sweep_bonus > 0 && help.sweep(rules.sweep_bonus),
    help.target(rules.target),
  ];
  const items = points.filter(Boolean).map((text) => element("li", {}, text));
  openDialog("help", say.howToPlay, element("ul", {}, items), paragraph(help.keys, "aside"));
}
