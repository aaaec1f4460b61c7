// A client of the Ristiklappi referee, for any runtime that has `fetch`. It sends each write until
// it is answered and so that it counts once, and hands over each event once and in order.
//
// This is one file with no imports, so that it can be served, downloaded or installed as it is. It
// must also run in React Native, which lacks `import.meta`, `crypto` and most of `AbortSignal`.
// `make openapi` writes client.d.ts from the API's document and from the types in these comments.

/** @import { Answer, BodyOf, ErrorCode, GameEvent, GamePath, Method } from "./client.js" */
/** @import { Move, Path, Schemas, Seat, View } from "./client.js" */

/**
 * @typedef {object} Retrying
 * @property {string} [key] The idempotency key. Give one only to repeat a request after a reload.
 * @property {AbortSignal} [signal] This ends the call. The request may still have been made.
 */

/**
 * @template [Body=unknown]
 * @typedef {Retrying & { token?: string, body?: Body, headers?: Record<string, string> }} Request
 */

/**
 * @callback Listener
 * @param {View} view
 * @param {GameEvent[]} events What has happened since the last view.
 * @param {boolean} isRewound A restore or a failover has undone events that were handed over. These
 *   events follow the last one that still stands.
 * @returns {unknown}
 */

/**
 * @typedef {object} Following
 * @property {AbortSignal} [signal] This also ends the game's calls, unless others follow it too.
 * @property {View | undefined} [from] Go on from this view, which is not handed over again.
 * @property {number} [heartbeat] A stream is replaced after three times this many silent seconds.
 * @property {() => boolean} [mayStream] While this is false, the game is polled instead.
 */

// These times are in milliseconds.
const PATIENCE = 6000; // A request is sent again if it has had no answer for this long.
const SLOW = 2000; // The connection is reported as lost if an answer takes this long.
const LONGEST_REST = 3000; // This is the longest wait between two tries of a request.
const POLL = 1500; // A game that may not hold a connection is read this often.
const STREAM_GRACE = 400; // Long polls begin when the stream has been behind for this long.
const LONGEST_STREAM_REST = 120_000; // A stream that never comes through is tried this seldom.

/** Says why the referee would not do something. Branch on `code`, and show `message`. */
export class Refusal extends Error {
  /** @param {Partial<Schemas["Problem"]> & { code: ErrorCode }} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "Refusal";
    /** @type {ErrorCode} */
    this.code = problem.code;
    this.status = problem.status;
    /** @type {Partial<Schemas["Problem"]>} */
    this.problem = problem;
  }
}

/** Reaches one service. */
export class Referee {
  #caller;

  /**
   * @param {string | URL} [url] In a page it may be a path. By default it is the service that this
   *   module came from.
   * @param {object} [options]
   * @param {string} [options.apiKey] It goes with every call that has no token.
   * @param {string} [options.language] The language of the text for players, such as `fi`.
   * @param {(isUp: boolean, cause?: Error) => void} [options.onConnection] Is told when the
   *   connection is lost, with the error that the last try met, and when it is back.
   */
  constructor(url = addressOfThisModule(), { apiKey, language, onConnection } = {}) {
    this.url = addressIn(String(url));
    this.apiKey = apiKey;
    this.language = language;
    this.#caller = new Caller(this, onConnection);
    bindMethods(this, Referee);
  }

  /** Returns the time by the server's clock, which deadlines go by, in milliseconds. */
  now() {
    return Date.now() + this.#caller.clockError;
  }

  /**
   * Creates a game. Store the tokens that come with it.
   * @param {Schemas["NewGame"]} [body]
   * @param {Retrying} [options]
   * @returns {Promise<Schemas["CreatedGame"]>}
   */
  create(body = {}, options = {}) {
    return this.#caller.call("POST", "/v1/games", { ...options, body, expects: "tokens" });
  }

