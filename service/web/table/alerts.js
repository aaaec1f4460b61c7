// Gives a sound, and a notification if the page is out of sight, for a player who has asked for it.
import { button } from "../lib/dom.js";
import { say } from "../words/language.js";
import { browserStore } from "../lib/storage.js";

const WANTED = "ristiklappi-alerts";
const LAST_TURN = "ristiklappi-alerted"; // Every tab knows of a turn, but only one must tell of it.
const told = new Set();
let audio;

const areWanted = () => browserStore.get(WANTED) === true;

/** `redraw` is called once the choice has changed. */
export function alertsButton(redraw) {
  async function toggle() {
    browserStore.set(WANTED, !areWanted());
    redraw();
    if (!areWanted()) return;
    chime();
    await globalThis.Notification?.requestPermission();
  }
  return button(areWanted() ? say.alertsOff : say.alertsOn, toggle, "", "alerts");
}

/** Tells of the turn with this name, unless that has been done. */
export function alertPlayer(turn, words, goBack) {
  if (!areWanted() || told.has(turn)) return;
  told.add(turn);
  if (browserStore.getText(LAST_TURN) === turn) return;
  browserStore.setText(LAST_TURN, turn);
  chime();
  if (document.hidden || !document.hasFocus()) showNotification(words, goBack);
}

function chime() {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.15);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.8);
}

function showNotification(words, goBack) {
  if (globalThis.Notification?.permission !== "granted") return;
  try {
    const shown = new Notification(words, { tag: "ristiklappi", renotify: true });
    shown.onclick = () => {
      focus();
      goBack();
    };
  } catch {
    // Chrome on Android allows no notification from a page, so the sound has to do.
  }
}

// A browser lets a page make a sound only after it has been pressed.
addEventListener("click", () => areWanted() && (audio ??= new AudioContext()).resume());
