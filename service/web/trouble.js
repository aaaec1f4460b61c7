import { element, heading, panel, paragraph, showScreen } from "./dom.js";
import { say } from "./language.js";

/** What happened and what to do, for a player who cannot get to a table. */
export function showTrouble(code) {
  const [title, advice] = say.troubles[code] ?? say.troubles.other;
  const home = element("a", { href: "/#", className: "primary" }, say.frontPage);
  const trouble = panel(heading(title), paragraph(advice), home);
  showScreen(Object.assign(trouble, { id: "trouble", role: "alert" }));
}
