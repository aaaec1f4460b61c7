// Tells what has lately happened that a glance at the cards would not show.
import { say } from "../words/language.js";
import { playerName, teamOf, whichTeam, who } from "../lib/seats.js";

const MOST_ITEMS = 2;
const CARDS_TO_STAY = 4;
const TIME_TO_STAY = 12_000;

export class News {
  #items = [];

  get sentences() {
    const isFresh = ({ cardsLeft, until }) => cardsLeft > 0 && Date.now() < until;
    return this.#items.filter(isFresh).map(({ text }) => text);
  }

  /** `game` is as it was before the event. */
  add(event, game) {
    if (event.type === "round_dealt") this.#items = [];
    if (event.type === "card_played") this.#items.forEach((item) => item.cardsLeft--);
    for (const text of TELLERS[event.type]?.(event, game).filter(Boolean) ?? []) {
      this.#items.push({ text, cardsLeft: CARDS_TO_STAY, until: Date.now() + TIME_TO_STAY });
    }
    this.#items = this.#items.slice(-MOST_ITEMS);
  }
}

/** Returns a sentence for each way in which a trick dirtied or cleaned its winners. */
export function effectsOf({ winner, effects }, game) {
  const team = whichTeam(game, teamOf(winner));
  return (effects ?? []).map((effect) => say.effects[effect]?.(team));
}

const TELLERS = {
  card_played: ({ seat, card, by }, game) => [
    by === "clock" && say.clockPlayed(who(game, seat), card),
  ],
  card_turned_up: ({ seat, card }, game) => [say.turnedUp(who(game, seat), card)],
  trick_won: ({ seat, effects }, game) => effectsOf({ winner: seat, effects }, game),

  seat_changed({ seat, player }, game) {
    const [was, name] = [game.players[seat], who(game, seat)];
    // The viewer's own absence is no news: it is shown for as long as it lasts.
    if (player.away) return [name && say.wentAway(name)];
    if (player.kind === "bot") return [say.botTook(seat)];
    if (!player.claimed) return [say.seatOpen(seat)];
    if (was.away && was.claimed) return [say.cameBack(name)];
    return [say.satDown(playerName({ players: { [seat]: player } }, seat))];
  },
};
