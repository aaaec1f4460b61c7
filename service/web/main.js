// Starts the page, and opens the screen that its address names.
import { Refusal, beginVisit } from "./lib/api.js";
import { arrive } from "./lobby/arrival.js";
import { $, button, closeDialogs, notify, showScreen } from "./lib/dom.js";
import { openHelp } from "./table/help.js";
import { chooseLanguage, say, switchLanguage } from "./words/language.js";
import { lessonInAddress, openLesson } from "./table/lesson.js";
import { readLink } from "./lib/links.js";
import { openLobby } from "./lobby/lobby.js";
import { openMenu } from "./table/menu.js";
import { redraw } from "./lib/redraw.js";
import { Session } from "./table/session.js";
import { showTrouble } from "./lobby/trouble.js";

let rulesOnScreen;
let session;

async function route() {
  const signal = beginVisit();
  rulesOnScreen = () => null;
  drawHeader();
  closeDialogs();
  notify();
  showScreen();
  try {
    await openScreen(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    showTrouble(error);
  }
}

async function openScreen(signal) {
  const [lesson, link] = [lessonInAddress(), readLink()];
  if (lesson) {
    await openLesson(lesson, signal);
  } else if (link) {
    const { place, game } = await arrive(link);
    rulesOnScreen = () => game?.rules;
    if (!place) return;
    session = new Session(place, game, signal);
    await session.begin();
  } else {
    rulesOnScreen = await openLobby();
  }
}

function drawHeader() {
  const changeLanguage = () => {
    switchLanguage();
    route();
  };
  const control = (id, text, run) => Object.assign(button(text, run, "plain"), { id });
  const language = control("language", say.other.tag.toUpperCase(), changeLanguage);
  document.title = "Ristiklappi";
  redraw(
    $("nav"),
    control("open-help", say.howToPlay, () => openHelp(rulesOnScreen())),
    control("open-menu", say.table, () => openMenu(session)),
    Object.assign(language, { ariaLabel: say.other.label }),
  );
}

chooseLanguage().then(() => {
  addEventListener("hashchange", route);
  route();
});
