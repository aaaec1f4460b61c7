// Moves between screens, and makes the browser's Back button close a dialog.
import { $, closeDialogs } from "./dom.js";
import { ROOT } from "./links.js";

// A dialog adds a spare entry to the history, for Back to take away. This is that entry's address
// while it is the current one. It stays after the dialog closes, and the next dialog uses it again.
let spareAddress = history.state?.isSpare ? location.href : null;

export function navigate(fragment, { replace = false } = {}) {
  history[replace || spareAddress ? "replaceState" : "pushState"](null, "", `${ROOT}#${fragment}`);
  spareAddress = null;
  dispatchEvent(new Event("hashchange"));
}

export function letBackCloseDialogs() {
  if (!spareAddress) history.pushState({ ...history.state, isSpare: true }, "");
  spareAddress = location.href;
}

addEventListener("popstate", ({ state }) => {
  const hasLeftSpare = spareAddress === location.href && !state?.isSpare;
  spareAddress = state?.isSpare ? location.href : null;
  if (!hasLeftSpare) return;
  if ($("dialog[open]")) closeDialogs();
  else history.back(); // No dialog was open, so the player meant to leave the screen.
});
