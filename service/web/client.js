// A client of the Ristiklappi referee, for browsers and Node. It sends each write until it is
// answered and so that it counts once, and hands over each event once and in order.
//
// Its types come from the API's document. Put them beside this file with:
//   npx openapi-typescript http://127.0.0.1:8000/openapi.json -o openapi.d.ts

/**
 * @typedef {import("./openapi.js").components["schemas"]} Schemas
 * @typedef {Schemas["Game"]} View
 * @typedef {Schemas["Event"]} GameEvent
 * @typedef {"GET" | "POST" | "PUT" | "DELETE"} Method
 *
 * @typedef {object} Request
 * @property {string} [token]
 * @property {object} [body]
 * @property {string} [key] The idempotency key. Give one only to repeat a request after a reload.
 * @property {AbortSignal} [signal] This stops the retries. The request may still have been made.
 * @property {Record<string, string>} [headers]
 * @property {() => Promise<unknown>} [beforeRetry]
 *
 * @callback Listener
 * @param {View} view
 * @param {GameEvent[]} events What has happened since the last view.
 * @param {boolean} isRewound A restore or a failover has undone events that were handed over. These
 *   events follow the last one that still stands.
 * @returns {unknown}
 */

const PATIENCE = 6000;
const SLOW = 2000;
const LONGEST_REST = 3000;
const POLL = 1500;

/** Says why the referee would not do something. Branch on `code`, and show `message`. */
export class Refusal extends Error {
  /** @param {Partial<Schemas["Problem"]> & { code: string }} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "Refusal";
    this.code = problem.code;
    this.status = problem.status;
    this.problem = problem;
  }
}

/** Returns a version 4 UUID. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function newKey() {
  const random = () => crypto.getRandomValues(new Uint8Array(1))[0];
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    (place === "x" ? random() % 16 : 8 + (random() % 4)).toString(16),
  );
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Reaches one service. */
export class Referee {
  #failing = new Set();
  #clockError = 0;
  #onConnection;

  /**
   * @param {string | URL} [url] By default it is the service that this module came from.
   * @param {object} [options]
   * @param {string} [options.apiKey] A create needs one if the operator has set any.
   * @param {string} [options.language] The language of the text for players, such as `fi`.
   * @param {(isUp: boolean) => void} [options.onConnection] Is told when it is lost or is back.
   */
  constructor(url = new URL(".", import.meta.url), { apiKey, language, onConnection } = {}) {
    this.url = String(new URL(url)).replace(/\/+$/, "");
    if (!this.url.startsWith("http")) throw new TypeError("Give the referee's http or https URL.");
    this.apiKey = apiKey;
    this.language = language;
    this.#onConnection = onConnection;
  }

  /** Returns the time by the server's clock, which deadlines go by, in milliseconds. */
  now() {
    return Date.now() + this.#clockError;
  }

  /**
   * Creates a game. Store the tokens that come with it.
   * @param {Schemas["NewGame"]} [body]
   * @param {Pick<Request, "key" | "signal">} [options]
   * @returns {Promise<Schemas["CreatedGame"]>}
   */
  create(body = {}, options = {}) {
    const headers = this.apiKey ? { "X-API-Key": this.apiKey } : undefined;
    return this.call("POST", "/v1/games", { ...options, body, headers });
  }

  /**
   * Returns a game as the bearer of a token has it. Nothing is sent yet.
   * @param {string} id
   * @param {string} token
   */
  join(id, token) {
    return new Game(this, id, token);
  }

  /**
   * Claims a seat with its invite, and joins the game. Store the `token` of what this returns.
   * @param {string} id
   * @param {Schemas["Seat"]} seat
   * @param {string} invite
   * @param {Schemas["ClaimRequest"] & Pick<Request, "key" | "signal">} [options]
   */
  async claim(id, seat, invite, { name, ...options } = {}) {
    const [path, body] = [`/seats/${seat}/claim`, { name }];
    /** @type {Schemas["ClaimedSeat"]} */
    const claimed = await this.join(id, invite).call("POST", path, { ...options, body });
    return this.join(id, claimed.token);
  }

