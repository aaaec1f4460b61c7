import { button, element, heading, row } from "./dom.js";
import { say } from "./language.js";

/** Gives the dialog's body, for the caller to fill. */
export function openDialog(id, title, ...children) {
  const body = element("div", { className: "body", tabIndex: 0 }, ...children);
  const top = row(
    heading(title),
    button(say.close, () => dialog.close()),
  );
  const dialog = element("dialog", { id, className: "panel", ariaLabel: title }, top, body);
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
  return body;
}

/** For what cannot be undone. Focus starts on the way out. */
export function ask(question, yes) {
  return new Promise((answer) => {
    const choices = row(
      button(say.cancel, () => dialog.close()),
      button(yes, () => dialog.close("yes"), "primary"),
    );
    const properties = { id: "question", className: "panel", ariaLabel: question };
    const dialog = element("dialog", properties, heading(question), choices);
    dialog.onclose = () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    };
    document.body.appendChild(dialog).showModal();
  });
}
