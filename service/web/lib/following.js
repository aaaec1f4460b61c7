// Follows a game's events. A browser allows one server six connections in all its tabs, so only
// the tabs that were used last hold a stream, and the others poll.
import { call, newKey, pause, reportConnection } from "./api.js";
import { frames } from "./frames.js";
import { browserStore } from "./storage.js";

const STREAMING = "ristiklappi-streaming";
const MOST_STREAMS = 3;
const HEARTBEAT_SECONDS = 2;
const SILENCE = 3 * HEARTBEAT_SECONDS * 1000;
const POLL = 1500;
const thisTab = newKey();

const streamingTabs = () => browserStore.get(STREAMING) ?? [];
const mayStream = () => streamingTabs().includes(thisTab);

function askForAStream() {
  if (mayStream()) return;
  browserStore.set(STREAMING, [thisTab, ...streamingTabs()].slice(0, MOST_STREAMS));
}

/**
 * Hands `reader.receive` each batch of events after `reader.cursor`, with the game's view, until
 * the signal. After a break it calls `reader.resume`, because the game may have been restored from
 * a backup, or the token in `reader.place` may have been revoked.
 */
export async function follow(reader, signal) {
  askForAStream();
  for (const use of ["focus", "pointerdown", "keydown"]) {
    addEventListener(use, askForAStream, { signal });
  }
  while (!signal.aborted) {
    if (await (mayStream() ? stream : poll)(reader, signal)) continue;
    reportConnection(reader, true);
    await pause(500)
      .then(() => signal.aborted || reader.resume())
      .finally(() => reportConnection(reader, false));
  }
}

/** Resolves to false if the stream breaks or falls silent. */
async function stream(reader, signal) {
  const { id, token } = reader.place;
  const query = new URLSearchParams({
    cursor: reader.cursor,
    heartbeat: HEARTBEAT_SECONDS,
    views: true,
    lang: document.documentElement.lang,
  });
  const open = new AbortController();
  const close = () => open.abort();
  const whileOpen = { signal: open.signal };
  addEventListener("offline", close, whileOpen);
  addEventListener("storage", () => mayStream() || close(), whileOpen);
  signal.addEventListener("abort", close, whileOpen);

  const events = [];
  let watchdog = setTimeout(close, SILENCE);
  for await (const { event, data } of frames(
    `/v1/games/${id}/stream?${query}`,
    token,
    open.signal,
  )) {
    clearTimeout(watchdog);
    watchdog = setTimeout(close, SILENCE);
    if (!event) events.push(JSON.parse(data));
    if (event === "view") reader.receive({ events: events.splice(0), game: JSON.parse(data) });
  }
  clearTimeout(watchdog);
  close();
  return signal.aborted || !mayStream();
}

/** Asks once for new events, and then rests. Resolves to false if the server refuses. */
async function poll(reader) {
  const { id, token } = reader.place;
  try {
    reader.receive(await call("GET", `/v1/games/${id}/events?cursor=${reader.cursor}`, { token }));
    await pause(POLL);
    return true;
  } catch (error) {
    return error.name === "AbortError";
  }
}
