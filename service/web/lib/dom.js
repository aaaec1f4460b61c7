// Builds elements, and shows screens and notices.
import { say } from "../words/language.js";
import { guardLastPress } from "./presses.js";
import { redraw } from "./redraw.js";

const TIME_TO_READ_A_NOTICE = 10_000;
const busyControls = new WeakSet();
let noticeTimer;
let drawScreen = () => {};

export const $ = (selector) => document.querySelector(selector);

/** Children that are strings become text, so a player's name can never be markup. */
export function element(tag, properties = {}, ...children) {
  const { data = {}, ...rest } = properties;
  const made = Object.assign(document.createElement(tag), rest);
  Object.assign(made.dataset, data);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

/** Joins the parts that are there, as for a list of classes or of sentences. */
export const joined = (...parts) => parts.flat().filter(Boolean).join(" ");

export const heading = (text) => element("h2", {}, text);
export const subheading = (text) => element("h3", {}, text);
export const paragraph = (text, className = "") => element("p", { className }, text);
export const row = (...children) => element("div", { className: "row" }, ...children);
export const panel = (id, ...children) => element("div", { id, className: "panel" }, ...children);

/** Give a `key` if the button's text can change, or if a sibling has the same text. */
export const button = (text, run, className = "", key = text) =>
  element("button", { type: "button", className, onclick: action(run), data: { key } }, text);

export const showScreen = (...children) => redraw($("main"), ...children);

export const showPanels = (...panels) => showScreen(element("div", { id: "panels" }, ...panels));

/** Draws a screen now, and again whenever the language changes, until another screen is drawn. */
export function keepDrawn(draw) {
  drawScreen = draw;
  draw();
}

export const drawInNewLanguage = () => drawScreen();

export function notify(text = "") {
  redraw($("#notice"), text);
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, TIME_TO_READ_A_NOTICE);
}

/** The referee refuses in the page's language, but the client and the browser speak only English. */
export function inWords(error) {
  if (error.code === "not_the_referee") return say.notTheReferee(error.status);
  return error instanceof DOMException ? say.browserRefused : error.message;
}

/** Wraps a handler so that its control runs one at a time, and so that a failure is shown. */
export function action(run) {
  return async (event) => {
    const control = event.currentTarget;
    event.preventDefault();
    if (busyControls.has(control)) return;
    busyControls.add(control);
    notify();
    try {
      await run(event);
    } catch (error) {
      if (error.name === "AbortError") return; // The player has gone to another screen.
      closeDialogs();
      notify(inWords(error));
    } finally {
      busyControls.delete(control);
      guardLastPress();
    }
  };
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