  /**
   * Returns a game as the bearer of a token has it. Nothing is sent yet.
   * @param {string} id
   * @param {string} [token] Without one, the app whose `apiKey` was given is the host.
   */
  join(id, token) {
    return new Game(this.#caller, id, token);
  }

  /**
   * Claims a seat with its invite, and joins the game. Store the `token` of what this returns.
   * @param {string} id
   * @param {Seat} seat
   * @param {string} invite
   * @param {Schemas["ClaimRequest"] & Retrying} [options]
   */
  async claim(id, seat, invite, { name, ...options } = {}) {
    const request = { ...options, token: invite, body: { name }, expects: "token" };
    /** @type {Schemas["ClaimedSeat"]} */
    const claimed = await this.#caller.call("POST", `${pathOf(id)}/seats/${seat}/claim`, request);
    return /** @type {Game & { token: string }} */ (this.join(id, claimed.token));
  }

  /**
   * Returns the answer of any route, or throws a `Refusal`. It tries until it knows which.
   * @template {Method} M
   * @template {string} P
   * @param {M} method
   * @param {Path<M, P>} path
   * @param {Request<BodyOf<M, P>>} [request]
   * @returns {Promise<Answer<M, P>>}
   */
  call(method, path, request) {
    return this.#caller.call(method, path, request);
  }
}

/** Follows one game and makes its moves, with one token. `Referee.join` makes it. */
export class Game {
  /**
   * The latest view, or null before the first. It is the same object until the game changes.
   * @type {View | null}
   */
  view = null;
  #caller;
  /** @type {Set<Subscriber>} */
  #subscribers = new Set();
  /** @type {Feed | undefined} */
  #feed; // All the subscribers share this, and it runs only while there are any.

  /**
   * @internal
   * @param {Caller} caller
   * @param {string} id
   * @param {string} [token]
   */
  constructor(caller, id, token) {
    this.#caller = caller;
    this.id = id.trim();
    this.token = token;
    bindMethods(this, Game);
  }

  /**
   * Hands the listener the view, and then each later view with its events, through any break.
   * @param {Listener} listener
   * @param {(error: Error) => void} [onError] Gets what the listener throws. It also gets a
   *   `Refusal` if the token is revoked or the game is gone, and that ends the subscription.
   * @returns {() => void} This ends the subscription.
   */
  subscribe(listener, onError = console.error) {
    /** @type {Listener} */
    const guarded = (...news) => attempt(() => listener(...news), onError);
    return this.#add({ listener: guarded, onEnd: (error) => attempt(() => onError(error)) });
  }

  /**
   * Does what `subscribe` does, as a promise. It ends at the signal. It throws what the listener
   * throws, and a `Refusal` if the token is revoked or the game is gone.
   * @param {Listener} listener
   * @param {Following} [options]
   * @returns {Promise<void>}
   */
  follow(listener, options = {}) {
    const { signal } = options;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return resolve();
      /** @param {unknown} error */
      const onEnd = (error) => {
        reject(error);
        stop();
      };
      const stop = () => {
        signal?.removeEventListener("abort", stop);
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.#add({ ...options, listener, onEnd });
      signal?.addEventListener("abort", stop);
    });
  }

  /** Hands the view over again, as is needed after a change of the referee's `language`. */
  refresh() {
    this.#feed?.refresh();
  }

  /**
   * Makes one move, or throws a `Refusal`. The move counts only for the turn that was seen.
   * @param {Move} move
   * @param {number} [version] The version that the player saw. By default it is the last view's.
   * @param {Retrying} [options]
   */
  async play(move, version = this.view?.version, options = {}) {
    if (!version) throw new Error("Follow the game first, or give the version that was seen.");
    /** @type {Schemas["PlayRequest"]} */
    const body = { move, expected_version: version };
    await this.#write("/plays", body, options);
  }

  /**
   * @param {Schemas["DealRequest"]} [body]
   * @param {Retrying} [options]
   */
  deal(body = {}, options = {}) {
    return this.#write("/rounds", body, options);
  }

  /**
   * @param {Schemas["ResignationRequest"]} [body]
   * @param {Retrying} [options]
   */
  resign(body = {}, options = {}) {
    return this.#write("/resignation", body, options);
  }

  /**
   * Ends the seat's absence.
   * @param {Seat} seat
   * @param {Retrying} [options]
   */
  comeBack(seat, options = {}) {
    return this.#write(`/seats/${seat}/return`, {}, options);
  }

