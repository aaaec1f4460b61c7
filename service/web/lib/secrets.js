// Finds out which secrets still work. Saved places, links and rematches can all bring old ones, and
// only the server knows which are the newest, so it is asked about every one.
import { Refusal } from "../client.js";
import { call } from "./api.js";
import { forget, placesAt, remember } from "./places.js";
import { SEATS } from "./seats.js";

/**
 * Makes one place of the secrets that work, saves it instead of the places that they came from, and
 * returns it with the game. `brought` are tried before those saved places that `isWanted` allows.
 */
export async function openPlace(id, brought = [], isWanted = () => true) {
  const saved = placesAt(id);
  const candidates = [...brought, ...saved.filter(isWanted)];
  const { place, game, sources } = await bestOf(id, candidates);
  // Another tab may have saved a newer secret in the meantime.
  if (JSON.stringify(placesAt(id)) !== JSON.stringify(saved)) {
    return openPlace(id, brought, isWanted);
  }
  for (const { token } of sources) forget({ id, token });
  remember(place);
  return { place, game };
}

/** Resolves to null if the server accepts none of the secrets that were tried. */
export const unlessRefused = (reading) =>
  reading.catch((error) => {
    if (error.status === 401) return null;
    throw error;
  });

async function bestOf(id, candidates) {
  const views = await viewsBySecret(id, candidates);
  const seatOf = (secret) => views.get(secret)?.you?.seat;
  const isHost = (secret) => views.get(secret).metadata !== null;

  const seat = candidates.map(({ token }) => seatOf(token)).find(Boolean) ?? null;
  // A place at another seat belongs to another tab, and keeps its rights to itself.
  const sources = candidates.filter(({ token }) => [seat, undefined].includes(seatOf(token)));
  const working = sources.flatMap(tokensOf).filter((secret) => views.get(secret));
  const host = working.find(isHost);
  const spectator = working.find((secret) => !seatOf(secret) && !isHost(secret));
  const token = working.find(seatOf) ?? host ?? spectator;
  if (!token) throw new Refusal({ code: "unauthorized", status: 401 });

  const game = views.get(token);
  const inviteTo = (each) =>
    sources.map(({ invites }) => invites?.[each]).find((invite) => views.get(invite));
  const invites = Object.fromEntries(SEATS.map((each) => [each, inviteTo(each)]));
  const details = Object.assign({}, ...sources.toReversed());
  const name = game.players[seat]?.name ?? details.name;
  return { place: { ...details, id, token, seat, host, spectator, invites, name }, game, sources };
}

const tokensOf = ({ token, host, spectator }) => [token, host, spectator];

async function viewsBySecret(id, candidates) {
  const secrets = candidates.flatMap((each) => [tokensOf(each), Object.values(each.invites ?? {})]);
  const reads = [...new Set(secrets.flat().filter(Boolean))].map(async (secret) => [
    secret,
    await unlessRefused(call("GET", `/v1/games/${id}`, { token: secret })),
  ]);
  return new Map(await Promise.all(reads));
}
