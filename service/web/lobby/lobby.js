// Shows the front page.
import { call, referee } from "../lib/api.js";
import { cardFace } from "../lib/cards.js";
import { element, heading, keepDrawn, panel, paragraph, showPanels } from "../lib/dom.js";
import { say } from "../words/language.js";
import { lessonButton } from "../table/lesson.js";
import { ROOT } from "../lib/links.js";
import { setUpForm, setUpFrom } from "./set-up.js";
import { loadTables, tableList } from "./table-list.js";

/** Returns a function that gives the rules which the form has chosen at that moment. */
export async function openLobby(signal) {
  let rulesets, tables, language;
  async function loadRulesets() {
    language = referee.language;
    ({ rulesets } = await call("GET", "/v1/rulesets"));
  }
  function remove(removed) {
    tables = tables.filter((table) => !removed.includes(table));
    draw();
  }
  function draw() {
    if (signal.aborted || !tables) return;
    const docs = element("a", { id: "docs-link", href: `${ROOT}docs` }, say.forDevelopers);
    showPanels(tableList(tables, remove), welcome(), setUpForm(rulesets, draw), docs);
  }

  // Both are awaited, so that a list which comes late cannot push the form from under a finger.
  [tables] = await Promise.all([loadTables(signal, draw), loadRulesets()]);
  signal.throwIfAborted();
  keepDrawn(() => {
    draw();
    if (language !== referee.language) loadRulesets().then(draw, () => {});
  });
  return () => setUpFrom(rulesets).ruleset.rules;
}

function welcome() {
  const fan = ["7C", "QH", "AS", "7D"].map((card) => cardFace(card));
  return panel(
    "welcome",
    element("div", { id: "fan", ariaHidden: "true" }, fan),
    heading(say.tagline),
    paragraph(say.pitch),
    lessonButton(),
  );
}
