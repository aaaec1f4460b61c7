// Keeps track of every timed game in which this browser has a seat, whatever screen is showing.
import { Refusal, pause } from "../client.js";
import { quietReferee } from "../lib/api.js";
import { everyPlace } from "../lib/places.js";
import { isOver } from "../lib/seats.js";

const LOOKS_IN_A_TURN = 10;
const [SHORTEST_REST, LONGEST_REST] = [1000, 60_000];
// A finished game may get a rematch, so it is watched for this long after the last visit to it.
const TIME_FOR_A_REMATCH = 6 * 60 * 60 * 1000;

// Each entry is `{ place, game, isFollowed, isPolled }`. It has no game until that has been read.
const seats = new Map();
export const news = new EventTarget(); // It has the event "view" whenever a game has been seen.
const keyOf = ({ id, token }) => `${id} ${token}`;

/** Returns `{ place, game }` for each seat that is on turn, in a timed game or the one on screen. */
export const turns = () =>
  [...seats.values()].filter(
    ({ game, isFollowed }) => game?.you?.legal_moves.length && (isFollowed || game.round.deadline),
  );

/** Returns the same for each seat whose clock is running, the most urgent first. */
export const runningClocks = () =>
  turns()
    .filter(({ game }) => game.round.deadline)
    .sort((one, other) => deadlineOf(one.game) - deadlineOf(other.game));

export const deadlineOf = (game) => Date.parse(game.round.deadline);

/** Starts watching the saved seats that are not watched yet. */
export function watchSavedSeats() {
  for (const place of everyPlace()) {
    if (place.seat !== null && place.isTimed !== false) watch(place);
  }
}

/** Takes the game as the table on screen shows it, so that no call comes early. Null ends that. */
export function noteView(place, game) {
  const seat = seats.get(keyOf(place)) ?? { place };
  seats.set(keyOf(place), Object.assign(seat, { isFollowed: Boolean(game) }, game && { game }));
  if (game) seat.place = { ...place, visitedAt: Date.now() };
  if (game?.rematch_id) watchRematch(seat);
  if (!game && !seat.isPolled) poll(seat);
  news.dispatchEvent(new Event("view"));
}

export const stopWatching = (place) => seats.delete(keyOf(place));

function watch(place) {
  if (seats.has(keyOf(place))) return;
  const seat = { place };
  seats.set(keyOf(place), seat);
  poll(seat);
}

function watchRematch({ place, game }) {
  if (game.turn_seconds) watch({ ...place, id: game.rematch_id, isSecondTry: false });
}

/** Reads the game for as long as a clock could run in it, unless the table is following it. */
async function poll(seat) {
  const { id, token } = seat.place;
  seat.isPolled = true;
  try {
    while (!seat.isFollowed && seats.has(keyOf(seat.place))) {
      const game = await quietReferee.join(id, token).call("GET", "");
      if (seat.isFollowed) break;
      seat.game = game;
      news.dispatchEvent(new Event("view"));
      if (game.rematch_id) return watchRematch(seat);
      const isRecent = Date.now() - seat.place.visitedAt < TIME_FOR_A_REMATCH;
      if (!game.turn_seconds || !game.you || (isOver(game) && !isRecent)) return;
      const rest = (game.turn_seconds * 1000) / LOOKS_IN_A_TURN;
      await pause(Math.min(Math.max(rest, SHORTEST_REST), LONGEST_REST));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    seat.game = null;
  } finally {
    seat.isPolled = false;
  }
}
