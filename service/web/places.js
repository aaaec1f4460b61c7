// A place is a game and the secrets that this browser holds for it. They stay out of the address
// bar, so that copying it gives no seat away.

const name = (id) => `ristiklappi:${id}`;

/** The tab's own copy comes first, so that two tabs can hold two seats of one game. */
export function recall(id) {
  return JSON.parse(sessionStorage.getItem(name(id)) ?? localStorage.getItem(name(id)));
}

export function remember(id, value) {
  sessionStorage.setItem(name(id), JSON.stringify(value));
  // A second seat, or watching, must not displace the only copy of the first seat's token.
  if (!localStorage.getItem(name(id))) localStorage.setItem(name(id), JSON.stringify(value));
}

export function goTo(place, { replace = false } = {}) {
  remember(place.id, place);
  location[replace ? "replace" : "assign"](`#game=${place.id}`);
}

/** A secret goes in the fragment, which a browser sends to no server. */
export function linkTo(parts) {
  return `${location.origin}/#${new URLSearchParams(parts)}`;
}
