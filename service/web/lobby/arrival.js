// Decides where a link leads. No link takes away a seat that this browser already has.
import { Refusal } from "../client.js";
import { button, notify } from "../lib/dom.js";
import { openInvitation } from "./invitation.js";
import { say } from "../words/language.js";
import { goTo, placesAt, showAddress } from "../lib/places.js";
import { openPlace, unlessRefused } from "../lib/secrets.js";
import { browserStore } from "../lib/storage.js";
import { showTrouble } from "./trouble.js";

/** Returns the game, and also the place to sit down at unless another screen is now showing. */
export async function arrive(link) {
  if (!link.id) throw new Refusal({ code: "cut_short" });
  return link.invite ? arriveInvited(link) : arriveWithTokens(link);
}

async function arriveInvited(link) {
  const held = await unlessRefused(openPlace(link.id));
  try {
    return { game: await openInvitation(link, held?.place) };
  } catch (error) {
    if (!(held?.place.seat && error instanceof Refusal)) throw error;
    return sitDown(held, say.seatKept);
  }
}

async function arriveWithTokens(link) {
  const { id, secrets, isCutShort } = link;
  const brought = secrets.map((token) => ({ token }));
  const found = await unlessRefused(openPlace(id, brought));
  if (!found) throw new Refusal({ code: troubleWith(link) });

  const { token, seat, host, spectator } = found.place;
  const isWhole = !isCutShort && secrets.every((each) => [token, host, spectator].includes(each));
  if (seat && secrets.length && !secrets.includes(token)) return sitDown(found, say.seatKept);
  if (seat) return sitDown(found, !isWhole && !host && say.linkLostRights);
  if (isWhole) return sitDown(found);
  // The link may have been meant to give a seat, so its reader must not become a watcher unawares.
  const watch = () => button(say.goOnWithoutSeat, () => goTo(found.place, { replace: true }));
  showTrouble({ code: troubleWith(link) }, watch);
  return { game: found.game };
}

function troubleWith({ id, secrets, isCutShort }) {
  if (isCutShort) return "cut_short";
  if (secrets.length) return "link_void";
  return placesAt(id).length ? "unauthorized" : "no_place";
}

function sitDown({ place, game }, notice) {
  showAddress(place);
  notify(notice || (browserStore.isRefusing && place.seat ? say.seatNotSaved : ""));
  return { place, game };
}
