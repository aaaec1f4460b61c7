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
    return this.#items
      .filter(isFresh)
      .flatMap(({ tell }) => tell())
      .filter(Boolean);
  }

  /** `game` is as it was before the event. */
  add(event, game) {
    if (event.type === "round_dealt") this.#items = [];
    if (event.type === "card_played") this.#items.forEach((item) => item.cardsLeft--);
    // The words are chosen when they are shown, as the language may have changed by then.
    const before = { you: game.you, players: { ...game.players } };
    const tell = () => TELLERS[event.type]?.(event, before) ?? [];
    if (tell().some(Boolean)) {
      this.#items.push({ tell, cardsLeft: CARDS_TO_STAY, until: Date.now() + TIME_TO_STAY });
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

  seat_changed({ seat, player, token_replaced }, game) {
    const [was, name] = [game.players[seat], who(game, seat)];
    if (token_replaced) return [say.tokenReplaced(seat)];
    // The viewer's own absence is no news: it is shown for as long as it lasts.
    if (player.away) return [name && say.wentAway(name)];
    if (player.kind === "bot") return [say.botTook(seat)];
    if (!player.claimed) return [say.seatOpen(seat)];
    if (was.away && was.claimed) return [say.cameBack(name)];
    return [say.satDown(playerName({ players: { [seat]: player } }, seat))];
  },
};
