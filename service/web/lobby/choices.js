// Keeps what the player has chosen in forms, so that no reload or change of language clears it.
import { element } from "../lib/dom.js";
import { say } from "../words/language.js";
import { browserStore } from "../lib/storage.js";

const KEY = "ristiklappi-choices";

export const choices = () => ({ name: "", ...browserStore.get(KEY) });

function choose({ target }) {
  browserStore.set(KEY, { ...choices(), [target.name]: target.value });
}

const field = (label, control) =>
  element("label", { className: "field", data: { key: control.name } }, label, control);

/** `options` are pairs of a value and its text. */
export function choiceField(label, name, options, chosen) {
  const items = options.map(([value, text]) => element("option", { value }, text));
  const select = element("select", { name, oninput: choose }, items);
  return field(label, Object.assign(select, { value: chosen }));
}

/** A pattern counts characters as the API does, where `maxlength` would count an emoji as two. */
export function nameField() {
  const limits = { pattern: "\\s*.{0,64}\\s*", title: say.nameLimit };
  const properties = { name: "name", value: choices().name, autocomplete: "nickname", dir: "auto" };
  return field(say.yourName, element("input", { ...properties, ...limits, oninput: choose }));
}

/** Throws the error, in a player's words if the API has refused a name. */
export function blameName(error) {
  const isAboutName = error.problem?.errors?.some(({ pointer }) => pointer?.endsWith("/name"));
  throw isAboutName ? new Error(say.badName) : error;
}
