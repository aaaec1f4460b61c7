// Tells a newcomer the goal of the game, until they have taken the lesson or played a round.
import { say } from "../words/language.js";
import { browserStore } from "../lib/storage.js";

const KNOWN = "ristiklappi-knows-the-goal";

export const noteGoalIsKnown = () => browserStore.set(KNOWN, true);

export const goalInWords = ({ you, phase, rules }) =>
  you && phase === "playing" && !browserStore.get(KNOWN) && say.goal(rules.target);
