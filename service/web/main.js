// Starts the page, and opens the screen that its address names.
import { Refusal } from "./client.js";
import { beginVisit, drawConnection, referee } from "./lib/api.js";
import { drawCall, watchClocks } from "./table/call.js";
import { arrive } from "./lobby/arrival.js";
import {
  $,
  button,
  closeDialogs,
  drawInNewLanguage,
  keepDrawn,
  notify,
  showScreen,
} from "./lib/dom.js";
import { openHelp } from "./table/help.js";
import { chooseLanguage, say, switchLanguage } from "./words/language.js";
import { lessonInAddress, openLesson } from "./table/lesson.js";
import { ROOT, readLink } from "./lib/links.js";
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
  keepDrawn(showScreen);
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
    rulesOnScreen = await openLobby(signal);
  }
}

function drawHeader() {
  const changeLanguage = () => {
    switchLanguage();
    drawHeader();
    drawConnection();
    drawInNewLanguage();
    drawCall();
  };
  const control = (id, text, run) => Object.assign(button(text, run, "plain"), { id });
  const language = control("language", say.other.tag.toUpperCase(), changeLanguage);
  referee.language = document.documentElement.lang;
  $("h1 a").href = `${ROOT}#`;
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
  watchClocks();
});