  /**
   * Returns the answer of any route, or throws a `Refusal`. It tries until it knows which.
   * @param {Method} method
   * @param {string} path
   * @param {Request} [request]
   * @returns {Promise<any>}
   */
  async call(method, path, { token, body, key = newKey(), signal, headers, beforeRetry } = {}) {
    const ofAWrite = { "Content-Type": "application/json", "Idempotency-Key": key };
    const request = {
      method,
      headers: { ...(method !== "GET" && ofAWrite), ...headers },
      body: JSON.stringify(body),
    };
    const slow = setTimeout(() => this.report(request, true), SLOW);
    try {
      for (let tries = 1; ; tries++) {
        signal?.throwIfAborted();
        const outcome = await this.#try(path, token, request);
        signal?.throwIfAborted();
        if (outcome instanceof Refusal) throw outcome;
        if ("answer" in outcome) return outcome.answer;
        this.report(request, true);
        // The jitter keeps clients from all coming back at once.
        const rest = Math.min(Math.max(tries * 300, outcome.retryAfter), LONGEST_REST);
        await pause(rest * (1 + Math.random() / 4));
        await beforeRetry?.();
      }
    } finally {
      clearTimeout(slow);
      this.report(request, false);
    }
  }

  /**
   * Sends one request. `Game` opens its stream with this.
   * @param {string} path
   * @param {string | undefined} token
   * @param {RequestInit} request
   */
  async send(path, token, request) {
    const headers = new Headers(request.headers);
    if (token) headers.set("Authorization", `Bearer ${token.trim()}`);
    if (this.language) headers.set("Accept-Language", this.language);
    // Only the network's failures are worth another try, so a bad header throws before this.
    const response = await fetch(this.url + path, { ...request, headers }).catch(() => null);
    // The header has whole seconds, so a small difference is no reason to doubt our own clock.
    const error = Date.parse(response?.headers.get("Date") ?? "") + 500 - Date.now();
    if (response?.ok && error) this.#clockError = Math.abs(error) > 2000 ? error : 0;
    return response;
  }

  /**
   * Notes whether a request or a stream is failing. The connection is up while none is.
   * @param {object} source
   * @param {boolean} isFailing
   */
  report(source, isFailing) {
    const wasUp = !this.#failing.size;
    this.#failing[isFailing ? "add" : "delete"](source);
    if (wasUp !== !this.#failing.size) this.#onConnection?.(!wasUp);
  }

  /**
   * Returns the answer, the refusal, or else how long to wait, as the outcome is unknown.
   * @param {string} path
   * @param {string | undefined} token
   * @param {RequestInit} request
   * @returns {Promise<{ answer: unknown } | Refusal | { retryAfter: number }>}
   */
  async #try(path, token, request) {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await this.send(path, token, { ...request, signal });
    if (!response) return { retryAfter: 0 };
    const { ok, status, headers } = response;
    const answer = status === 204 ? null : await response.json().catch(() => undefined);
    const unknown = { retryAfter: 1000 * Number(headers.get("Retry-After")) || 0 };
    if (status >= 500 || status === 408) return unknown;
    if (!ok && !headers.get("Content-Type")?.startsWith("application/problem+json")) {
      const detail = `Something other than the referee answered, with status ${status}.`;
      return new Refusal({ code: "not_the_referee", status, detail });
    }
    if (answer === undefined) return unknown;
    return ok ? { answer } : new Refusal(answer);
  }
}

/** Follows one game and makes its moves, with one token. `Referee.join` makes it. */
export class Game {
  #referee;
  /** @type {Listener | undefined} */
  #listener;
  /** @type {AbortSignal | undefined} */
  #signal;
  /** @type {AbortController | undefined} */
  #stream;
  #isStreaming = false;
  #wantsTheViewAgain = false;
  // These say which view was handed over last.
  #version = 0;
  #cursor = "";
  // These are the events that have been handed over, each in brief, from just after `#start`.
  /** @type {string[]} */
  #history = [];
  #start = 0;

  /**
   * @param {Referee} referee
   * @param {string} id
   * @param {string} token
   */
  constructor(referee, id, token) {
    this.#referee = referee;
    this.id = id.trim();
    this.token = token;
  }

