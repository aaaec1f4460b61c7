// Shows a game's events at a pace that a person can follow.
import { pause } from "../client.js";
import { apply } from "./events.js";

// These rests are in milliseconds, at the full pace.
const BOT_THINKS = 650;
const TRICK_STAYS = 1300;
const RESULT_STAYS = 5000;
const SHORTEST_GLANCE = 400;

const CLOCK_FOR_FULL_PACE = 30;
const LONG_BACKLOG = 30;
const PACE_OF_A_BACKLOG = 0.15;

export class Playback {
  game; // It holds the game as far as it has been shown.
  #latest;
  #waiting = []; // This holds events, each batch of them followed by `{ view }`.
  #resultShownAt = 0;
  #isRunning = false;
  #viewer;

  /** `viewer.notice` is told of each event before it is applied, and `viewer.draw` shows it. */
  constructor(game, viewer) {
    this.#viewer = viewer;
    this.jumpTo(game);
  }

  jumpTo(game) {
    [this.game, this.#latest, this.#waiting] = [game, game, []];
  }

  receive(view, events) {
    this.#waiting.push(...events, { view });
    this.#latest = view;
    if (!this.#isRunning) this.#run();
  }

  /** Lets the next deal be shown as soon as it comes. */
  dismissResult() {
    this.#resultShownAt = 0;
  }

  async #run() {
    this.#isRunning = true;
    while (this.#waiting.length) {
      const rest = this.#isResultBeingRead() ? 100 : this.#step(this.#waiting.shift());
      if (!rest) continue;
      this.#viewer.draw();
      await pause(rest);
    }
    this.#isRunning = false;
    this.#viewer.draw();
  }

  /** Somebody else's deal must not sweep away a result that has only just appeared. */
  #isResultBeingRead() {
    const readingTime = RESULT_STAYS * this.#pace();
    return (
      this.#waiting[0].type === "round_dealt" && Date.now() < this.#resultShownAt + readingTime
    );
  }

  /** Takes one step, and returns how long to rest on it. */
  #step(event) {
    if (event.view) {
      this.game = event.view;
      return 0;
    }
    this.#viewer.notice(event);
    apply(event, this.game);
    if (event.type === "round_finished") this.#resultShownAt = Date.now();

    const [pace, player] = [this.#pace(), this.game.players[event.seat]];
    if (event.type === "turn_started" && (player.kind === "bot" || player.away)) {
      return BOT_THINKS * pace;
    }
    const isWorthALook = ["trick_won", "card_turned_up"].includes(event.type);
    return isWorthALook && pace ? Math.max(TRICK_STAYS * pace, SHORTEST_GLANCE) : 0;
  }

  /** Returns the share of each rest to take. The rests must not use up a short clock. */
  #pace() {
    const pace = Math.min(1, (this.game.turn_seconds ?? Infinity) / CLOCK_FOR_FULL_PACE);
    if (document.hidden) return 0;
    if (this.#waiting.length <= LONG_BACKLOG) return pace;
    return this.#latest.you?.legal_moves.length ? 0 : Math.min(pace, PACE_OF_A_BACKLOG);
  }
}