  /**
   * Returns the rematch, which is made if there is none yet.
   * @param {Retrying} [options]
   * @returns {Promise<Game>}
   */
  async rematch(options = {}) {
    /** @type {Schemas["Outcome"]} */
    const { game } = await this.#call("POST", "/rematch", { ...options, expects: "game" });
    return new Game(this.#caller, game.rematch_id ?? "", this.token);
  }

  /**
   * Calls any route of this game, such as `GET /hint`.
   * @template {Method} M
   * @template {string} P
   * @param {M} method
   * @param {Path<M, GamePath<P>, P>} path
   * @param {Request<BodyOf<M, GamePath<P>>>} [request]
   * @returns {Promise<Answer<M, GamePath<P>>>}
   */
  call(method, path, request) {
    return this.#call(method, path, request);
  }

  /**
   * @param {Method} method
   * @param {string} path
   * @param {Call} [request]
   */
  #call(method, path, { token = this.token, signal, ...request } = {}) {
    const [follower, ...others] = this.#subscribers;
    signal ??= others.length ? undefined : follower?.signal;
    return this.#caller.call(method, pathOf(this.id) + path, { ...request, token, signal });
  }

  /**
   * Makes a write. Its events reach the subscribers from the stream, or else from its answer.
   * @param {string} path
   * @param {{ expected_version?: number | null }} body
   * @param {Retrying} options
   */
  async #write(path, body, options) {
    const [feed, seen] = [this.#feed, this.view];
    const cursor = feed?.cursor || (seen?.version === body.expected_version && seen?.cursor);
    // A rewind closes the stream. Without one, this refuses a write for a view that was undone.
    const checkCursor = async () =>
      cursor && this.#call("GET", `/events?limit=1&cursor=${cursor}`, { signal: options.signal });
    const isStreaming = feed?.isStreaming;
    if (!isStreaming) await checkCursor();
    const headers = isStreaming ? { Prefer: "return=minimal" } : undefined;
    // After a rewind, the version that a write names could come again for another turn.
    const beforeRetry = "expected_version" in body ? checkCursor : undefined;
    const call = { ...options, body, headers, beforeRetry, expects: "game" };
    /** @type {Schemas["Outcome"] | null} */
    const outcome = await this.#call("POST", path, call);
    if (cursor) feed?.noteWrite(cursor, outcome);
  }

