// Writes and reads links to a table. Their secrets go in the fragment, which no server is sent.

/** This is the page's own address. The service may be under a path of a proxy. */
export const ROOT = new URL("../..", import.meta.url);

const ID = "[0-9a-f]{32}";
const SEAT = "north|east|south|west";
const SECRET = "rk_[\\w-]{32}";
const NAMES = ["seat", "invite", "token", "host", "watch"];

function linkTo(parts) {
  const given = Object.entries(parts).filter(([, value]) => value);
  return `${ROOT}#${new URLSearchParams(given)}`;
}

export const inviteLink = ({ id, invites }, seat) =>
  linkTo({ game: id, seat, invite: invites[seat] });

export const spectatorLink = ({ id, spectator }) => linkTo({ game: id, watch: spectator });

/** The seat's token comes first, so that a link which loses its end still leads to the seat. */
export const deviceLink = ({ id, token, host, spectator }) =>
  linkTo({ game: id, token, host, watch: spectator });

/**
 * Reads the page's address, and returns null if it is no link to a table. Chat apps encode links,
 * break them over lines and add to them, so each part is found by its shape, wherever it is.
 */
export function readLink() {
  const { pathname, search, hash } = location;
  if (pathname === ROOT.pathname && !hash && !/^\?ga?m?e?$|game(=|%3D)|rk_/.test(search))
    return null;
  const text = plain(pathname.slice(ROOT.pathname.length - 1) + search + hash);
  const part = (name, shape) => text.match(`${name}=(${shape})`)?.[1];

  const secrets = text.match(new RegExp(SECRET, "g")) ?? [];
  const id = part("game", ID) ?? text.match(`(${ID})&`)?.[1];
  const seat = part("seat", SEAT);
  const invite = part("invite", SECRET) ?? (seat && secrets[0]);
  const lacksSecret = Boolean(
    (seat && !invite) || (part("host", SECRET) && !part("token", SECRET)),
  );
  const isCutShort = !id || lacksSecret || text.split("&").slice(1).some(isBrokenPart);
  return { id, seat, invite, secrets, isCutShort };
}

/** Undoes any depth of encoding, and drops the characters that no link of ours has. */
const plain = (address) =>
  address
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[^!-~]|\\/g, "")
    .replace(/&(?:amp;)+/g, "&");

/** A part is broken if it begins like one of ours, but its value is not all there. */
function isBrokenPart(part) {
  const [start] = part.match(/^[a-z]*/);
  return NAMES.some((name) => name.startsWith(start)) && !part.match(`${SECRET}|=(${SEAT})`);
}
