// Shows a hint: its advice in words, and the figure that each card gets.
import { element, joined } from "../lib/dom.js";
import { say } from "../words/language.js";

export const hintInWords = ({ move, moves }) => joined(say.tryMove(move), moves[0].reason);

/** The API names the one figure that bears its advice out, or none if the moves are equal. */
export function figureOf({ figure }, rating) {
  if (!say.figures[figure]) return null;
  return figure === "cost" ? String(Math.round(rating.cost)) : say.percent(rating[figure]);
}

/** Says what the cards' figures are, beside that of the advised card. */
export function legendOf(hint) {
  const best = figureOf(hint, hint.moves[0]);
  return (
    best && element("p", { id: "figure" }, element("b", {}, best), ` ${say.figures[hint.figure]}`)
  );
}
