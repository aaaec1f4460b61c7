// Brings a view up to date one event at a time, so that the table can show each step. It only
// copies what an event says: who wins, what may be played and what it is worth all come ready.
import { sorted } from "./cards.js";

/** How long the table rests on an event before it shows the next, in milliseconds. */
export function restAfter(event, game) {
  switch (event.type) {
    case "turn_started":
      return game.players[event.seat].kind === "bot" || game.players[event.seat].away ? 650 : 0;
    case "card_turned_up":
    case "trick_won":
      return 1300;
    default:
      return 0;
  }
}

export function apply(event, game) {
  game.version = event.seq;
  STEPS[event.type]?.(event, game, game.round, game.you?.seat === event.seat ? game.you : null);
}

function endTurn(game) {
  if (game.round) Object.assign(game.round, { turn: null, deadline: null });
  if (game.you) game.you.legal_moves = [];
}

const STEPS = {
  seat_changed({ seat, player }, game) {
    game.players[seat] = player;
  },

  round_dealt({ number, dealer, stacked, hand, hand_counts, stock_count }, game) {
    const nothing = { card_points: 0, trick_count: 0, dirty: false };
    const teams = { north_south: nothing, east_west: nothing };
    game.phase = "playing";
    game.round = { number, dealer, stacked, hand_counts, stock_count, teams, trick: { plays: [] } };
    if (game.you) game.you.hand = hand;
  },

  turn_started({ seat, deadline, legal_moves }, game, round) {
    Object.assign(round, { turn: seat, deadline });
    if (game.you) game.you.legal_moves = legal_moves ?? [];
  },

  card_played({ seat, card, from_stock }, game, round, you) {
    endTurn(game);
    if (round.trick.winner) round.trick = { plays: [] };
    round.trick.plays.push({ seat, card, from_stock });
    round.turned_up = null;
    if (from_stock) round.stock_count--;
    else round.hand_counts[seat]--;
    if (you) you.hand = you.hand.filter((held) => held !== card);
  },

  card_turned_up({ seat, card }, game, round, you) {
    endTurn(game);
    round.turned_up = card;
    round.stock_count--;
    round.hand_counts[seat]++;
    if (you) you.hand = sorted([...you.hand, card]);
  },

  // The trick stays on the table until the next card is led.
  trick_won({ seat, card_points, effects, teams, draws, stock_count }, game, round) {
    Object.assign(round.trick, { winner: seat, card_points, effects });
    Object.assign(round, { teams, stock_count, last_trick: round.trick });
    for (const draw of draws) {
      round.hand_counts[draw.seat]++;
      if (draw.card) game.you.hand = sorted([...game.you.hand, draw.card]);
    }
  },

  round_finished({ result, game_points }, game, round) {
    round.result = result;
    Object.assign(game, { phase: "awaiting_deal", game_points });
  },

  game_finished({ winner, resigned_by }, game) {
    endTurn(game);
    Object.assign(game, { phase: "finished", winner, resigned_by });
  },

  rematch_created({ rematch_id }, game) {
    game.rematch_id = rematch_id;
  },
};
