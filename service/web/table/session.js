// Runs one browser's place at one game: it follows the game, and sends what the player asks for.
import { Refusal } from "../client.js";
import { call, referee } from "../lib/api.js";
import { noteView } from "./clocks.js";
import { inWords, keepDrawn, notify } from "../lib/dom.js";
import { drawGame } from "./game-screen.js";
import { noteGoalIsKnown } from "./goal.js";
import { say } from "../words/language.js";
import { News } from "./news.js";
import { forget, goTo, remember, showAddress } from "../lib/places.js";
import { Playback } from "./playback.js";
import { timeLeftInPause } from "./seat-clock.js";
import { isOver, levelAt, playsAlone } from "../lib/seats.js";
import { openPlace } from "../lib/secrets.js";
import { keepAStream, mayStream } from "../lib/streams.js";
import { lossOf, showTrouble } from "../lobby/trouble.js";

const HEARTBEAT_SECONDS = 2;
const TICK = 500; // The table is drawn this often, for the clock and for news that has grown old.
const EVENTS_OF_A_PAUSE = 50; // The start of a paused turn is looked for this far back.
const OVERDUE = 3000; // By this many milliseconds after a deadline, the clock should have moved.
// These refusals mean that another player or the clock got there first. The events will show it.
const OVERTAKEN = [
  "stale_version",
  "not_your_turn",
  "seat_away",
  "round_in_progress",
  "game_paused",
  "game_finished",
];

export class Session {
  news = new News();
  sent = null; // A move is kept here while it is on its way to the server.
  // This holds what is known of the turn at `version`: the moves that the referee would refuse, the
  // refused move that the player has asked about, the hint, and the time that is left in a pause.
  advice = {};
  #playback;
  #client;
  #language = referee.language;
  #isLeaving = false;
  #linkChecks = 0;
  #followed = null; // This is the place whose token the game is being followed with.
  #askedAt = 0;
  #ended = new AbortController();

