import { pause } from "./dom.js";

const ATTEMPTS = 8;
let clockOffset = 0;

export class Refusal extends Error {
  constructor({ detail, code, status }) {
    super(detail);
    Object.assign(this, { code, status });
  }
}

/** Deadlines are by the server's clock, which a phone's may be far from. */
export const serverTime = () => Date.now() + clockOffset;

/** A version 4 UUID. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function newKey() {
  const random = () => crypto.getRandomValues(new Uint8Array(1))[0];
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    (place === "x" ? random() % 16 : 8 + (random() % 4)).toString(16),
  );
}

/** Retries with the same key until the outcome is known. */
export async function call(method, path, { token, body, apiKey, key = newKey() } = {}) {
  const headers = {
    "Accept-Language": document.documentElement.lang,
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(apiKey && { "X-API-Key": apiKey }),
    ...(method !== "GET" && { "Content-Type": "application/json", "Idempotency-Key": key }),
  };
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const answer = await send(path, { method, headers, body: JSON.stringify(body) });
    if (answer?.ok) return answer.body;
    if (answer) throw new Refusal(answer.body);
    await pause(attempt * 400);
  }
  throw new Error("The server cannot be reached. Try again in a moment.");
}

async function send(path, options) {
  try {
    const response = await fetch(path, { ...options, signal: AbortSignal.timeout(10_000) });
    if (response.status >= 500) return null;
    const skew = Date.parse(response.headers.get("Date")) + 500 - Date.now();
    clockOffset = Math.abs(skew) > 2000 ? skew : 0;
    return { ok: response.ok, body: await response.json() };
  } catch {
    return null;
  }
}
