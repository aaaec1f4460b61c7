// Opens modal dialogs: pages to read, and questions to answer.
import { $, button, element, heading, row } from "./dom.js";
import { say } from "../words/language.js";
import { letBackCloseDialogs } from "./navigation.js";
import { markHiddenText } from "./scrolling.js";

const notices = $("#notices");

/** Returns the dialog's body, which the caller may redraw. */
export function openDialog(id, title, ...children) {
  const body = element("div", { className: "body", tabIndex: 0 }, ...children);
  const close = button(say.close, () => dialog.close());
  const dialog = showModal(id, title, row(heading(title), close), body);
  letBackCloseDialogs();
  return body;
}

/** Resolves to true if the player agrees. The focus starts on the first field, or on Cancel. */
export function ask(question, yes, ...fields) {
  const cancel = button(say.cancel, () => dialog.close());
  const agree = element("button", { className: "primary" }, yes);
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close("yes");
  };
  const form = element("form", { onsubmit }, heading(question), fields, row(cancel, agree));
  const dialog = showModal("question", question, form);
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}

function showModal(id, ariaLabel, ...children) {
  const dialog = element("dialog", { id, className: "panel", ariaLabel }, ...children);
  dialog.onclose = () => {
    dialog.remove();
    raiseNotices();
  };
  document.body.appendChild(dialog).showModal();
  raiseNotices();
  markHiddenText();
  return dialog;
}

/** Nothing outside the topmost dialog can be read or pressed, so the notices go inside it. */
function raiseNotices() {
  const topmost = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (topmost) topmost.append(notices);
  else $("header").after(notices);
}
