// Making a table. Whoever makes it sits South, and is its host.
import { call } from "./api.js";
import { $, action, element, heading, paragraph } from "./dom.js";
import { say } from "./language.js";
import { goTo } from "./places.js";

const OTHERS = ["north", "west", "east"];
const CLOCKS = [0, 30, 60, 120, 86400];
const CLOCK_WITH_FRIENDS = 60;
const AWAY_AFTER = 2;

function choice(label, name, options, chosen) {
  const items = options.map(([value, text]) =>
    element("option", { value, selected: value === chosen }, text),
  );
  return element("label", {}, label, element("select", { name }, items));
}

export const levelField = () => choice(say.botLevel, "level", Object.entries(say.levels), "normal");

export const nameField = () =>
  element(
    "label",
    {},
    say.yourName,
    element("input", { name: "name", maxLength: 64, autocomplete: "nickname" }),
  );

export const nameIn = (form) => form.elements.name.value.trim() || null;

export function setUpForm(rulesets) {
  const kinds = Object.entries({ bot: say.aBot, invite: say.aFriend });
  const description = paragraph(rulesets[0].description, "aside");
  const form = element(
    "form",
    { id: "set-up", className: "panel", onsubmit: action(() => createTable(optionsIn(form))) },
    heading(say.setUp),
    nameField(),
    OTHERS.map((seat) => choice(say.places[seat], seat, kinds)),
    levelField(),
    choice(
      say.clock,
      "clock",
      CLOCKS.map((seconds) => [seconds, say.clockOption(seconds)]),
    ),
    choice(
      say.rules,
      "ruleset",
      rulesets.map(({ name }) => [name, say.ruleset(name)]),
    ),
    description,
    element("button", {}, say.createTable),
  );
  let isClockChosen = false;
  form.onchange = ({ target }) => {
    const { clock, ruleset } = form.elements;
    const hasFriends = OTHERS.some((seat) => form.elements[seat].value === "invite");
    isClockChosen ||= target === clock;
    if (!isClockChosen) clock.value = hasFriends ? CLOCK_WITH_FRIENDS : 0;
    description.textContent = rulesets[ruleset.selectedIndex].description;
  };
  return form;
}

function optionsIn(form) {
  const { ruleset, clock, level } = form.elements;
  const player = (kind) => (kind === "bot" ? { kind, level: level.value } : { kind });
  const others = OTHERS.map((seat) => [seat, player(form.elements[seat].value)]);
  const seconds = Number(clock.value);
  return {
    ruleset: ruleset.value,
    players: { south: { name: nameIn(form) }, ...Object.fromEntries(others) },
    ...(seconds && { turn_seconds: seconds, away_after: AWAY_AFTER }),
  };
}

export async function createTable(body) {
  try {
    const apiKey = $("#api-key input")?.value.trim();
    const { game, tokens, invites } = await call("POST", "/v1/games", { body, apiKey });
    const { south: token, host, spectator } = tokens;
    goTo({ id: game.id, token, seat: "south", host, spectator, invites });
  } catch (error) {
    if (error.code !== "api_key_required") throw error;
    const input = element("input", { type: "password" });
    const field = element("label", { id: "api-key", className: "panel" }, say.apiKey, input);
    if (!$("#api-key")) $("#screen").prepend(field);
    $("#api-key input").focus();
    throw new Error(say.apiKeyNeeded);
  }
}