  constructor(place, game, signal) {
    this.place = place;
    this.#playback = new Playback(game, this);
    signal.addEventListener("abort", () => this.#ended.abort());
  }

  get game() {
    return this.#playback.game;
  }

  async begin() {
    const ticking = setInterval(() => {
      this.draw();
      this.#askWhyOverdue();
    }, TICK);
    this.#ended.signal.addEventListener("abort", () => clearInterval(ticking));
    this.#follow().catch((error) => this.#end(error));
    keepDrawn(() => {
      this.draw();
      this.#translate();
    });
    // Friends may not have come to the table yet, so with them somebody must ask for the deal.
    const { round, paused, seats_may } = this.game;
    if (
      playsAlone(this.game) &&
      !round &&
      !paused &&
      !isOver(this.game) &&
      seats_may.includes("deal")
    ) {
      await this.deal().catch((error) => error instanceof Refusal && notify(inWords(error)));
    }
  }

  call(method, path, body, token = this.place.token) {
    return call(method, `/v1/games/${this.place.id}${path}`, { token, body });
  }

  deal = () => {
    this.#playback.dismissResult();
    return this.#client.deal().catch(unlessOvertaken);
  };

  resign = () => this.#client.resign().catch(unlessOvertaken);

  comeBack = () => this.#client.comeBack(this.place.seat).catch(unlessOvertaken);

  /** The host pauses or resumes. The answer lacks this seat's cards, so the stream tells of it. */
  setPaused = (isPaused) =>
    this.call("POST", isPaused ? "/pause" : "/resume", {}, this.place.host).catch(unlessOvertaken);

  /** Goes on with a game that is waiting after a restore. */
  goOn = () => (this.game.you ? this.comeBack() : this.setPaused(false));

  play = async (move) => {
    if (this.sent) return;
    this.sent = move;
    this.draw();
    try {
      // The move stays marked as sent until its card is shown.
      await this.#client.play(move, this.game.version);
    } catch (error) {
      this.sent = null;
      this.draw();
      unlessOvertaken(error);
    }
  };

  askAbout = (move) => this.#advise(this.game.version, { askedAbout: move, hint: null });

  askForHint = async () => {
    const hint = await this.call("GET", "/hint").catch(unlessOvertaken);
    if (hint) this.#advise(hint.version, { hint, askedAbout: null });
  };

  rematch = async () => {
    const id = this.game.rematch_id ?? (await this.#client.rematch()).id;
    try {
      goTo((await openPlace(id, [{ ...this.place, isSecondTry: false }])).place);
    } catch (error) {
      this.#end(error);
    }
  };

  /** The host gives a seat away, and the stream tells of it. */
  async handOver(seat, kind) {
    const { host, name } = this.place;
    const details = { bot: host && { level: levelAt(this.game, this.place) }, token: { name } };
    const given = await this.call("PUT", `/seats/${seat}`, { kind, ...details[kind] }, host);
    if (given.token) return goTo({ ...this.place, token: given.token, seat }, { replace: true });
    if (given.invite) await this.#keepLinks({ invites: { [seat]: given.invite } });
  }

  /** Replaces a lost invite. Unlike a handover, this keeps the name that the seat was given. */
  async replaceInvite(seat) {
    const { invite } = await this.call("PUT", `/tokens/${seat}`, undefined, this.place.host);
    // If somebody has just claimed the seat, the answer has a token, and an invite is still wanted.
    if (invite) await this.#keepLinks({ invites: { [seat]: invite } });
    else await this.handOver(seat, "invite");
  }

  async replaceSpectatorLink() {
    const { token } = await this.call("PUT", "/tokens/spectator", undefined, this.place.host);
    await this.#keepLinks({ spectator: token });
  }

  /** Another device may have replaced a link, and a dead one must not be offered. */
  async checkLinks() {
    const check = ++this.#linkChecks;
    const { invites, spectator } = (await this.#reopen()).place;
    if (check === this.#linkChecks) Object.assign(this.place, { invites, spectator });
    this.draw();
  }

  async leave() {
    // A host stays at the table. Anybody else's token now stops working, and that ends the session.
    this.#isLeaving = !this.place.host;
    try {
      await this.handOver(this.place.seat, "bot");
    } catch (error) {
      if (error.status === 401) return;
      this.#isLeaving = false;
      throw error;
    }
  }

  notice(event) {
    this.news.add(event, this.game);
    if (event.card && event.seat === this.place.seat) this.sent = null;
    if (event.type === "seat_changed" && this.place.host) this.checkLinks().catch(() => {});
    if (event.type === "round_finished" && this.game.you) noteGoalIsKnown();
  }

  draw() {
    if (this.#ended.signal.aborted) return;
    const { version, you, paused, waiting, round, turn_seconds } = this.game;
    if (this.advice.version !== version) {
      this.advice = { version, refused: [] };
      if (you?.legal_moves.length) this.#askForRefusals().catch(() => {});
      if (paused && !waiting && turn_seconds && round?.turn) this.#askForTimeLeft().catch(() => {});
    }
    drawGame(this);
    if (this.#followed) noteView(this.#followed, this.game);
  }

  /** Follows the game. If the token is revoked, it goes on with another of the place's secrets. */
  async #follow() {
    const { signal } = this.#ended;
    keepAStream(signal);
    while (!signal.aborted) {
      const { id, token } = this.place;
      const place = { ...this.place, isTimed: Boolean(this.game.turn_seconds) };
      const options = { signal, from: this.game, heartbeat: HEARTBEAT_SECONDS, mayStream };
      const receive = (view, events, isRewound) => {
        if (isRewound) this.#jumpTo(view);
        else this.#playback.receive(view, events);
      };
      remember({ ...place, visitedAt: Date.now() });
      this.#followed = place;
      this.#client = referee.join(id, token);
      try {
        await this.#client.follow(receive, options).finally(() => {
          this.#followed = null;
          noteView(place, null);
        });
      } catch (error) {
        if (error.status !== 401) throw error;
        await this.#changePlace();
      }
    }
  }

  async #changePlace() {
    const { place, game } = await this.#reopen();
    if (this.game.you && !game.you && place.host) notify(say.stillHost);
    this.place = place;
    this.#jumpTo(game);
  }

  #jumpTo(game) {
    [this.sent, this.advice] = [null, {}];
    this.#playback.jumpTo(game);
    this.draw();
  }

  /** A restore stops the clock and sends no event, so only a new view can tell of it. */
  #askWhyOverdue() {
    const deadline = Date.parse(this.game.round?.deadline);
    if (!(referee.now() > Math.max(deadline, this.#askedAt) + OVERDUE)) return;
    this.#askedAt = referee.now();
    this.#client.refresh();
  }

  /** Asks again for the server's words, if the language has changed. The old ones stay meanwhile. */
  #translate() {
    if (this.#language === referee.language) return;
    this.#language = referee.language;
    this.#client.refresh();
    if (this.advice.refused.length) this.#askForRefusals().catch(() => {});
    if (this.advice.hint) this.askForHint().catch(() => {});
  }

  async #askForRefusals() {
    const { version, refused } = await this.call("GET", "/legal-moves");
    this.#advise(version, { refused });
  }

  async #askForTimeLeft() {
    const { version } = this.game;
    const after = Math.max(0, version - EVENTS_OF_A_PAUSE);
    const { events } = await this.call("GET", `/events?after=${after}&limit=${version - after}`);
    this.#advise(version, { leftInPause: timeLeftInPause(events) });
  }

  #advise(version, advice) {
    if (version === this.advice.version) Object.assign(this.advice, advice);
    this.draw();
  }

  #keepLinks(links) {
    const { id, token, seat } = this.place;
    remember({ id, token, seat, ...links });
    return this.checkLinks();
  }

  /** A seat that another tab holds is left to that tab. */
  async #reopen() {
    this.#ended.signal.throwIfAborted();
    const { id, seat } = this.place;
    const opened = await openPlace(id, [this.place], (each) => [seat, null].includes(each.seat));
    showAddress(opened.place);
    return opened;
  }

  #end(error) {
    if (this.#ended.signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    this.#ended.abort();
    if (this.#isLeaving) forget(this.place);
    notify();
    if (this.#isLeaving) showTrouble({ code: "left" });
    else showTrouble(error.status === 401 ? { code: lossOf(this.place) } : error);
  }
}

/** A token that has been revoked closes the stream too, which then says what happened. */
function unlessOvertaken(error) {
  if (!OVERTAKEN.includes(error.code) && error.status !== 401) throw error;
}
