// Saves places. A place is a game and the secrets that this browser holds for it:
//
//   { id, token, seat, host, spectator, invites, name, level, isTimed, visitedAt }
//
// `seat` is null for somebody who only watches, and missing from an old place. A second try also
// has `isSecondTry`, and the game that it `cameFrom`. The secrets stay out of the address bar, so
// that copying the address gives no seat away.
import { ROOT } from "./links.js";
import { navigate } from "./navigation.js";
import { browserStore, tabStore } from "./storage.js";

const PREFIX = "ristiklappi:";

const isSame = (one, other) => one?.id === other.id && one.token === other.token;

/** Returns each saved place with its key. A game's first place comes before its others. */
const entriesIn = (store) =>
  store
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .map((key) => [key, store.get(key)])
    .filter(([, place]) => place?.token);

export const everyPlace = () => entriesIn(browserStore).map(([, place]) => place);

/** The tab's own place comes first, so that two tabs can hold two seats of one game. */
export const placesAt = (id) =>
  [tabStore.get(PREFIX + id), history.state?.place, ...everyPlace()].filter(
    (place) => place?.id === id,
  );

/** Adds to what is saved under the same token, and never displaces another seat. */
export function remember(place) {
  const firstKey = PREFIX + place.id;
  const freeKey = browserStore.get(firstKey) ? `${firstKey}:${place.seat}` : firstKey;
  const [key, saved] = entriesIn(browserStore).find(([, each]) => isSame(each, place)) ?? [freeKey];
  const merged = { ...saved, ...place, invites: { ...saved?.invites, ...place.invites } };
  browserStore.set(key, merged);
  tabStore.set(firstKey, merged);
}

export function forget(place) {
  for (const store of [browserStore, tabStore]) {
    for (const [key, each] of entriesIn(store)) {
      if (isSame(each, place)) store.remove(key);
    }
  }
}

/** Puts a game's plain address in the bar. If nothing can be saved, the history keeps the place. */
export function showAddress(place) {
  const state = { ...history.state, place: browserStore.isRefusing ? place : null };
  history.replaceState(state, "", `${ROOT}#game=${place.id}`);
}

export function goTo(place, options) {
  remember(place);
  navigate(`game=${place.id}`, options);
}

// A claim of an invite is saved too, so that the same link can replay it and get the token again.
export const claimOf = (invite) => browserStore.get(PREFIX + invite);
export const rememberClaim = (invite, claim) => browserStore.set(PREFIX + invite, claim);
export const forgetClaim = (invite) => browserStore.remove(PREFIX + invite);
