// Draws a seat's clock. A turn's own time counts down first, and then the seat's bank.
import { referee } from "../lib/api.js";
import { element } from "../lib/dom.js";
import { say } from "../words/language.js";

/** `leftInPause` is the milliseconds that the turn has left, if a pause has stopped it. */
export function seatClock(game, seat, leftInPause) {
  const { bank_seconds: banked, claimed } = game.players[seat];
  const { turn, deadline } = game.round ?? {};
  const bank =
    banked !== null &&
    element("span", { className: "bank", title: say.bank }, `+${asClock(banked)}`);
  const left = deadline ? Date.parse(deadline) - referee.now() : leftInPause;
  if (turn !== seat || left === undefined) return bank;

  // A seat that nobody has claimed does not draw on its bank.
  const ownSeconds = Math.floor(left / 1000) - (claimed ? banked : 0);
  const isInBank = claimed && banked > 0 && ownSeconds <= 0;
  const time = (seconds) => element("span", { id: "clock" }, asClock(seconds));
  const parts = isInBank
    ? [element("span", { className: "bank" }, say.inBank), " ", time(left / 1000)]
    : [time(ownSeconds), bank && [" ", bank]];
  return element("span", { className: "clocks" }, parts);
}

export const timeUntil = (moment) => asClock((moment - referee.now()) / 1000);

function asClock(time) {
  const seconds = Math.max(0, Math.floor(time));
  if (seconds >= 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Returns the milliseconds that a paused turn has left, if the game's latest events tell. A view has
 * no deadline in a pause, and a new holder of the seat may get a whole turn.
 */
export function timeLeftInPause(events) {
  const start = events.findLastIndex(({ type }) => type === "turn_started");
  const [turn, ...since] = start < 0 ? [] : events.slice(start);
  const pause = since.find(({ type }) => type === "game_paused");
  const hasNewHolder = since.some((event) => event.seat === turn.seat && !event.token_replaced);
  if (!pause || !turn.deadline || hasNewHolder) return undefined;
  return Date.parse(turn.deadline) - Date.parse(pause.at);
}
