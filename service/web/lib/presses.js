// Ignores the second press of a double one, on every control of the page. The first press may have
// brought up something else under the finger, such as a question's "yes".

const DOUBLE_PRESS = 500; // This is how long most systems wait for a second click, in milliseconds.
const SAME_SPOT = 40; // A finger lands within this many pixels of where it meant to.
const CONTROLS = "button, a";

let last = null; // This is the last press of a control: where it was, or null for a key.
let isGuarding = false;
let isSecondPress = false;
let timer;

/** Guards the spot of the last press for a while. Call it again when that press has had its effect. */
export function guardLastPress() {
  isGuarding = true;
  clearTimeout(timer);
  timer = setTimeout(() => (isGuarding = false), DOUBLE_PRESS);
}

/** A control with `data-repeats`, such as an arrow, is meant to be pressed again and again. */
function repeatsLastPress(target, spot) {
  if (!isGuarding || !last) return false;
  const control = target.closest(CONTROLS);
  if (control === last.control && "repeats" in control.dataset) return false;
  if (!spot || !last.spot) return spot === last.spot;
  return Math.hypot(spot.x - last.spot.x, spot.y - last.spot.y) < SAME_SPOT;
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A press is judged when it begins, as it may be held down past the guard's end.
function onMouseDown(event) {
  isSecondPress = repeatsLastPress(event.target, { x: event.clientX, y: event.clientY });
  if (isSecondPress) ignore(event);
}

function onClick(event) {
  const spot = event.detail ? { x: event.clientX, y: event.clientY } : null;
  const control = event.target.closest(CONTROLS);
  if (spot ? isSecondPress : control && repeatsLastPress(control, null)) return ignore(event);
  if (!control) return;
  last = { control, spot };
  guardLastPress();
}

function onKeyDown(event) {
  if (!["Enter", " "].includes(event.key))
    last = null; // The player has chosen something new.
  else if (event.key === "Enter" && event.repeat) ignore(event);
}

addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKeyDown, { capture: true });
