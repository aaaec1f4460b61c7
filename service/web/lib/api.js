// Holds the page's client of the API, and says when it has no connection.
import { Referee } from "../client.js";
import { $ } from "./dom.js";
import { say } from "../words/language.js";
import { ROOT } from "./links.js";
import { redraw } from "./redraw.js";

let isUp = true;
let visit = new AbortController();

export const referee = new Referee(ROOT, {
  onConnection(hasConnection) {
    isUp = hasConnection;
    drawConnection();
  },
});

/** This one is for work in the background, whose failures are no news to the player. */
export const quietReferee = new Referee(ROOT);

/** Stops everything that the last screen began. Returns the signal that will stop the next. */
export function beginVisit() {
  visit.abort();
  visit = new AbortController();
  return visit.signal;
}

/** Returns the signal that stops whatever this screen begins. */
export const thisVisit = () => visit.signal;

export const call = (method, path, request) =>
  referee.call(method, path, { ...request, signal: visit.signal });

export function drawConnection() {
  redraw($("#connection"), isUp && navigator.onLine ? "" : say.reconnecting);
}

addEventListener("offline", drawConnection);
addEventListener("online", drawConnection);
