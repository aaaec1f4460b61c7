// Draws the moves that a player has: the cards in their hand, and the stock.
//
// A `player` has the `game`, the move that has been `sent`, and the `advice` for this turn. It is
// told to `play` a legal move, and asked with `askAbout` why another is not.
import { cardFace, stockFace } from "../lib/cards.js";
import { $, action, element } from "../lib/dom.js";
import { figureOf } from "./hint.js";
import { say } from "../words/language.js";

export function hand(player) {
  const cards = (player.game.you?.hand ?? []).map((card) =>
    Object.assign(cardFace(card, { tag: "button", ...looksOf(player, card) }), use(player, card)),
  );
  const properties = { id: "hand", role: "group", tabIndex: -1, ariaLabel: say.yourHand };
  return element("div", properties, cards);
}

export function stock(player) {
  const looks = { tag: "button", ...looksOf(player, "stock") };
  const face = stockFace(player.game.round.stock_count, looks);
  return Object.assign(face, { id: "stock" }, use(player, "stock"));
}

const ratingOf = ({ advice }, move) => advice.hint?.moves.find((each) => each.move === move);

function looksOf(player, move) {
  const { game, sent, advice } = player;
  const legal = game.you?.legal_moves ?? [];
  if (sent) return move === sent ? { marks: ["sent"], note: say.sent } : {};
  const rating = ratingOf(player, move);
  const marks = [
    legal.length > 0 && (legal.includes(move) ? "legal" : "barred"),
    move === advice.hint?.move && "hinted",
    ["best", "as_good"].includes(rating?.grade) && "as-good",
  ];
  return { marks, note: rating && figureOf(advice.hint, rating) };
}

/** Returns the properties that make a move's button work. */
function use(player, move) {
  const isLegal = !player.sent && Boolean(player.game.you?.legal_moves.includes(move));
  const refusal = player.advice.refused.find((each) => each.move === move);
  const onclick = action(() => {
    if (!isLegal) return player.askAbout(move);
    // The focus leaves the move, so that a second Enter cannot make it again on the next turn.
    $("#hand").focus({ preventScroll: true });
    return player.play(move);
  });
  const title = refusal?.detail ?? ratingOf(player, move)?.reason ?? "";
  return { ariaDisabled: String(!isLegal), title, onclick };
}

addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.metaKey || !$("#hand") || $("dialog[open]")) return;
  const moves = [...$("#hand").children, $("#stock")];
  const position = moves.indexOf(document.activeElement);
  const first = $(".hinted") ?? $("#hand .legal") ?? moves[0];
  (position < 0 ? first : moves.at((position + step) % moves.length)).focus();
});
