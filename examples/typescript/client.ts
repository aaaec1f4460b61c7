// Plays a seat with the referee's own client: npm run build && npm start -- URL [GAME_ID TOKEN]
//
// It draws only what the views say, and knows no rule. It picks its cards at random, where yours
// would ask its player. Without a game, it makes one against three bots.
import { Referee, Refusal, type GameEvent, type View } from "./referee/client.js";

const [url = "http://127.0.0.1:8000", ...seat] = process.argv.slice(2);
const referee = new Referee(url);

if (!seat.length) {
  const bot = { kind: "bot" } as const;
  const { game, tokens } = await referee.create({ players: { north: bot, east: bot, west: bot } });
  seat.push(game.id, tokens.south!);
}
const game = referee.join(seat[0], seat[1]);
const finished = new AbortController();

function tell(event: GameEvent) {
  switch (event.type) {
    case "trick_won":
      return console.log(`${event.seat} takes ${event.card_points} card points`);
    case "round_finished":
      return console.log(event.result.explanation, event.game_points);
  }
}

async function act(view: View) {
  const { seat, legal_moves: moves } = view.you!;
  const awaitsDeal = view.phase === "awaiting_deal";
  if (view.phase === "finished") {
    console.log(view.winner ? `${view.winner} win the game.` : "Nobody wins the game.");
    finished.abort();
  } else if (awaitsDeal && view.seats_may.includes("deal")) {
    await game.deal({ expected_version: view.version });
  } else if (awaitsDeal || view.players[seat].away) {
    await game.comeBack(seat); // With `auto_deal`, this also deals.
  } else if (moves.length) {
    const move = moves[Math.floor(Math.random() * moves.length)];
    await game.play(move, view.version);
    console.log("You play", move);
  }
}

/** A 409 says that the game has moved on, and the next view shows how. */
function unlessOvertaken(error: unknown) {
  if (!(error instanceof Refusal && error.status === 409)) throw error;
}

let acting = Promise.resolve(); // Each view waits until the one before it has been dealt with.
await game.follow(
  (view, events) => {
    events.forEach(tell);
    acting = acting.then(() => act(view)).catch(unlessOvertaken);
  },
  { signal: finished.signal },
);
