// Draws the form that makes a table. Whoever makes it sits South, and is its host.
import { blameName, choiceField, choices, nameField } from "./choices.js";
import { action, element, heading, paragraph } from "../lib/dom.js";
import { say } from "../words/language.js";
import { createGame } from "./new-game.js";
import { goTo } from "../lib/places.js";

const OTHERS = ["north", "west", "east"];
const CLOCKS = [0, 30, 60, 120, 86400];
const BANKS = [0, 120, 300, 600];
const CLOCK_WITH_FRIENDS = 60;
const AWAY_AFTER = 2;
// The list leaves out this ruleset, which is only another name for the first.
const isOffered = ({ name }) => name !== "ristiklappi_strict";

/** Returns the player's choices, with the usual value for whatever they have not chosen. */
export function setUpFrom(rulesets) {
  const { name, level = "normal", clock, bank = 0, ruleset, ...seats } = choices();
  const kinds = Object.fromEntries(OTHERS.map((seat) => [seat, seats[seat] ?? "bot"]));
  const hasFriends = Object.values(kinds).includes("invite");
  return {
    name: name.trim() || null,
    level,
    kinds,
    hasFriends,
    seconds: Number(clock ?? (hasFriends ? CLOCK_WITH_FRIENDS : 0)),
    bankSeconds: Number(bank),
    ruleset: rulesets.filter(isOffered).find((each) => each.name === ruleset) ?? rulesets[0],
  };
}

export function setUpForm(rulesets, oninput) {
  const { level, kinds, hasFriends, seconds, bankSeconds, ruleset } = setUpFrom(rulesets);
  const rulesetOptions = rulesets.filter(isOffered).map(({ name }) => [name, say.ruleset(name)]);
  const kindOptions = Object.entries({ bot: say.aBot, invite: say.aFriend });
  const clockOptions = CLOCKS.map((each) => [each, say.clockOption(each)]);
  const bankOptions = BANKS.map((each) => [each, say.bankOption(each)]);
  const onsubmit = action(() => createTable(setUpFrom(rulesets)));
  return element(
    "form",
    { id: "set-up", className: "panel", onsubmit, oninput },
    heading(say.newTable),
    nameField(),
    OTHERS.map((seat) => choiceField(say.seatFields[seat], seat, kindOptions, kinds[seat])),
    choiceField(say.botLevel, "level", Object.entries(say.levels), level),
    choiceField(say.clock, "clock", clockOptions, seconds),
    seconds > 0 && choiceField(say.bank, "bank", bankOptions, bankSeconds),
    hasFriends && !seconds && paragraph(say.noClockWarning, "warning"),
    choiceField(say.rules, "ruleset", rulesetOptions, ruleset.name),
    paragraph(ruleset.description, "aside"),
    element("button", { className: "primary" }, hasFriends ? say.createTable : say.playAlone),
  );
}

/** Starts a game against three bots, with no clock and under the rules that the lesson teaches. */
export function playAlone() {
  const { name, level } = setUpFrom([]);
  const kinds = Object.fromEntries(OTHERS.map((seat) => [seat, "bot"]));
  return createTable({ name, level, kinds, seconds: 0, ruleset: { name: "ristiklappi" } });
}

async function createTable({ name, level, kinds, seconds, bankSeconds, ruleset }) {
  const player = (kind) => (kind === "bot" ? { kind, level } : { kind });
  const others = OTHERS.map((seat) => [seat, player(kinds[seat])]);
  const clock = {
    turn_seconds: seconds,
    bank_seconds: bankSeconds || null,
    away_after: AWAY_AFTER,
  };
  const place = await createGame("south", {
    ruleset: ruleset.name,
    players: { south: { name }, ...Object.fromEntries(others) },
    ...(seconds && clock),
  }).catch(blameName);
  goTo({ ...place, level });
}
