// Lays out the table, for a game or a lesson. Every part has a fixed size, so no text moves a card.
import { $, element, showScreen } from "../lib/dom.js";
import { felt } from "./felt.js";
import { hand, stock } from "./hand.js";
import { say } from "../words/language.js";
import { TEAMS, teamLabel } from "../lib/seats.js";

const PLAYERS_CONTROLS = "body, #hand, #hand *, #stock, #interval, #interval *";

/** `player` is as hand.js describes it. `interval` is the panel that stands between rounds. */
export function showTable(player, { mode, words, tools, interval }) {
  const { game, place } = player;
  const hasPhaseChanged = !$("#table") || Boolean($("#interval")) !== Boolean(interval);
  const hadFocus = document.activeElement.matches(PLAYERS_CONTROLS);
  const wordsRole = { tabIndex: 0, role: "log", ariaLabel: say.commentary };
  showScreen(
    element(
      "div",
      { id: "table", data: { mode, phase: game.phase, place: `${game.id} ${game.you?.seat}` } },
      scores(game, mode === "game" && !place.isSecondTry),
      felt(player, !interval && stock(player)),
      interval || hand(player),
      element("div", { id: "tools", tabIndex: -1 }, tools),
      element("div", { id: "words", ...wordsRole }, words),
    ),
  );
  // The focus never goes to a button, which an Enter that was meant for the last card would press.
  if (hasPhaseChanged && hadFocus) $("#interval, #hand").focus({ preventScroll: true });
  // In a window that is too small for the whole table, the player's own part comes first.
  if (hasPhaseChanged) $("#interval, #hand").scrollIntoView({ block: "nearest" });
}

/** A lesson and a second try have no game points, as they are over after one round. */
function scores(game, hasGamePoints) {
  const boxes = TEAMS.map((team) =>
    element(
      "div",
      { className: "score", data: { team } },
      element("span", { className: "team" }, teamLabel(game, team)),
      hasGamePoints && gamePoints(game.game_points[team], game.rules.target),
      tally(game, game.round?.teams?.[team]),
    ),
  );
  return element("div", { id: "scores" }, boxes);
}

const gamePoints = (points, target) =>
  element(
    "span",
    { className: "game-points", title: say.gamePoints },
    element("small", {}, `${say.gamePoints} `),
    element("b", {}, String(points)),
    points <= target && `/${target}`,
  );

/** Draws a team's card points in a round, and whether it is dirty. */
export function tally(game, { card_points = 0, dirty = false } = {}) {
  const state = dirty ? "dirty" : "clean";
  const badge = game.rules.cleaning && element("span", { className: `badge ${state}` }, say[state]);
  return element("span", { className: "tally" }, say.points(card_points), badge);
}
