// Draws what a player can do on the table. No card takes the focus by itself.
import { cardFace } from "./cards.js";
import { $, action, button, element, redraw, write } from "./dom.js";
import { openHistory } from "./history.js";
import { say } from "./language.js";
import { playsAlone } from "./seats.js";

export function drawHand(sitting) {
  const { game, refused, hint, play } = sitting;
  const legal = game.you?.legal_moves ?? [];
  const explain = (text = "") => write($("#reason"), text);
  // The second click of a double one may have been meant for what was there before.
  const send = action(
    ({ currentTarget, detail }) => detail > 1 || play(currentTarget.dataset.move),
  );

  function offer(control, move) {
    const isLegal = legal.includes(move);
    const refusal = refused.find((each) => each.move === move);
    const chance = hint?.moves.find((each) => each.move === move)?.win_chance;
    const tag = chance === undefined ? "" : say.percent(chance);
    Object.assign(control, { ariaDisabled: String(!isLegal), title: refusal?.detail ?? tag });
    Object.assign(control.dataset, { move, key: move, tag });
    control.classList.toggle("legal", isLegal);
    control.classList.toggle("barred", legal.length > 0 && !isLegal);
    control.classList.toggle("hinted", move === hint?.move);
    control.onclick = isLegal ? send : () => explain(refusal?.detail);
    return control;
  }

  const count = game.round?.stock_count ?? 0;
  const properties = {
    className: `card ${count ? "back" : "empty"}`,
    ariaLabel: say.stockOf(count),
  };
  const pile = offer(element("button", properties, String(count)), "stock");
  const cards = (game.you?.hand ?? []).map((card) => offer(cardFace(card, "button"), card));
  redraw(Object.assign($("#hand"), { ariaLabel: say.yourHand }), cards);
  redraw($("#stock"), game.round && [pile, say.stock]);
  redraw($("#tools"), tools(sitting, legal.length > 0));
  const barred = refused.find(({ move }) => move !== "stock");
  explain(hint ? say.hintIs(hint.move, hint.moves[0].win_chance) : barred?.detail);
}

function tools(sitting, isOnTurn) {
  const { game } = sitting;
  const hint = button(say.hint, () => isOnTurn && sitting.askForHint());
  const isPlaying = game.phase === "playing";
  return [
    game.players[game.you?.seat]?.away &&
      !game.winner &&
      button(say.imBack, sitting.comeBack, "primary"),
    isPlaying && playsAlone(game) && Object.assign(hint, { ariaDisabled: String(!isOnTurn) }),
    game.round && button(say.history, () => openHistory(sitting)),
  ];
}

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || !$("#hand").offsetParent || $("dialog[open]")) return;
  const moves = [...$("#hand").children, ...document.querySelectorAll("#stock button")];
  const place = moves.indexOf(document.activeElement);
  const first = $(".hinted") ?? $("#hand .legal") ?? moves[0];
  (place < 0 ? first : moves.at((place + step) % moves.length))?.focus();
});
