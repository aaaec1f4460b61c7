// Where a link leads. None takes away a seat that this browser already has.
import { Refusal } from "./api.js";
import { notify } from "./dom.js";
import { openInvitation } from "./invitation.js";
import { say } from "./language.js";
import { forget, look, recall, remember } from "./places.js";

/** Gives `{ place, game }` to sit down at, or only the game if an invitation is now showing. */
export async function arrive(link) {
  const { game: id, invite, watch, token, host } = link;
  const held = await lookAt(id && recall(id), invite ?? watch ?? token);
  if (held) remember(held.place); // Now that its seat is known.
  if (invite) {
    try {
      return { game: await openInvitation(link, held?.place) };
    } catch (error) {
      if (!(held?.place.seat && error instanceof Refusal)) throw error;
    }
  } else if (token || (watch && !held)) {
    const place = {
      id,
      token: token ?? watch,
      ...(host && { host }),
      ...(watch && { spectator: watch }),
    };
    const game = await look(place);
    return settle({ place, game });
  }
  if (!held) throw new Refusal({ code: link.isCutShort ? "cut_short" : "no_place" });
  if (held.place.seat && (invite || watch)) notify(say.seatKept);
  return settle(held);
}

/** A place that no longer works is dropped only if the link brings another. */
async function lookAt(place, newSecret) {
  try {
    return place && { place, game: await look(place) };
  } catch (error) {
    if (!(newSecret && error.status === 401)) throw error;
    forget(place);
    return null;
  }
}

function settle({ place, game }) {
  remember(place);
  history.replaceState(null, "", `/#game=${place.id}`);
  return { place, game };
}
