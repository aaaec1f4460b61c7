import en from "./en.js";
import fi from "./fi.js";

const CATALOGUES = { en, fi };
const CHOICE = "ristiklappi-language";

/** The words of the present language. */
export let say;

function speak(tag) {
  say = CATALOGUES[tag];
  document.documentElement.lang = tag;
}

export function switchLanguage() {
  localStorage.setItem(CHOICE, say.other.tag);
  speak(say.other.tag);
}

const wanted = [localStorage.getItem(CHOICE), ...navigator.languages.map((tag) => tag.slice(0, 2))];
speak(wanted.find((tag) => Object.hasOwn(CATALOGUES, tag)) ?? "en");
