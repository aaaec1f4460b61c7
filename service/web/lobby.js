// The front page.
import { Refusal, call } from "./api.js";
import { cardFace } from "./cards.js";
import { button, element, heading, panel, paragraph, redraw, showScreen } from "./dom.js";
import { say } from "./language.js";
import { everyPlace, forget, goTo, look } from "./places.js";
import { SEATS, TEAMS, playerName, who } from "./seats.js";
import { createTable, levelField, setUpForm } from "./set-up.js";

/** Gives a function for the rules that are chosen at the moment. */
export async function openLobby() {
  const { rulesets } = await call("GET", "/v1/rulesets");
  const form = setUpForm(rulesets);
  const tables = element("div", { id: "tables", className: "panel", hidden: true, tabIndex: -1 });
  const docs = element("a", { id: "docs-link", href: "/docs" }, say.forDevelopers);
  showScreen(tables, welcome(), form, docs);
  listTables(tables);
  return () => rulesets[form.elements.ruleset.selectedIndex].rules;
}

function welcome() {
  const level = levelField();
  const start = () => {
    const bot = { kind: "bot", level: level.control.value };
    return createTable({ players: { north: bot, east: bot, west: bot } });
  };
  const fan = ["7C", "QH", "AS", "7D"].map((card) => cardFace(card));
  const welcome = panel(
    element("div", { id: "fan", ariaHidden: "true" }, fan),
    heading(say.tagline),
    paragraph(say.pitch),
    level,
    button(say.playAlone, start, "primary"),
  );
  return Object.assign(welcome, { id: "welcome" });
}

async function listTables(container) {
  const tables = await Promise.all(
    everyPlace().map(async (place) => {
      try {
        return { place, game: await look(place) };
      } catch (error) {
        return { place, code: error instanceof Refusal ? error.code : "other" };
      }
    }),
  );
  const urgency = ({ game }) => (game ? 1 + !game.winner + (game.you?.legal_moves.length > 0) : 0);
  const listed = tables
    .filter(({ game }) => !tables.some(({ place }) => place.id === game?.rematch_id))
    .sort((one, other) => urgency(other) - urgency(one));
  const lines = listed.map((table) => tableLine(table, () => listTables(container)));
  container.hidden = !lines.length;
  redraw(container, heading(say.yourTables), element("ul", {}, lines));
}

function tableLine({ place, game, code }, relist) {
  const remove = () => {
    forget(place);
    return relist();
  };
  const key = `${place.id} ${place.seat}`;
  const removal = (!game || game.winner) && button(say.remove, remove, "", `remove ${key}`);
  if (!game) {
    return element("li", {}, paragraph((say.troubles[code] ?? say.troubles.other)[0]), removal);
  }
  const people = SEATS.filter((seat) => game.players[seat].kind !== "bot" && who(game, seat));
  const score = TEAMS.map((team) => game.game_points[team]).join("–");
  const open = button("", () => goTo(place), game.you?.legal_moves.length ? "primary" : "", key);
  open.append(
    element("b", {}, stateOf(game)),
    element(
      "span",
      {},
      `${say.playingWith(people.map((seat) => playerName(game, seat)))} · ${score}`,
    ),
  );
  return element("li", {}, open, removal);
}

function stateOf(game) {
  if (game.round?.turn) return say.turnOf(who(game, game.round.turn));
  if (game.winner) return game.rematch_id ? say.rematchWaits : say.gameOver;
  return SEATS.every((seat) => game.players[seat].claimed) ? say.awaitingDeal : say.awaitingPlayers;
}
