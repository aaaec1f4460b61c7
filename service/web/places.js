// A place is a game and the secrets that this browser holds for it:
// { id, token, seat, host, spectator, invites }. They stay out of the address bar, so that copying
// it gives no seat away. `seat` is null for one who only watches, and missing until it is known.
import { call } from "./api.js";

const PREFIX = "ristiklappi:";

const read = (storage, name) => JSON.parse(storage.getItem(PREFIX + name));

/** The tab's own copy comes first, so that two tabs can hold two seats of one game. */
export const recall = (name) => read(sessionStorage, name) ?? read(localStorage, name);

export const rememberClaim = (invite, claim) =>
  localStorage.setItem(PREFIX + invite, JSON.stringify(claim));

/** Never displaces the only copy of another seat's token. */
export function remember(place) {
  const first = read(localStorage, place.id);
  const isFirst = !first || first.token === place.token || [null, place.seat].includes(first.seat);
  const kept = JSON.stringify(isFirst ? { ...first, ...place } : place);
  sessionStorage.setItem(PREFIX + place.id, kept);
  if (isFirst) localStorage.setItem(PREFIX + place.id, kept);
  else if (place.seat) localStorage.setItem(`${PREFIX}${place.id}:${place.seat}`, kept);
}

function* everyCopy(storage) {
  for (const name of Object.keys(storage).filter((each) => each.startsWith(PREFIX))) {
    const place = JSON.parse(storage.getItem(name));
    if (place?.token) yield [name, place];
  }
}

export const everyPlace = () => [...everyCopy(localStorage)].map(([, place]) => place);

export function forget({ id, token }) {
  for (const storage of [localStorage, sessionStorage]) {
    for (const [name, place] of everyCopy(storage)) {
      if (place.id === id && place.token === token) storage.removeItem(name);
    }
  }
}

/** The game as that place sees it. A host who has lost their seat is still the host. */
export async function look(place) {
  try {
    const game = await call("GET", `/v1/games/${place.id}`, { token: place.token });
    place.seat = game.you?.seat ?? null;
    return game;
  } catch (error) {
    if (error.status !== 401 || [undefined, place.token].includes(place.host)) throw error;
    forget(place);
    remember(Object.assign(place, { token: place.host, seat: null }));
    return look(place);
  }
}

export function goTo(place, { replace = false } = {}) {
  remember(place);
  history[replace ? "replaceState" : "pushState"](null, "", `/#game=${place.id}`);
  dispatchEvent(new Event("hashchange"));
}
