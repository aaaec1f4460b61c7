// Follows a game's events. A browser allows one server six connections in all its tabs, so only
// the tabs that were used last hold a stream, and the others poll.
import { call, newKey, pause, reportConnection } from "./api.js";

const STREAMING = "ristiklappi-streaming";
const MOST_STREAMS = 3;
const HEARTBEAT_SECONDS = 2;
const SILENCE = 3 * HEARTBEAT_SECONDS * 1000;
const POLL = 1500;
const thisTab = newKey();

const streamingTabs = () => JSON.parse(localStorage.getItem(STREAMING)) ?? [];
const mayStream = () => streamingTabs().includes(thisTab);

function askForAStream() {
  if (mayStream()) return;
  localStorage.setItem(
    STREAMING,
    JSON.stringify([thisTab, ...streamingTabs()].slice(0, MOST_STREAMS)),
  );
}

/**
 * Hands `reader.receive` the events after `reader.cursor`, until the signal. After a break it calls
 * `reader.resume`, as the game may have been rewound, or may no longer be this token's.
 */
export async function follow(place, reader, signal) {
  askForAStream();
  for (const use of ["focus", "pointerdown", "keydown"]) {
    addEventListener(use, askForAStream, { signal });
  }
  while (!signal.aborted) {
    if (await (mayStream() ? stream : poll)(place, reader, signal)) continue;
    reportConnection(reader, true);
    await pause(500)
      .then(() => signal.aborted || reader.resume())
      .finally(() => reportConnection(reader, false));
  }
}

/** Gives false if it broke. EventSource cannot tell why, and does not notice silence. */
function stream({ id, token }, reader, signal) {
  const query = new URLSearchParams({
    access_token: token,
    after: reader.cursor,
    heartbeat: HEARTBEAT_SECONDS,
    lang: document.documentElement.lang,
  });
  const source = new EventSource(`/v1/games/${id}/stream?${query}`);
  const listening = new AbortController();
  let watchdog;
  return new Promise((end) => {
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE, false);
    };
    heard();
    source.addEventListener("heartbeat", heard);
    source.onmessage = ({ data }) => reader.receive(JSON.parse(data));
    source.onerror = () => end(false);
    const whileOpen = { signal: listening.signal };
    addEventListener("offline", () => end(false), whileOpen);
    addEventListener("storage", () => mayStream() || end(true), whileOpen);
    signal.addEventListener("abort", () => end(true), whileOpen);
  }).finally(() => {
    clearTimeout(watchdog);
    listening.abort();
    source.close();
  });
}

async function poll({ id, token }, reader) {
  try {
    const { events } = await call("GET", `/v1/games/${id}/events?after=${reader.cursor}`, {
      token,
    });
    events.forEach(reader.receive);
    await pause(POLL);
    return true;
  } catch (error) {
    return error.name === "AbortError";
  }
}
