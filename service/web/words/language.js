// Holds the words of the language in use.
import en from "./en.js";
import fi from "./fi.js";
import { ROOT } from "../lib/links.js";
import { browserStore } from "../lib/storage.js";

const CATALOGUES = { en, fi };
const CHOICE = "ristiklappi-language";

export let say = en;

function speak(tag) {
  const known = Object.hasOwn(CATALOGUES, tag) ? tag : "en";
  say = CATALOGUES[known];
  document.documentElement.lang = known;
}

/** Takes the player's own choice if there is one. Otherwise the API chooses, if it answers. */
export async function chooseLanguage() {
  speak(browserStore.getText(CHOICE) ?? (await apisChoice()) ?? browsersChoice());
}

export function switchLanguage() {
  browserStore.setText(CHOICE, say.other.tag);
  speak(say.other.tag);
}

const browsersChoice = () => navigator.language.split("-")[0];

async function apisChoice() {
  const lang = new URLSearchParams(location.search).get("lang");
  const path = `${ROOT}v1/rulesets?${new URLSearchParams(lang ? { lang } : {})}`;
  const response = await fetch(path, { signal: AbortSignal.timeout(6000) }).catch(() => null);
  return response?.headers.get("Content-Language");
}
