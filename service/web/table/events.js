// One answer can hold several bots' moves. To show them one at a time, the table copies each event
// into its view of the game, until it reaches the view that the server sent with them.
import { sorted } from "../lib/cards.js";

const emptyTrick = () => ({ plays: [], holder: null, card_points: 0 });

export function apply(event, game) {
  game.version = event.seq;
  STEPS[event.type]?.(event, game, game.round, game.you?.seat === event.seat ? game.you : null);
}

function endTurn(game) {
  const { round, you } = game;
  game.waiting = false;
  Object.assign(round, { turn: null, deadline: null });
  if (you) you.legal_moves = [];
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

  card_played({ seat, card, from_stock, holder, trick_points }, game, round, you) {
    endTurn(game);
    const plays = [...round.trick.plays, { seat, card, from_stock }];
    round.trick = { plays, holder, card_points: trick_points };
    if (from_stock) round.stock_count--;
    else round.hand_counts[seat]--;
    if (you) you.hand = you.hand.filter((held) => held !== card);
  },

  card_turned_up({ seat, card }, game, round, you) {
    endTurn(game);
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

  game_paused(event, game, round) {
    game.paused = true;
    if (round) round.deadline = null;
    if (game.you) game.you.legal_moves = [];
  },

  game_resumed(event, game) {
    game.paused = false;
  },

  round_finished({ result, game_points }, game, round) {
    round.result = result;
    Object.assign(game, { phase: "awaiting_deal", game_points });
  },
};