  /**
   * Adds a subscriber, and returns the function that removes it.
   * @param {Subscriber} subscriber
   */
  #add(subscriber) {
    if (subscriber.from && !this.#subscribers.size) this.#stopFeed();
    const feed = (this.#feed ??= this.#startFeed(subscriber.from));
    subscriber.hasTheView = subscriber.from?.cursor === feed.cursor;
    this.#subscribers.add(subscriber);
    soon(() => feed.cursor && !subscriber.hasTheView && this.#tell(subscriber, [], false));
    return () => {
      this.#subscribers.delete(subscriber);
      // React ends a subscription and begins the next in one go. The feed then runs on.
      soon(() => this.#subscribers.size || this.#stopFeed());
    };
  }

  /** @param {View} [from] */
  #startFeed(from) {
    const every = () => [...this.#subscribers];
    const feed = new Feed(this.#caller, this, {
      heartbeat: () => Math.min(...every().map(({ heartbeat = 5 }) => heartbeat), 30),
      mayStream: () => every().every(({ mayStream }) => mayStream?.() ?? true),
      onNews: (view, events, isRewound) => {
        // A new feed's first view may be the one that the last feed ended with.
        if (events.length || !isSame(view, this.view)) this.view = view;
        for (const subscriber of every()) this.#tell(subscriber, events, isRewound);
      },
    });
    this.view = from ?? this.view;
    feed.run(from).catch((error) => {
      if (feed !== this.#feed) return;
      const ended = every();
      this.#subscribers.clear();
      this.#stopFeed();
      for (const { onEnd } of ended) onEnd(error);
    });
    return feed;
  }

  #stopFeed() {
    this.#feed?.stop();
    this.#feed = undefined;
  }

  /**
   * Calls one listener. Its first view comes with no events, and what it throws ends only itself.
   * @param {Subscriber} subscriber
   * @param {GameEvent[]} events
   * @param {boolean} isRewound
   */
  #tell(subscriber, events, isRewound) {
    if (!this.view || !this.#subscribers.has(subscriber)) return;
    const { hasTheView, listener, onEnd } = subscriber;
    subscriber.hasTheView = true;
    try {
      listener(this.view, hasTheView ? [...events] : [], Boolean(hasTheView) && isRewound);
    } catch (error) {
      onEnd(error);
    }
  }
}

/**
 * @internal
 * @typedef {Following & { listener: Listener, onEnd(error: any): void, hasTheView?: boolean }} Subscriber
 */

/**
 * @internal
 * @typedef {{ heartbeat(): number, mayStream(): boolean, onNews: Listener }} FeedOptions
 */

/**
 * Brings a game's changes, from a stream while that keeps up and from polls while it does not.
 * Whatever brings news must have started from the latest cursor, so nothing comes twice.
 */
class Feed {
  cursor = ""; // This names the view that was handed over last.
  isStreaming = false;
  #caller;
  #game;
  #options;
  #version = 0;
  #viewAsText = "";
  // These are the events that have been handed over, each in brief, from just after `#start`.
  /** @type {string[]} */
  #history = [];
  #start = 0;
  #running = new AbortController();
  #stream = new AbortController();
  #spell = new AbortController(); // This ends, and is replaced, whenever `isStreaming` changes.

  /**
   * @param {Caller} caller
   * @param {Game} game
   * @param {FeedOptions} options
   */
  constructor(caller, game, options) {
    this.#caller = caller;
    this.#game = game;
    this.#options = options;
  }

  /**
   * Runs until it is stopped or refused, and then throws.
   * @param {View} [from]
   */
  async run(from) {
    const first = from ?? (await this.#readView(this.#running.signal));
    [this.#start, this.#version, this.cursor] = [first.version, first.version, first.cursor];
    if (from) this.#viewAsText = JSON.stringify(from);
    else this.#handOver(this.cursor, first, []);
    await pause(0, this.#running.signal); // By now the first subscriber's options can be read.
    await Promise.all([this.#keepStreaming(), this.#keepPolling()]);
  }

  stop() {
    for (const part of [this.#running, this.#stream, this.#spell]) part.abort();
  }

  /** Starts afresh, and hands over the view even if it has not changed. */
  refresh() {
    this.#viewAsText = "";
    this.#stream.abort();
    this.#beginSpell(false);
  }

  /**
   * Takes a write's answer. If it had none, the stream must show the write, or polls take over.
   * @param {string} cursor The write was made from this view.
   * @param {Schemas["Outcome"] | null} outcome
   */
  noteWrite(cursor, outcome) {
    if (outcome) this.#handOver(cursor, outcome.game, outcome.events);
    else if (cursor === this.cursor && this.isStreaming) this.#beginSpell(false);
  }

  /** @param {boolean} isStreaming */
  #beginSpell(isStreaming) {
    this.#spell.abort();
    [this.#spell, this.isStreaming] = [new AbortController(), isStreaming];
  }

  /**
   * Hands the view over, if it is new and these events bridge the whole gap to it.
   * @param {string} cursor The events follow this one.
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #handOver(cursor, view, events, isRewound = false) {
    if (this.#running.signal.aborted || cursor !== this.cursor) return;
    const asText = JSON.stringify(view);
    const isNew = isRewound || asText !== this.#viewAsText;
    if (!isNew || this.#version + events.length !== view.version) return;
    [this.#version, this.cursor, this.#viewAsText] = [view.version, view.cursor, asText];
    for (const event of events) this.#history.push(inBrief(event));
    this.#options.onNews(view, events, isRewound);
  }

  async #keepPolling() {
    for (;;) {
      throwIfAborted(this.#running.signal);
      const { signal } = this.#spell;
      try {
        await pause(this.isStreaming ? LONGEST_STREAM_REST : STREAM_GRACE, signal);
        if (!this.isStreaming) await this.#pollUntil(signal);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #pollUntil(signal) {
    // The first poll does not wait, so that it soon finds out if the service is out of reach.
    for (let isFirst = true; ; isFirst = false) {
      const [cursor, began, mayWait] = [this.cursor, Date.now(), this.#options.mayStream()];
      const wait = mayWait && !isFirst ? Math.min(3 * this.#options.heartbeat(), 25) : 0;
      await this.#poll(wait, signal).catch((error) => {
        // A server that has no room for one more waiting reader still answers at once.
        if (error.code !== "too_many_streams") throw error;
        return this.#poll(0, signal);
      });
      // A long poll that comes back early with nothing, as the mock's does, must not make us spin.
      const period = !mayWait ? POLL : wait && cursor === this.cursor ? POLL / 2 : 0;
      await pause(Math.min(period, began + period - Date.now()), signal);
    }
  }

  /**
   * Hands over all that has happened since the last view, or what is so now after a rewind.
   * @param {number} wait
   * @param {AbortSignal} signal
   */
  async #poll(wait, signal) {
    const cursor = this.cursor;
    const news = await this.#readFrom(cursor, wait, signal);
    if (news) return this.#handOver(cursor, news.game, news.events);

    const sinceStart = await this.#readFrom(String(this.#start), 0, signal);
    const { game, events } = sinceStart ?? { game: await this.#readView(signal), events: [] };
    const firstNew = events.findIndex((event, place) => inBrief(event) !== this.#history[place]);
    this.#history.length = firstNew < 0 ? events.length : firstNew;
    this.#start = game.version - events.length;
    this.#version = this.#start + this.#history.length;
    this.#stream.abort();
    this.#handOver(this.cursor, game, events.slice(this.#history.length), true);
  }

  /**
   * Returns the view with every event after the cursor, or null if that has been undone.
   * @param {string} cursor
   * @param {number} wait
   * @param {AbortSignal} signal
   * @returns {Promise<{ game: View, events: GameEvent[] } | null>}
   */
  async #readFrom(cursor, wait, signal) {
    const events = [];
    try {
      for (;;) {
        /** @type {Schemas["EventPage"]} */
        const page = await this.#read(`/events?cursor=${cursor}&wait=${wait}`, signal);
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
   * @param {AbortSignal} signal
   * @returns {Promise<View>}
   */
  #readView(signal) {
    return this.#read("", signal);
  }

  /**
   * @param {string} path
   * @param {AbortSignal} signal
   */
  #read(path, signal) {
    const { id, token } = this.#game;
    return this.#caller.call("GET", pathOf(id) + path, { token, signal, expects: "cursor" });
  }

  /** Opens one stream after another. Why one fails does not matter, as the polls find that out. */
  async #keepStreaming() {
    const { signal } = this.#running;
    for (let rest = 0; ;) {
      throwIfAborted(signal);
      const mayStream = this.#options.mayStream();
      const hasWorked = mayStream && (await this.#readStream());
      rest = hasWorked ? 200 : mayStream ? Math.min(2 * rest + 500, LONGEST_STREAM_REST) : POLL;
      await pause(rest * (1 + Math.random()), signal);
    }
  }

  /** Reads a stream until it ends, falls behind or is not wanted. Returns whether it ever kept up. */
  async #readStream() {
    const stream = (this.#stream = new AbortController());
    const { id, token } = this.#game;
    const heartbeat = this.#options.heartbeat();
    const query = `views=true&compress=true&heartbeat=${heartbeat}&cursor=${this.cursor}`;
    const batch = new Batch(this.cursor);
    let watchdog = setTimeout(() => stream.abort(), PATIENCE);
    let hasWorked = false;

    /** @type {OnFrames} */
    const onFrames = (frames, isCutShort) => {
      if (!this.#options.mayStream()) stream.abort();
      if (stream.signal.aborted) return;
      for (const { id: cursor, event: name, data } of frames) {
        if (cursor) batch.add(cursor, JSON.parse(data));
        if (name !== "view") continue;
        const [view, events] = [JSON.parse(data), batch.eventsAfter(this.cursor)];
        // We have had a later view, so something holds this stream up, however whole it looks now.
        if (view.version < this.#version) return stream.abort();
        if (events) this.#handOver(this.cursor, view, events);
      }
      // A proxy that buffers passes on what fills its buffer, which mostly ends inside a frame.
      const keepsUp = !isCutShort && batch.end === this.cursor;
      if (keepsUp !== this.isStreaming) this.#beginSpell(keepsUp);
      if (!keepsUp) return;
      clearTimeout(watchdog);
      [watchdog, hasWorked] = [setTimeout(() => stream.abort(), 3000 * heartbeat), true];
    };

    const opening = this.#caller.send(`${pathOf(id)}/stream?${query}`, token, stream.signal);
    const reading = opening.then((response) => readFrames(response, onFrames));
    await unlessAborted(reading, stream.signal).catch(() => {});
    clearTimeout(watchdog);
    stream.abort();
    if (this.isStreaming) this.#beginSpell(false);
    return hasWorked;
  }
}

/** Holds the events that a stream has brought, until a view comes that they lead to. */
class Batch {
  #cursors;
  /** @type {GameEvent[]} */
  #events = [];

  /** @param {string} cursor The stream starts after this one. */
  constructor(cursor) {
    this.#cursors = [cursor];
    this.end = cursor;
  }

  /**
   * @param {string} cursor
   * @param {GameEvent} event
   */
  add(cursor, event) {
    this.#cursors.push((this.end = cursor));
    this.#events.push(event);
  }

  /**
   * Forgets the events up to the cursor, and returns the rest, or null if it has not come that way.
   * @param {string} cursor
   */
  eventsAfter(cursor) {
    const place = this.#cursors.indexOf(cursor);
    if (place < 0) return null;
    [this.#cursors, this.#events] = [this.#cursors.slice(place), this.#events.slice(place)];
    return [...this.#events];
  }
}

/**
 * @internal
 * @typedef {(frames: Record<string, string>[], isCutShort: boolean) => void} OnFrames
 */

/**
 * Reads Server-Sent Events, each as its fields by name, until the stream ends. `EventSource` cannot
 * send a header, so with it the token would have to go in the URL, which proxies log.
 * @param {Response} response
 * @param {OnFrames} onFrames
 */
async function readFrames(response, onFrames) {
  if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) return;
  if (!response.body) return;
  const [chunks, decoder] = [response.body.getReader(), new TextDecoder()];
  /** @param {string} frame */
  const fieldsOf = (frame) =>
    Object.fromEntries(frame.split("\n").map((line) => line.split(/: ([^]*)/, 2)));
  let unfinished = "";
  for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
    const frames = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = frames.pop() ?? "";
    onFrames(frames.map(fieldsOf), unfinished !== "");
  }
}

/**
 * Tells an event from one that has taken its `seq` after a rewind, in any language.
 * @param {GameEvent} event
 */
const inBrief = ({ type, at }) => `${type} ${at}`;

/**
 * @internal
 * @typedef {Request & { expects?: string, beforeRetry?: () => Promise<unknown> }} Call `expects`
 *   names a field of the answer, by which some other service's JSON is told from the referee's.
 */

/** The referee has answered at each of these addresses. */
const knownAddresses = new Set();
const WAIT = /([?&]wait=)([^&]*)/;

/** Sends a `Referee`'s requests until they are answered, and says when the connection is lost. */
class Caller {
  clockError = 0; // The server's clock is ahead of ours by this many milliseconds.
  #failing = new Set();
  #referee;
  #onConnection;

  /**
   * @param {Referee} referee
   * @param {(isUp: boolean, cause?: Error) => void} [onConnection]
   */
  constructor(referee, onConnection) {
    this.#referee = referee;
    this.#onConnection = onConnection;
  }

  /**
   * @param {Method} method
   * @param {string} path
   * @param {Call} [call]
   * @returns {Promise<any>}
   */
  async call(method, path, { token, body, key, signal, headers, expects, beforeRetry } = {}) {
    const { url } = this.#referee;
    if (!path.startsWith("/")) throw new TypeError(`The path "${path}" must begin with a slash.`);
    if (!isWhole(url))
      throw new TypeError(`Outside a page, give a whole URL in place of "${url}".`);
    const ofAWrite = method !== "GET" && {
      "Content-Type": "application/json",
      "Idempotency-Key": key ?? keyFor(method, path),
    };
    const request = { method, headers: { ...ofAWrite, ...headers }, body: JSON.stringify(body) };
    const mayBeEmpty = method === "DELETE" || new Headers(headers).has("Prefer");
    let mayHaveLanded = false;
    try {
      for (let tries = 1; ; tries++) {
        throwIfAborted(signal);
        const reply = await this.#try(path, token, request, signal);
        throwIfAborted(signal);
        const outcome =
          reply instanceof Error ? reply : outcomeOf(reply, path, mayBeEmpty, expects);
        if (!(outcome instanceof Error)) {
          knownAddresses.add(url);
          return outcome.answer;
        }
        if (outcome instanceof Refusal) {
          const isReferees = outcome.code !== "not_the_referee";
          if (isReferees) knownAddresses.add(url);
          // Where the referee has answered before, any other answer is a proxy's passing trouble.
          const counts = isReferees || !(knownAddresses.has(url) || mayHaveLanded);
          if (counts && isFinal(outcome.status ?? 0, isReferees)) throw outcome;
        }
        mayHaveLanded = method !== "GET";
        this.#report(request, outcome);
        const asked = reply instanceof Error ? 0 : 1000 * Number(reply.headers.get("Retry-After"));
        const rest = Math.min(Math.max(tries * 300, asked || 0), LONGEST_REST);
        await pause(rest * (1 + Math.random() / 4), signal); // Clients must not all return at once.
        await beforeRetry?.();
        // A long poll that waited again could not tell us that the connection is back.
        path = path.replace(WAIT, (_, name) => `${name}0`);
      }
    } finally {
      this.#report(request);
    }
  }

  /**
   * Sends one request. A bad header throws at once, while the network's failures are rejections.
   * @param {string} path
   * @param {string | undefined} token
   * @param {AbortSignal} signal
   * @param {RequestInit} [request]
   */
  send(path, token, signal, request = {}) {
    const { url, apiKey, language } = this.#referee;
    const headers = new Headers(request.headers);
    if (token) headers.set("Authorization", `Bearer ${token.trim()}`);
    // A token that is empty or null is a mistake, and must not give its bearer the app's rights.
    if (apiKey && token === undefined) headers.set("X-API-Key", apiKey.trim());
    if (language) headers.set("Accept-Language", language);
    return fetch(url + path, { ...request, headers, signal });
  }

  /**
   * Makes one try, and returns the whole reply, or the error that kept it from coming.
   * @param {string} path
   * @param {string | undefined} token
   * @param {RequestInit} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply | Error>}
   */
  async #try(path, token, request, signal) {
    const cutOff = new AbortController();
    const abort = () => cutOff.abort();
    const wait = 1000 * Math.min(Math.max(Number(WAIT.exec(path)?.[2]) || 0, 0), 3600);
    // A browser's cache would queue a long poll behind another seat's that has the same URL.
    const sent = wait ? { ...request, cache: /** @type {const} */ ("no-store") } : request;
    const sending = this.send(path, token, cutOff.signal, sent);
    const silence = () => new Error(`${this.#referee.url} has not answered in time.`);
    const slow = setTimeout(() => this.#report(request, silence()), wait + SLOW);
    const late = setTimeout(abort, wait + PATIENCE);
    signal?.addEventListener("abort", abort);
    try {
      const response = await unlessAborted(sending, cutOff.signal);
      const { status, headers } = response;
      // The header has whole seconds, so a small difference is no reason to doubt our own clock.
      const error = Date.parse(headers.get("Date") ?? "") + 500 - Date.now();
      if (response.ok && error) this.clockError = Math.abs(error) > 2000 ? error : 0;
      const text = await unlessAborted(response.text(), cutOff.signal);
      return { url: this.#referee.url + path, status, headers, text };
    } catch (error) {
      if (cutOff.signal.aborted) return silence();
      return error instanceof Error ? error : new Error(String(error));
    } finally {
      clearTimeout(slow);
      clearTimeout(late);
      signal?.removeEventListener("abort", abort);
    }
  }

  /**
   * Notes why a request is failing, or that it no longer is. The connection is up while none is.
   * @param {object} request
   * @param {Error} [cause]
   */
  #report(request, cause) {
    const wasUp = !this.#failing.size;
    this.#failing[cause ? "add" : "delete"](request);
    if (wasUp === !this.#failing.size) return;
    attempt(() => this.#onConnection?.(!wasUp, cause));
    const { url } = this.#referee;
    if (cause && !this.#onConnection && !knownAddresses.has(url)) {
      console.warn(`No referee has answered at ${url} yet. The client goes on trying.`, cause);
    }
  }
}

/**
 * @internal
 * @typedef {{ url: string, status: number, headers: Headers, text: string }} Reply
 */

/**
 * Returns the referee's answer or its refusal, or else a refusal that says that it was not the one.
 * @param {Reply} reply
 * @param {string} path
 * @param {boolean} mayBeEmpty
 * @param {string} [expects]
 * @returns {{ answer: unknown } | Refusal}
 */
function outcomeOf({ url, status, headers, text }, path, mayBeEmpty, expects) {
  const json = parsed(text);
  if (status >= 400 && /^urn:ristiklappi:/.test(json?.type)) return new Refusal(json);
  if (status < 300 && json && (!expects || json[expects])) return { answer: json };
  if (status === 204 && mayBeEmpty) return { answer: null };
  const isFile = !path.startsWith("/v1/") && headers.has("X-Request-Id");
  if (status < 300 && isFile) return { answer: text };
  const what = `status ${status} and ${headers.get("Content-Type") ?? "no content type"}`;
  const detail = `Something other than the referee answered at ${url}, with ${what}.`;
  return new Refusal({ code: "not_the_referee", status, detail });
}

/**
 * Returns whether a refusal would come again. The referee's own 429 is left to the caller, who may
 * have a minute to wait.
 * @param {number} status
 * @param {boolean} isReferees
 */
const isFinal = (status, isReferees) =>
  status < 500 && status !== 408 && (status !== 429 || isReferees);

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {string} id */
const pathOf = (id) => `/v1/games/${encodeURIComponent(id.trim())}`;

/** @param {string} url */
const isWhole = (url) => /^https?:\/\/[^/]/i.test(url);

/**
 * Returns the service's address with no final slash. A path stays as it is where there is no page,
 * because a framework may run a page's modules on its server too.
 * @param {string} given
 */
function addressIn(given) {
  let url = given.trim();
  const isPath = /^([./]|$)/.test(url);
  if (!isPath && !isWhole(url)) throw new TypeError("Give the referee's http or https URL.");
  if (isPath && isWhole(globalThis.location?.href)) url = new URL(url || "/", location.href).href;
  return url.replace(/\/*([?#].*)?$/, "");
}

/** A stack trace names this file. `import.meta` would too, but React Native cannot compile that. */
function addressOfThisModule() {
  return /(https?:\/\/\S+)\/client\.js/.exec(new Error().stack ?? "")?.[1] ?? "unknown";
}

/**
 * Returns a key for a write. Whoever guesses the key of a write that issues a token can ask for that
 * token again, so only the other writes can do without a secure source.
 * @param {Method} method
 * @param {string} path
 */
function keyFor(method, path) {
  const issuesToken =
    method === "PUT" || /^\/v1\/games(\/[^/]+\/seats\/\w+\/claim)?(\?|$)/.test(path);
  return issuesToken || isSecure() ? newKey() : uuid(() => Math.floor(256 * Math.random()));
}

const isSecure = () => Boolean(globalThis.crypto?.getRandomValues);

/** Returns a version 4 UUID. `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export function newKey() {
  if (isSecure()) return uuid(() => crypto.getRandomValues(new Uint8Array(1))[0]);
  throw new Error(
    "This request's key guards a token, so it needs crypto.getRandomValues. In React Native, " +
      "install react-native-get-random-values, and import it before this client.",
  );
}

/** @param {() => number} randomByte */
const uuid = (randomByte) =>
  "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    (place === "x" ? randomByte() % 16 : 8 + (randomByte() % 4)).toString(16),
  );

/**
 * Waits, and throws as soon as the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export async function pause(milliseconds, signal) {
  let timer;
  const waking = new Promise((wake) => (timer = setTimeout(wake, Math.max(milliseconds, 0))));
  try {
    await unlessAborted(waking, signal);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Waits for the promise, but throws as soon as the signal aborts. Even `fetch` needs this, as Node's
 * can hang for good in a compressed answer that has been cut short.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(reasonOf(signal));
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).then(() => signal?.removeEventListener("abort", abort));
  });
}

/** @param {AbortSignal} [signal] */
function throwIfAborted(signal) {
  if (signal?.aborted) throw reasonOf(signal);
}

/** @param {AbortSignal} [signal] React Native's has no `reason`. */
const reasonOf = (signal) =>
  signal?.reason ?? Object.assign(new Error("The call was aborted."), { name: "AbortError" });

/** @param {() => unknown} step It runs as soon as the running code has returned. */
const soon = (step) => void Promise.resolve().then(step);

/**
 * Calls the user's code, so that neither a throw nor a rejection of it can disturb the client.
 * @param {() => unknown} step
 * @param {(error: any) => void} [onError]
 */
function attempt(step, onError) {
  new Promise((resolve) => resolve(step())).catch(onError).catch(console.error);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Makes the methods work apart from their object, as React calls `subscribe`, and through a proxy,
 * such as Vue puts around whatever it holds. Private fields allow neither.
 * @param {any} object
 * @param {Function} type
 */
function bindMethods(object, type) {
  for (const name of Object.getOwnPropertyNames(type.prototype)) {
    if (name === "constructor") continue;
    const value = object[name].bind(object);
    Object.defineProperty(object, name, { value, writable: true, configurable: true });
  }
}
