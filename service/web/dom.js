export const $ = (selector) => document.querySelector(selector);

/** Children that are strings become text, so a player's name can never be markup. */
export function element(tag, properties = {}, ...children) {
  const { data = {}, ...rest } = properties;
  const made = Object.assign(document.createElement(tag), rest);
  Object.assign(made.dataset, data);
  made.append(...children.filter(Boolean));
  return made;
}

export function show(screen) {
  for (const section of document.querySelectorAll("main > section")) {
    section.hidden = section.id !== screen;
  }
  $("#open-menu").hidden = screen !== "table";
}

export function notify(text = "") {
  $("#notice").textContent = text;
}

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
      notify(error.message);
    } finally {
      isBusy = false;
    }
  };
}

export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
