// Creates games, and asks for an API key if the server wants one.
import { call, referee, thisVisit } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { element } from "../lib/dom.js";
import { say } from "../words/language.js";
import { tabStore } from "../lib/storage.js";

const API_KEY = "ristiklappi-api-key";

/**
 * Returns the creator's place, who is the host and sits at `seat`. If a position is given, the
 * first round is dealt from it.
 */
export async function createGame(seat, body, position) {
  const { game, tokens, invites } = await create(body);
  const { [seat]: token, host, spectator } = tokens;
  if (position) await call("POST", `/v1/games/${game.id}/rounds`, { token: host, body: position });
  return { id: game.id, token, seat, host, spectator, invites };
}

async function create(body) {
  try {
    referee.apiKey = tabStore.getText(API_KEY);
    return await referee.create(body, { signal: thisVisit() });
  } catch (error) {
    if (error.code !== "api_key_required" || !(await askForKey())) throw error;
    return create(body);
  }
}

async function askForKey() {
  const question = tabStore.getText(API_KEY) ? say.apiKeyRefused : say.apiKeyNeeded;
  const input = element("input", { type: "password", required: true, pattern: "\\s*[!-~]+\\s*" });
  const field = element("label", { className: "field" }, say.apiKey, input);
  const isGiven = await ask(question, say.goOn, field);
  if (isGiven) tabStore.setText(API_KEY, input.value.trim());
  return isGiven;
}
