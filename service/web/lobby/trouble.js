// Tells a player who cannot get to a table what happened, and what to do about it.
import {
  closeDialogs,
  element,
  heading,
  inWords,
  keepDrawn,
  panel,
  paragraph,
  showPanels,
} from "../lib/dom.js";
import { say } from "../words/language.js";
import { ROOT } from "../lib/links.js";

/** Names the trouble of a place whose token has stopped working. A watcher has lost no seat. */
export const lossOf = ({ token, spectator }) =>
  token === spectator ? "watch_void" : "unauthorized";

/**
 * A refusal for which the table has no words of its own is told in the server's. `otherWay` may
 * return one more button.
 */
export function showTrouble(error, otherWay) {
  closeDialogs();
  keepDrawn(() => {
    const [title, advice] = say.troubles[error.code] ?? [say.troubles.other[0], inWords(error)];
    const home = element("a", { href: `${ROOT}#`, className: "button primary" }, say.frontPage);
    const trouble = panel("trouble", heading(title), paragraph(advice), home, otherWay?.());
    showPanels(Object.assign(trouble, { role: "alert" }));
  });
}
