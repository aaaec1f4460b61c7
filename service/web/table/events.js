// One answer can hold several bots' moves. To show them one at a time, the table copies each event
// into its view of the game, until it reaches the view that the server sent with them.
import { sorted } from "../lib/cards.js";

const emptyTrick = () => ({ plays: [], holder: null, card_points: 0 });

export function apply(event, game) {
  game.version = event.seq;
  STEPS[event.type]?.(event, game, game.round, game.you?.seat === event.seat ? game.you : null);
}

/** Stops the turn's clock, and takes from the seat's bank what the turn has used of it. */
function stopClock({ at }, { round, players, you }) {
  const player = players[round?.turn];
  if (round?.deadline && player.claimed && player.bank_seconds) {
    const secondsLeft = Math.floor((Date.parse(round.deadline) - Date.parse(at)) / 1000);
    player.bank_seconds = Math.max(0, Math.min(player.bank_seconds, secondsLeft));
  }
  if (round) round.deadline = null;
  if (you) you.legal_moves = [];
}

function endTurn(event, game) {
  stopClock(event, game);
  game.round.turn = null;
  game.waiting = false;
}

const STEPS = {
  seat_changed({ seat, player }, game) {
    game.players[seat] = player;
  },

  round_dealt({ number, dealer, hand, hand_counts, stock_count }, game) {
    game.phase = "playing";
    game.round = { number, dealer, hand_counts, stock_count, trick: emptyTrick() };
    if (game.you) game.you.hand = hand;
  },

  turn_started({ seat, deadline, legal_moves }, game, round) {
    Object.assign(round, { turn: seat, deadline });
    game.waiting = false;
    if (game.you) game.you.legal_moves = legal_moves ?? [];
  },

  card_played(event, game, round, you) {
    const { seat, card, from_stock, holder, trick_points } = event;
    endTurn(event, game);
    const plays = [...round.trick.plays, { seat, card, from_stock }];
    round.trick = { plays, holder, card_points: trick_points };
    if (from_stock) round.stock_count--;
    else round.hand_counts[seat]--;
    if (you) you.hand = you.hand.filter((held) => held !== card);
  },

  card_turned_up(event, game, round, you) {
    const { seat, card } = event;
    endTurn(event, game);
    round.stock_count--;
    round.hand_counts[seat]++;
    if (you) you.hand = sorted([...you.hand, card]);
  },

  trick_won({ seat, card_points, effects, teams, draws, stock_count }, game, round) {
    const last_trick = { ...round.trick, winner: seat, holder: seat, card_points, effects };
    Object.assign(round, { trick: emptyTrick(), last_trick, teams, stock_count });
    for (const draw of draws) {
      round.hand_counts[draw.seat]++;
      if (draw.card) game.you.hand = sorted([...game.you.hand, draw.card]);
    }
  },

  game_paused(event, game) {
    stopClock(event, game);
    game.paused = true;
  },

  game_resumed(event, game) {
    game.paused = false;
  },

  round_finished({ result, game_points }, game, round) {
    round.result = result;
    Object.assign(game, { phase: "awaiting_deal", game_points });
  },
};
