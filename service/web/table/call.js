// Calls the player back when their clock is running and the screen does not show it. This one rule
// serves every screen: a bar lies over all else. Any turn also changes the tab's title, and gives
// the alert that the player has asked for.
import { alertPlayer } from "./alerts.js";
import { deadlineOf, news, runningClocks, turns, watchSavedSeats } from "./clocks.js";
import { $, button, closeDialogs, element, joined } from "../lib/dom.js";
import { say } from "../words/language.js";
import { goTo } from "../lib/places.js";
import { redraw } from "../lib/redraw.js";
import { timeUntil } from "./seat-clock.js";
import { openPlace } from "../lib/secrets.js";

const TICK = 500;
const dismissed = new Set();

/** Names a turn. Each move changes the stock or the hand, which tells turns apart with no clock. */
const turnOf = ({ place, game: { round, you } }) =>
  [place.id, place.seat, round.number, round.stock_count, you.hand.length, round.deadline].join();

function isOnScreen({ place }) {
  const isOpening = !$("main > *") && location.hash.includes(place.id);
  const isShown = $(`#table[data-place="${place.id} ${place.seat}"] #hand`);
  return !$("dialog[open]") && (isOpening || isShown);
}

export function watchClocks() {
  watchSavedSeats();
  addEventListener("storage", watchSavedSeats);
  news.addEventListener("view", drawCall);
  const screens = new MutationObserver(drawCall);
  screens.observe(document.body, { childList: true });
  screens.observe($("main"), { childList: true, subtree: true });
  setInterval(drawCall, TICK);
}

export function drawCall() {
  for (const seat of turns()) {
    const words = seat.game.round.deadline ? say.clockRuns : say.turnOf(null);
    alertPlayer(turnOf(seat), words, () => goBackTo(seat));
  }
  const unseen = runningClocks().find((seat) => !isOnScreen(seat) && !dismissed.has(turnOf(seat)));
  if (unseen || $("#call").hasChildNodes()) redraw($("#call"), unseen && bar(unseen));
  document.title = joined(turns().length > 0 && `${say.turnOf(null)} ·`, "Ristiklappi");
}

function bar(seat) {
  const dismiss = () => {
    dismissed.add(turnOf(seat));
    drawCall();
  };
  // A screen reader would read the whole bar out again at each second.
  const timeLeft = element("b", { ariaHidden: "true" }, timeUntil(deadlineOf(seat.game)));
  return [
    element("span", {}, `${say.clockRuns} `, timeLeft),
    button(say.toTheTable, () => goBackTo(seat), "primary"),
    Object.assign(button("×", dismiss), { ariaLabel: say.dismiss }),
  ];
}

async function goBackTo(seat) {
  closeDialogs();
  if (isOnScreen(seat)) return;
  const { place } = seat;
  goTo((await openPlace(place.id, [place])).place);
}
