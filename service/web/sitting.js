// One browser at one game: it follows the stream, paces the events, and sends what the player asks.
import { Refusal, call } from "./api.js";
import { notify, pause, show } from "./dom.js";
import { drawPanels } from "./panels.js";
import { goTo } from "./places.js";
import { apply, restAfter } from "./events.js";
import { drawTable } from "./table.js";

const BACKLOG_TO_HURRY = 30;
const TIME_TO_READ_A_RESULT = 5000;
const RECONNECTING = "The connection is lost. Reconnecting…";

export class Sitting {
  game;
  refused = []; // The referee's reasons against the moves that are not legal now.
  #waiting = [];
  #cursor;
  #stream;
  #readingUntil = 0;
  #isTelling = false;
  #hasLeft = false;

  constructor(place) {
    this.place = place;
  }

  async join() {
    this.game = await this.#call("GET", "");
    if (this.#hasLeft) return;
    this.#cursor = this.game.version;
    show("table");
    this.#draw();
    this.#listen();
    if (this.place.dealsFirst && !this.game.round && this.game.phase === "awaiting_deal") {
      // Another player may have dealt first, which is just as good.
      await this.deal().catch(() => {});
    }
  }

  leave() {
    this.#hasLeft = true;
    this.#stream?.close();
  }

  deal = () => {
    this.#readingUntil = 0;
    return this.#write("POST", "/rounds");
  };
  resign = () => this.#write("POST", "/resignation");
  play = (move) => this.#write("POST", "/plays", { move, expected_version: this.game.version });
  giveToBot = (seat) => this.#write("PUT", `/seats/${seat}`, { kind: "bot" }, this.place.host);

  async leaveToBot() {
    await this.#call("PUT", `/seats/${this.game.you.seat}`, { kind: "bot" });
    location.assign("#");
  }

  async rematch() {
    const id = this.game.rematch_id ?? (await this.#call("POST", "/rematch")).game.rematch_id;
    goTo({ ...this.place, id, dealsFirst: Boolean(this.game.you) });
  }

  #call(method, path, body, token = this.place.token) {
    return call(method, `/v1/games/${this.place.id}${path}`, { token, body });
  }

  async #write(method, path, body, token) {
    const { events } = await this.#call(method, path, body, token);
    // What the host's token is told lacks this seat's cards, so then the stream must tell it.
    if (!token) events.forEach((event) => this.#receive(event));
  }

  #listen() {
    const { lang } = document.documentElement;
    const query = new URLSearchParams({ access_token: this.place.token, after: this.#cursor, lang });
    this.#stream = new EventSource(`/v1/games/${this.place.id}/stream?${query}`);
    this.#stream.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#stream.onerror = () => this.#reconnect();
  }

  /** EventSource cannot tell why it failed, and gives up on any error answer. A read can tell. */
  async #reconnect() {
    this.#stream.close();
    await pause(1000);
    if (this.#hasLeft) return;
    notify(RECONNECTING);
    try {
      const game = await this.#call("GET", "");
      // Redis has gone back to a backup.
      if (game.version < this.#cursor) return location.reload();
    } catch (error) {
      return error instanceof Refusal ? notify(error.message) : this.#reconnect();
    }
    if (this.#hasLeft) return;
    notify();
    this.#listen();
  }

  /** An event can come both in an answer and on the stream. Only the next in line counts. */
  #receive(event) {
    if (event.seq !== this.#cursor + 1) return;
    this.#cursor = event.seq;
    this.#waiting.push(event);
    if (!this.#isTelling) this.#tell();
  }

  async #tell() {
    this.#isTelling = true;
    while (this.#waiting.length) {
      const event = this.#waiting.shift();
      // Somebody else's deal must not sweep away a result that has only just appeared.
      if (event.type === "round_finished") this.#readingUntil = Date.now() + TIME_TO_READ_A_RESULT;
      if (event.type === "round_dealt") await pause(Math.max(0, this.#readingUntil - Date.now()));
      if (this.#hasLeft) return;
      apply(event, this.game);
      this.#draw();
      const isHurried = document.hidden || this.#waiting.length > BACKLOG_TO_HURRY;
      if (!isHurried) await pause(restAfter(event, this.game));
    }
    this.#isTelling = false;
  }

  #draw() {
    this.refused = [];
    drawTable(this);
    drawPanels(this);
    if (this.game.you?.legal_moves.length) this.#askReasons().catch(() => {});
  }

  async #askReasons() {
    const { version, refused } = await this.#call("GET", "/legal-moves");
    if (version !== this.game.version || this.#hasLeft) return;
    this.refused = refused;
    drawTable(this);
  }
}
