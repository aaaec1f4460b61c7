// What has lately happened that a glance at the cards would not show.
import { say } from "./language.js";
import { teamOf, whichTeam, who } from "./seats.js";

const CARDS_TO_STAY = 6;

/** `game` is as it was before the event. */
export function newsAfter(event, game, news) {
  const passed = Number(event.type === "card_played");
  const kept = news
    .map(({ text, stays }) => ({ text, stays: stays - passed }))
    .filter(({ stays }) => stays > 0 && event.type !== "round_dealt");
  const told = TELLERS[event.type]?.(event, game) ?? [];
  return [...kept, ...told.filter(Boolean).map((text) => ({ text, stays: CARDS_TO_STAY }))].slice(
    -2,
  );
}

export function effectsOf({ winner, effects }, game) {
  const team = whichTeam(game, teamOf(winner));
  return (effects ?? []).map((effect) => say.effects[effect]?.(team));
}

const TELLERS = {
  card_played: ({ seat, card, by }, game) => [
    by === "clock" && say.clockPlayed(who(game, seat), card),
  ],
  card_turned_up: ({ card }) => [say.turnedUp(card)],
  trick_won: ({ seat, effects }, game) => effectsOf({ winner: seat, effects }, game),

  seat_changed({ seat, player }, game) {
    const [was, name] = [game.players[seat], who(game, seat)];
    if (player.away) return [say.wentAway(name)];
    if (player.kind === "bot") return [say.botTook(seat)];
    if (!player.claimed) return [say.seatOpen(seat)];
    return [
      was.away && was.claimed ? say.cameBack(name) : say.satDown(player.name ?? say.seats[seat]),
    ];
  },
};