  /**
   * Hands the listener the view, and then each later view with its events, through any break. It
   * ends at the signal, and throws a `Refusal` if the token is revoked or the game is gone.
   * @param {Listener} listener
   * @param {object} [options]
   * @param {AbortSignal} [options.signal] This also stops the retries of calls that are under way.
   * @param {View} [options.from] Go on from this view, which is not handed over again.
   * @param {number} [options.heartbeat] A stream that misses three of these seconds is replaced.
   * @param {() => boolean} [options.mayStream] While this is false, the game is polled instead.
   */
  async follow(listener, { signal, from, heartbeat = 5, mayStream = () => true } = {}) {
    if (this.#listener) throw new Error("This game is being followed already.");
    [this.#listener, this.#signal] = [listener, signal];
    const hangUp = () => this.#stream?.abort();
    signal?.addEventListener("abort", hangUp);
    try {
      /** @type {View} */
      const first = from ?? (await this.call("GET", ""));
      [this.#start, this.#version, this.#cursor] = [first.version, first.version, first.cursor];
      this.#history = [];
      if (!from) listener(first, [], false);
      while (!signal?.aborted) {
        if (mayStream()) await this.#readStream(heartbeat, mayStream);
        else await pause(POLL);
        await this.#catchUp();
        this.#referee.report(this, false);
      }
    } catch (error) {
      if (error !== signal?.reason) throw error;
    } finally {
      signal?.removeEventListener("abort", hangUp);
      this.#referee.report(this, false);
      this.#listener = this.#signal = undefined;
      [this.#version, this.#cursor] = [0, ""];
    }
  }

  /** Hands the view over again, as is needed after a change of the referee's `language`. */
  refresh() {
    this.#wantsTheViewAgain = true;
    this.#stream?.abort();
  }

  /**
   * Makes one move, or throws a `Refusal`. The move counts only for the turn that was seen.
   * @param {string} move
   * @param {number} [version] The version that the player saw. By default it is the last view's.
   */
  async play(move, version = this.#version) {
    if (!version) throw new Error("Follow the game first, or give the version that was seen.");
    /** @type {Schemas["PlayRequest"]} */
    const body = { move, expected_version: version };
    await this.#write("/plays", body);
  }

  /** @param {Schemas["DealRequest"]} [body] */
  deal(body = {}) {
    return this.#write("/rounds", body);
  }

  /** @param {Schemas["ResignationRequest"]} [body] */
  resign(body = {}) {
    return this.#write("/resignation", body);
  }

  /**
   * Ends the seat's absence.
   * @param {Schemas["Seat"]} seat
   */
  comeBack(seat) {
    return this.#write(`/seats/${seat}/return`, {});
  }

  /** Returns the rematch, which is made if there is none yet. */
  async rematch() {
    /** @type {Schemas["Outcome"]} */
    const { game } = await this.call("POST", "/rematch");
    return this.#referee.join(game.rematch_id ?? "", this.token);
  }

  /**
   * Calls any route of this game, such as `GET /hint`.
   * @param {Method} method
   * @param {string} path
   * @param {Request} [request]
   */
  call(method, path, request = {}) {
    const defaults = { token: this.token, signal: this.#signal };
    return this.#referee.call(method, this.#path(path), { ...defaults, ...request });
  }

  /** @param {string} rest */
  #path(rest) {
    return `/v1/games/${encodeURIComponent(this.id)}${rest}`;
  }

  /**
   * Makes a write. Its events reach the listener from the stream, or else from its answer.
   * @param {string} path
   * @param {object} body
   */
  async #write(path, body) {
    const [cursor, isStreaming] = [this.#cursor, this.#isStreaming];
    // A rewind closes the stream. Without one, this refuses a write for a view that was undone.
    const checkCursor = async () => cursor && this.call("GET", `/events?limit=1&cursor=${cursor}`);
    if (!isStreaming) await checkCursor();
    const headers = isStreaming ? { Prefer: "return=minimal" } : undefined;
    // After a rewind, the version that a write names could come again for another turn.
    const beforeRetry = "expected_version" in body ? checkCursor : undefined;
    /** @type {Schemas["Outcome"] | null} */
    const outcome = await this.call("POST", path, { body, headers, beforeRetry });
    if (outcome && cursor && cursor === this.#cursor) {
      this.#handOver(outcome.game, outcome.events);
    }
  }

  /**
   * Hands the view over, if it is new and these events bridge the whole gap to it.
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #handOver(view, events, isRewound = false) {
    const fresh = events.filter(({ seq }) => seq > this.#version);
    const isWanted = fresh.length > 0 || isRewound || this.#wantsTheViewAgain;
    if (!isWanted || this.#version + fresh.length !== view.version) return;
    [this.#version, this.#cursor, this.#wantsTheViewAgain] = [view.version, view.cursor, false];
    for (const event of fresh) this.#history.push(inBrief(event));
    this.#listener?.(view, fresh, isRewound);
  }

  /** Reads all that has happened since the last view, or what is so now after a rewind. */
  async #catchUp() {
    const news = await this.#readFrom(this.#cursor);
    if (news) return this.#handOver(news.game, news.events);

    const sinceStart = await this.#readFrom(String(this.#start));
    /** @type {{ game: View, events: GameEvent[] }} */
    const { game, events } = sinceStart ?? { game: await this.call("GET", ""), events: [] };
    const firstNew = events.findIndex((event, place) => inBrief(event) !== this.#history[place]);
    this.#history.length = firstNew < 0 ? events.length : firstNew;
    this.#start = game.version - events.length;
    this.#version = this.#start + this.#history.length;
    this.#handOver(game, events, true);
  }

  /**
   * Returns the view with every event after the cursor, or null if that has been undone.
   * @param {string} cursor
   * @returns {Promise<{ game: View, events: GameEvent[] } | null>}
   */
  async #readFrom(cursor) {
    const events = [];
    try {
      for (;;) {
        /** @type {Schemas["EventPage"]} */
        const page = await this.call("GET", `/events?cursor=${cursor}`);
        events.push(...page.events);
        if (!page.has_more) return { game: page.game, events };
        cursor = page.cursor;
      }
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale_version") return null;
      throw error;
    }
  }

  /**
   * Hands over what the stream brings, until it ends, falls silent or is no longer wanted.
   * @param {number} heartbeat
   * @param {() => boolean} mayStream
   */
  async #readStream(heartbeat, mayStream) {
    const stream = (this.#stream = new AbortController());
    const path = this.#path(`/stream?views=true&heartbeat=${heartbeat}&cursor=${this.#cursor}`);
    const watch = () => setTimeout(() => stream.abort(), 3000 * heartbeat);
    let watchdog = watch();
    /** @type {GameEvent[]} */
    let events = [];
    let rest = POLL; // A stream that cannot even be opened is tried no more often than a poll.
    try {
      const response = await this.#referee.send(path, this.token, { signal: stream.signal });
      for await (const { event, data } of framesIn(response)) {
        if (!mayStream() || this.#signal?.aborted) return;
        clearTimeout(watchdog);
        [watchdog, this.#isStreaming, rest] = [watch(), true, 300];
        if (!event) events.push(JSON.parse(data));
        if (event !== "view") continue;
        this.#handOver(JSON.parse(data), events);
        events = events.filter(({ seq }) => seq > this.#version);
      }
    } finally {
      this.#isStreaming = false;
      clearTimeout(watchdog);
      stream.abort();
    }
    if (this.#wantsTheViewAgain || this.#signal?.aborted) return;
    this.#referee.report(this, true);
    await pause(rest + Math.random() * 400);
  }
}

/**
 * Tells an event from one that has taken its `seq` after a rewind, in any language.
 * @param {GameEvent} event
 */
const inBrief = ({ type, at }) => `${type} ${at}`;

/**
 * Yields each Server-Sent Event's fields by name, until the stream ends or breaks. `EventSource`
 * cannot send a header, so with it the token would have to go in the URL, which proxies log.
 * @param {Response | null} response
 * @returns {AsyncGenerator<Record<string, string>>}
 */
async function* framesIn(response) {
  if (!response?.ok || !response.body) return;
  const [chunks, decoder] = [response.body.getReader(), new TextDecoder()];
  let unfinished = "";
  for (;;) {
    const chunk = await chunks.read().catch(() => null);
    if (!chunk?.value) return;
    const frames = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = frames.pop() ?? "";
    for (const frame of frames) {
      yield Object.fromEntries(frame.split("\n").map((line) => line.split(/: (.*)/s, 2)));
    }
  }
}
