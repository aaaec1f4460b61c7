// Shares out the streams. A browser allows one server six connections in all its tabs, so only the
// tabs that were used last hold a stream, and the others poll.
import { newKey } from "../client.js";
import { browserStore } from "./storage.js";

const STREAMING = "ristiklappi-streaming";
const MOST_STREAMS = 3;
const thisTab = newKey();

const streamingTabs = () => browserStore.get(STREAMING) ?? [];
export const mayStream = () => streamingTabs().includes(thisTab);

/** Takes a stream for this tab now, and again whenever the tab is used, until the signal. */
export function keepAStream(signal) {
  takeAStream();
  for (const use of ["focus", "pointerdown", "keydown"]) {
    addEventListener(use, takeAStream, { signal });
  }
}

function takeAStream() {
  if (mayStream()) return;
  browserStore.set(STREAMING, [thisTab, ...streamingTabs()].slice(0, MOST_STREAMS));
}
