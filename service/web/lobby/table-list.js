// Lists the tables at which this browser has a place, newest first.
import { Refusal } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { button, element, heading, panel } from "../lib/dom.js";
import { say } from "../words/language.js";
import { everyPlace, forget, goTo } from "../lib/places.js";
import { SEATS, TEAMS, isYours, playerName, who } from "../lib/seats.js";
import { readWith } from "../lib/secrets.js";

/** Returns `{ place, game, createdAt }` for each table, or `{ place, code }` if it will not open. */
export async function loadTables() {
  const tables = await Promise.all(everyPlace().map(loadTable));
  return tables.sort((one, other) => (other.createdAt ?? 0) - (one.createdAt ?? 0));
}

async function loadTable(place) {
  const path = `/v1/games/${place.id}/events?limit=1`;
  try {
    const page =
      (await readWith(place.token, path)) ?? (place.host && (await readWith(place.host, path)));
    if (!page) return { place, code: "unauthorized" };
    return { place, game: page.game, createdAt: new Date(page.events[0].at) };
  } catch (error) {
    if (error instanceof Refusal) return { place, code: error.code };
    throw error;
  }
}

/** A rematch stands for the games that led to it, so they are hidden, and are removed with it. */
export function tableList(tables, onRemoved) {
  const before = ({ place }) => tables.filter(({ game }) => game?.rematch_id === place.id);
  const withEarlier = (table) => [table, ...before(table).flatMap(withEarlier)];
  const hidden = tables.flatMap(before);

  async function remove(table) {
    const isInPlay = table.game && !table.game.winner;
    if (isInPlay && !(await ask(say.removeUnfinished, say.remove))) return;
    const removed = withEarlier(table);
    for (const { place } of removed) forget(place);
    onRemoved(removed);
  }

  const lines = tables.filter((table) => !hidden.includes(table)).map((each) => line(each, remove));
  const list = panel("tables", heading(say.yourTables), element("ul", {}, lines));
  return lines.length > 0 && Object.assign(list, { tabIndex: -1 });
}

function line(table, remove) {
  const { place, game, code } = table;
  const title = game ? stateOf(game) : (say.troubles[code] ?? say.troubles.other)[0];
  const open = button(
    "",
    () => goTo(place),
    game?.you?.legal_moves.length ? "primary" : "",
    "open",
  );
  open.append(
    element("b", {}, title),
    ...detailsOf(table).map((text) => element("span", {}, text)),
  );
  const removal = button(say.remove, () => remove(table));
  return element("li", { data: { key: `${place.id} ${place.seat}` } }, open, removal);
}

function detailsOf({ place, game, createdAt }) {
  const shortId = `#${place.id.slice(0, 4)}`;
  if (!game) return [shortId];
  const people = SEATS.filter((seat) => game.players[seat].kind !== "bot" && who(game, seat));
  const level = SEATS.map((seat) => game.players[seat].level).find(Boolean);
  const company = people.length
    ? say.withPeople(people.map((seat) => playerName(game, seat)))
    : say.withBots(level);
  const teams = isYours(game, TEAMS[1]) ? TEAMS.toReversed() : TEAMS;
  const score = teams.map((team) => game.game_points[team]).join("–");
  const kind = place.isSecondTry ? say.secondTry : say.ruleset(game.ruleset);
  return [`${company} · ${score}`, `${kind} · ${say.moment(createdAt)} · ${shortId}`];
}

function stateOf(game) {
  if (game.round?.turn) return say.turnOf(who(game, game.round.turn));
  if (game.winner) return game.rematch_id ? say.rematchStarted : say.gameOver;
  return SEATS.every((seat) => game.players[seat].claimed) ? say.awaitingDeal : say.awaitingPlayers;
}
