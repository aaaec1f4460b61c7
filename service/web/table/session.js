// Runs one browser's place at one game: it follows the game, and sends what the player asks for.
import { Refusal, call } from "../lib/api.js";
import { notify } from "../lib/dom.js";
import { follow } from "../lib/following.js";
import { drawGame } from "./game-screen.js";
import { say } from "../words/language.js";
import { News } from "./news.js";
import { forget, goTo, remember, showAddress } from "../lib/places.js";
import { Playback } from "./playback.js";
import { levelAt, playsAlone } from "../lib/seats.js";
import { openPlace } from "../lib/secrets.js";
import { showTrouble } from "../lobby/trouble.js";

const TICK = 500; // The table is drawn this often, for the clock and for news that has grown old.
// These refusals mean that another player or the clock got there first. The events will show it.
const OVERTAKEN = [
  "stale_version",
  "not_your_turn",
  "seat_away",
  "round_in_progress",
  "game_finished",
];

export class Session {
  news = new News();
  sent = null; // A move is kept here while it is on its way to the server.
  // This holds what is known of the turn at `version`: the moves that the referee would refuse, the
  // refused move that the player has asked about, and the hint.
  advice = {};
  #playback;
  #isLeaving = false;
  #inviteChecks = 0;
  #ended = new AbortController();

  constructor(place, game, signal) {
    this.place = place;
    this.#playback = new Playback(game, this);
    signal.addEventListener("abort", () => this.#ended.abort());
  }

  get game() {
    return this.#playback.game;
  }

  get cursor() {
    return this.#playback.cursor;
  }

  async begin() {
    const ticking = setInterval(() => this.draw(), TICK);
    this.#ended.signal.addEventListener("abort", () => clearInterval(ticking));
    this.draw();
    follow(this, this.#ended.signal).catch((error) => this.#end(error));
    // Friends may not have come to the table yet, so with them somebody must ask for the deal.
    const { round, winner, seats_may } = this.game;
    if (playsAlone(this.game) && !round && !winner && seats_may.includes("deal")) {
      await this.deal().catch((error) => error instanceof Refusal && notify(error.message));
    }
  }

  call(method, path, body, token = this.place.token) {
    return call(method, `/v1/games/${this.place.id}${path}`, { token, body });
  }

  deal = () => {
    this.#playback.dismissResult();
    return this.#write("/rounds");
  };

  resign = () => this.#write("/resignation");

  comeBack = () => this.#write(`/seats/${this.place.seat}/return`);

  play = async (move) => {
    if (this.sent) return;
    this.sent = move;
    this.draw();
    try {
      await this.#write("/plays", { move, expected_version: this.game.version });
    } finally {
      if (this.sent === move) this.sent = null;
      this.draw();
    }
  };

  askAbout = (move) => this.#advise(this.game.version, { askedAbout: move });

  askForHint = async () => {
    const hint = await this.call("GET", "/hint").catch(unlessOvertaken);
    if (hint) this.#advise(hint.version, { hint, askedAbout: null });
  };

  rematch = async () => {
    const id = this.game.rematch_id ?? (await this.call("POST", "/rematch")).game.rematch_id;
    try {
      goTo((await openPlace(id, [{ ...this.place, isSecondTry: false }])).place);
    } catch (error) {
      this.#end(error);
    }
  };

  /** The host gives a seat away. The answer lacks this seat's cards, so the stream tells of it. */
  async handOver(seat, kind) {
    const { id, token, host, name } = this.place;
    const details = { bot: host && { level: levelAt(this.game, this.place) }, token: { name } };
    const given = await this.call("PUT", `/seats/${seat}`, { kind, ...details[kind] }, host);
    if (given.token) return goTo({ ...this.place, token: given.token, seat }, { replace: true });
    if (!given.invite) return;
    remember({ id, token, seat: this.place.seat, invites: { [seat]: given.invite } });
    await this.#checkInvites();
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

  receive(batch) {
    this.#playback.receive(batch);
  }

  /** Starts afresh after a break in the events. */
  async resume() {
    const { place, game } = await this.#reopen();
    if (this.game.you && !game.you && place.host) notify(say.stillHost);
    this.place = place;
    this.#playback.jumpTo(game);
    this.draw();
  }

  notice(event) {
    this.news.add(event, this.game);
    if (event.card && event.seat === this.place.seat) this.sent = null;
    if (event.type === "seat_changed" && this.place.host) this.#checkInvites().catch(() => {});
  }

  draw() {
    if (this.#ended.signal.aborted) return;
    const { version, you } = this.game;
    if (this.advice.version !== version) {
      this.advice = { version, refused: [] };
      if (you?.legal_moves.length) this.#askForRefusals().catch(() => {});
    }
    drawGame(this);
  }

  async #write(path, body) {
    const outcome = await this.call("POST", path, body).catch(unlessOvertaken);
    if (outcome) this.receive(outcome);
  }

  async #askForRefusals() {
    const { version, refused } = await this.call("GET", "/legal-moves");
    this.#advise(version, { refused });
  }

  #advise(version, advice) {
    if (version === this.advice.version) Object.assign(this.advice, advice);
    this.draw();
  }

  /** Another device may have replaced an invite, and a dead one must not be offered. */
  async #checkInvites() {
    const check = ++this.#inviteChecks;
    const { place } = await this.#reopen();
    if (check === this.#inviteChecks) this.place.invites = place.invites;
    this.draw();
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
    showTrouble(this.#isLeaving ? { code: "left" } : error);
  }
}

/** A token that has been revoked closes the stream too, which then says what happened. */
function unlessOvertaken(error) {
  if (!OVERTAKEN.includes(error.code) && error.status !== 401) throw error;
}
