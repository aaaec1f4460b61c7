// Calls the API, and goes on trying until it answers.
import { $ } from "./dom.js";
import { say } from "../words/language.js";
import { redraw } from "./redraw.js";

const PATIENCE = 6000;
const SLOW = 2000;
const failing = new Set();
let clockOffset = 0;
let visit = new AbortController();

export class Refusal extends Error {
  constructor({ detail, code, status }) {
    super(detail);
    Object.assign(this, { code, status });
  }
}

/** Deadlines go by the server's clock, and a phone's clock may be far from it. */
export const serverTime = () => Date.now() + clockOffset;

/** Stops everything that the last screen began. Returns the signal that will stop the next. */
export function beginVisit() {
  visit.abort();
  visit = new AbortController();
  return visit.signal;
}

/** Shows a warning for as long as any source is failing. */
export function reportConnection(source, isFailing) {
  failing[isFailing ? "add" : "delete"](source);
  redraw($("#connection"), failing.size ? say.reconnecting : "");
}

/** Returns a version 4 UUID. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function newKey() {
  const random = () => crypto.getRandomValues(new Uint8Array(1))[0];
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    (place === "x" ? random() % 16 : 8 + (random() % 4)).toString(16),
  );
}

export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Returns the answer or throws a Refusal. It retries with one key until it knows which. */
export async function call(method, path, { token, body, apiKey, key = newKey() } = {}) {
  const { signal } = visit;
  const headers = {
    "Accept-Language": document.documentElement.lang,
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(apiKey && { "X-API-Key": apiKey }),
    ...(method !== "GET" && { "Content-Type": "application/json", "Idempotency-Key": key }),
  };
  const request = { method, headers, body: JSON.stringify(body), cache: "no-store" };
  const slow = setTimeout(reportConnection, SLOW, request, true);
  try {
    for (let attempt = 1; ; attempt++) {
      const answer = await send(path, request);
      signal.throwIfAborted();
      if (answer?.ok) return answer.body;
      if (answer) throw new Refusal(answer.body);
      reportConnection(request, true);
      await pause(Math.min(attempt * 400, 3000));
      signal.throwIfAborted();
    }
  } finally {
    clearTimeout(slow);
    reportConnection(request, false);
  }
}

/** Returns null if the outcome is unknown. */
async function send(path, request) {
  try {
    const response = await fetch(path, { ...request, signal: AbortSignal.timeout(PATIENCE) });
    if (response.status >= 500 || response.status === 408) return null;
    const skew = Date.parse(response.headers.get("Date")) + 500 - Date.now();
    clockOffset = Math.abs(skew) > 2000 ? skew : 0;
    return { ok: response.ok, body: await response.json() };
  } catch {
    return null;
  }
}

addEventListener("offline", () => reportConnection(navigator, true));
addEventListener("online", () => reportConnection(navigator, false));
