export const $ = (selector) => document.querySelector(selector);

const present = (children) => children.flat().filter(Boolean);

/** Children that are strings become text, so a player's name can never be markup. */
export function element(tag, properties = {}, ...children) {
  const { data = {}, ...rest } = properties;
  const made = Object.assign(document.createElement(tag), rest);
  Object.assign(made.dataset, data);
  made.append(...present(children));
  return made;
}

export const heading = (text) => element("h2", {}, text);
export const paragraph = (text, className = "") => element("p", { className }, text);
export const row = (...children) => element("div", { className: "row" }, ...children);
export const panel = (...children) => element("div", { className: "panel" }, ...children);

export const button = (text, run, className = "", key = text) =>
  element("button", { type: "button", className, onclick: action(run), data: { key } }, text);

/**
 * Focus stays on the control with the same `data-key`. If that is gone it rests on the container,
 * where a stray Enter does nothing.
 */
export function redraw(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement;
  container.replaceChildren(...present(children));
  if (!focused) return;
  const controls = [...container.querySelectorAll("[data-key]")];
  const same = controls.find(({ dataset }) => dataset.key === focused.dataset.key);
  (same ?? container).focus({ preventScroll: true });
}

/** A live region is read out whenever it is written to, even with the same words. */
export function write(region, text) {
  if (region.textContent !== text) region.textContent = text;
}

export function show(id) {
  for (const section of document.querySelectorAll("main > section")) {
    section.hidden = section.id !== id;
  }
  $("#open-menu").hidden = id !== "table";
}

export function showScreen(...panels) {
  redraw($("#screen"), ...panels);
  show("screen");
}

export const notify = (text = "") => write($("#notice"), text);

/** Wraps a handler so that it runs once at a time, and its failure is shown. */
export function action(run) {
  let isBusy = false;
  return async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    notify();
    try {
      await run(event);
    } catch (error) {
      if (error.name === "AbortError") return; // The player has gone to another screen.
      closeDialogs();
      notify(error.message);
    } finally {
      isBusy = false;
    }
  };
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
