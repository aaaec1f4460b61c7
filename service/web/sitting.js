// One browser at one game: it paces the events, and sends what the player asks.
import { Refusal, call, pause } from "./api.js";
import { $, closeDialogs, notify, show } from "./dom.js";
import { apply, restAfter } from "./events.js";
import { follow } from "./following.js";
import { drawHand } from "./hand.js";
import { drawInterval } from "./interval.js";
import { say } from "./language.js";
import { drawMenu, openMenu } from "./menu.js";
import { newsAfter } from "./news.js";
import { goTo, look, remember } from "./places.js";
import { playsAlone } from "./seats.js";
import { drawTable } from "./table.js";
import { showTrouble } from "./trouble.js";

const BACKLOG_TO_HURRY = 30;
const CLOCK_TO_HURRY = 15;
const TIME_TO_READ_A_RESULT = 5000;
// Another player, or the clock, got there first. The events will show it.
const OVERTAKEN = ["stale_version", "not_your_turn", "round_in_progress", "game_finished"];

export class Sitting {
  refused = []; // The referee's reasons against the moves that are not legal now.
  hint = null;
  news = [];
  #waiting = [];
  #readingUntil = 0;
  #isTelling = false;
  #signal;

  constructor(place, game, signal) {
    Object.assign(this, { place, game, cursor: game.version });
    this.#signal = signal;
  }

  async begin() {
    show("table");
    $("#open-menu").onclick = () => openMenu(this);
    this.#draw();
    follow(this.place, this, this.#signal).catch((error) => this.#fail(error));
    // Friends may not have come to the table yet, so with them somebody must ask for the deal.
    const { round, winner, seats_may } = this.game;
    if (playsAlone(this.game) && !round && !winner && seats_may.includes("deal")) await this.deal();
  }

  deal = () => {
    this.#readingUntil = 0;
    return this.#write("POST", "/rounds");
  };
  resign = () => this.#write("POST", "/resignation");
  comeBack = () => this.#write("POST", `/seats/${this.place.seat}/return`);
  play = (move) => this.#write("POST", "/plays", { move, expected_version: this.game.version });

  askForHint = async () => {
    const hint = await this.call("GET", "/hint").catch(unlessOvertaken);
    if (hint?.version === this.game.version) this.hint = hint;
    drawHand(this);
  };

  rematch = async () => {
    const id = this.game.rematch_id ?? (await this.call("POST", "/rematch")).game.rematch_id;
    goTo({ ...this.place, id });
  };

  /** The stream tells of it, as the answer to the host lacks this seat's cards. */
  async handOver(seat, kind) {
    const { host, token: own, invites } = this.place;
    const { token, invite } = await this.call("PUT", `/seats/${seat}`, { kind }, host ?? own);
    if (token) return goTo({ ...this.place, token, seat }, { replace: true });
    if (!host) return location.assign("/#");
    remember(Object.assign(this.place, { invites: { ...invites, [seat]: invite } }));
    this.#draw();
  }

  call(method, path, body, token = this.place.token) {
    return call(method, `/v1/games/${this.place.id}${path}`, { token, body });
  }

  /** An event can come both in an answer and on the stream. Only the next in line counts. */
  receive = (event) => {
    if (event.seq !== this.cursor + 1) return;
    this.cursor = event.seq;
    this.#waiting.push(event);
    if (!this.#isTelling) this.#tell();
  };

  async resume() {
    const hadSeat = this.place.seat;
    this.game = await look(this.place);
    [this.cursor, this.#waiting] = [this.game.version, []];
    if (hadSeat && !this.place.seat) notify(say.stillHost);
    this.#draw();
  }

  async #write(method, path, body) {
    const outcome = await this.call(method, path, body).catch(unlessOvertaken);
    outcome?.events.forEach(this.receive);
  }

  async #tell() {
    this.#isTelling = true;
    while (this.#waiting.length && !this.#signal.aborted) {
      const isHurried = this.#isHurried();
      // Somebody else's deal must not sweep away a result that has only just appeared.
      if (
        this.#waiting[0].type === "round_dealt" &&
        Date.now() < this.#readingUntil &&
        !isHurried
      ) {
        await pause(100);
        continue;
      }
      const event = this.#waiting.shift();
      if (event.type === "round_finished") this.#readingUntil = Date.now() + TIME_TO_READ_A_RESULT;
      this.news = newsAfter(event, this.game, this.news);
      apply(event, this.game);
      this.#draw();
      if (!isHurried) await pause(restAfter(event, this.game));
    }
    this.#isTelling = false;
  }

  #isHurried() {
    const isClockShort = (this.game.turn_seconds ?? Infinity) < CLOCK_TO_HURRY;
    return document.hidden || isClockShort || this.#waiting.length > BACKLOG_TO_HURRY;
  }

  #draw() {
    [this.refused, this.hint] = [[], null];
    for (const draw of [drawTable, drawHand, drawInterval, drawMenu]) draw(this);
    if (this.game.you?.legal_moves.length) this.#askReasons().catch(() => {});
  }

  async #askReasons() {
    const { version, refused } = await this.call("GET", "/legal-moves");
    if (version !== this.game.version) return;
    this.refused = refused;
    drawHand(this);
  }

  #fail(error) {
    if (this.#signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    this.#waiting = [];
    closeDialogs();
    notify();
    showTrouble(error.code);
  }
}

/** A token that has been revoked closes the stream too, which then says what happened. */
function unlessOvertaken(error) {
  if (!OVERTAKEN.includes(error.code) && error.status !== 401) throw error;
}
