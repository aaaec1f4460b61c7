// Lists the tables at which this browser has a place, newest first.
import { Refusal, pause } from "../client.js";
import { quietReferee } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { button, element, heading, panel } from "../lib/dom.js";
import { stopWatching } from "../table/clocks.js";
import { gameTitle } from "../table/results.js";
import { say } from "../words/language.js";
import { everyPlace, forget, goTo } from "../lib/places.js";
import { SEATS, TEAMS, isOver, isYours, playerName, who } from "../lib/seats.js";
import { unlessRefused } from "../lib/secrets.js";
import { lossOf } from "./trouble.js";

const LONGEST_WAIT = 1500;

/**
 * Returns `{ place, game, createdAt }` for each table, or `{ place, code }` if it will not open. One
 * that is slow to answer holds up no other: it is filled in later, and `onLoaded` is then called.
 */
export async function loadTables(signal, onLoaded) {
  const tables = everyPlace().map((place) => ({ place, code: "no_answer" }));
  const loading = tables.map(async (table) => {
    Object.assign(table, await loadTable(table.place, signal));
    onLoaded();
  });
  await Promise.race([Promise.allSettled(loading), pause(LONGEST_WAIT)]);
  // A table that may yet answer comes before those that will not open.
  const newness = ({ createdAt, code }) => createdAt ?? Number(code === "no_answer");
  return tables.sort((one, other) => newness(other) - newness(one));
}

async function loadTable(place, signal) {
  const { id, token, host } = place;
  const readWith = (secret) =>
    unlessRefused(quietReferee.join(id, secret).call("GET", "/events?limit=1", { signal }));
  try {
    const page = (await readWith(token)) ?? (host && (await readWith(host)));
    if (!page) return { code: lossOf(place) };
    return { game: page.game, createdAt: new Date(page.events[0].at) };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code };
    throw error;
  }
}

/** A series has one line, which stands for all its games, and they are removed together. */
export function tableList(tables, onRemoved) {
  // A seat keeps its token in a rematch, so the token finds a series whose games will not open.
  const withItsToken = ({ place }) => tables.filter((each) => each.place.token === place.token);
  const before = ({ place }) => tables.filter(({ game }) => game?.rematch_id === place.id);
  const earlier = tables.flatMap(before);
  const latest = tables.filter((table) => !earlier.includes(table));
  const shown = latest.filter(
    (table) => table === withItsToken(table).find((each) => latest.includes(each)),
  );

  async function remove(table) {
    const isInPlay = table.game ? !isDone(table) : table.code === "no_answer";
    if (isInPlay && !(await ask(say.removeUnfinished, say.remove))) return;
    const series = new Set(withItsToken(table));
    for (const each of series) before(each).forEach((other) => series.add(other));
    for (const { place } of series) {
      forget(place);
      stopWatching(place);
    }
    onRemoved([...series]);
  }

  const lines = shown.map((each) => line(each, remove));
  const list = panel("tables", heading(say.yourTables), element("ul", {}, lines));
  return lines.length > 0 && Object.assign(list, { tabIndex: -1 });
}

/** A second try is over after its one round. */
const isDone = ({ place, game }) => isOver(game) || (place.isSecondTry && game.round?.result);

function line(table, remove) {
  const { place, game, code } = table;
  const title = game ? stateOf(table) : (say.troubles[code] ?? say.troubles.other)[0];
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
  const standing = place.isSecondTry ? say.doesNotCount : score;
  return [`${company} · ${standing}`, `${kind} · ${say.moment(createdAt)} · ${shortId}`];
}

function stateOf(table) {
  const { place, game } = table;
  if (place.isSecondTry && isDone(table)) return say.secondTryOver;
  if (game.paused) return say.isPaused;
  if (game.waiting && !isOver(game)) return say.isRestored;
  if (game.round?.turn) return say.turnOf(who(game, game.round.turn));
  if (isOver(game)) return game.rematch_id ? say.hasRematch(gameTitle(game)) : gameTitle(game);
  return SEATS.every((seat) => game.players[seat].claimed) ? say.awaitingDeal : say.awaitingPlayers;
}
