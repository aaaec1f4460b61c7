// Plays a seat, as a client to copy: npm run build && npm run client -- URL [GAME_ID TOKEN]
//
// It draws only what the stream's views say, and knows no rule. It picks its cards at random, where
// yours would ask its player. Without a game, it makes one against three bots.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { EventSource } from "eventsource"; // Unlike a browser's own, it can send a header.
import type { components } from "./dist/api.js";

type Game = components["schemas"]["Game"];
type CreatedGame = components["schemas"]["CreatedGame"];

const [url, ...seat] = process.argv.slice(2);

/** Sends the same key until there is an answer, so the request takes effect only once. */
async function call<T>(path: string, token?: string, body?: object): Promise<T | null> {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Idempotency-Key", randomUUID());
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  for (;;) {
    const reply = await fetch(url + path, { ...request, signal: AbortSignal.timeout(10_000) })
      .then(async (response) => ({ response, answer: await response.json() }))
      .catch(() => null);
    const status = reply?.response.status ?? 503;
    if (reply?.response.ok) return reply.answer;
    if (status === 409) return null; // The game has moved on, and the next view shows how.
    if (status < 500 && status !== 408 && status !== 429) throw new Error(reply?.answer.detail);
    await sleep(1000 * Number(reply?.response.headers.get("Retry-After") ?? 0.2));
  }
}

/** Calls back with each view, and connects again whenever the stream ends or falls silent. */
async function follow(game: string, token: string, onView: (view: Game) => void) {
  for (;;) {
    const { cursor } = (await call<Game>(game, token))!; // This throws if the seat is gone.
    const query = `views=true&heartbeat=5&cursor=${cursor}`;
    const stream = new EventSource(`${url}${game}/stream?${query}`, {
      fetch: (input, init) =>
        fetch(input, { ...init, headers: { ...init.headers, Authorization: `Bearer ${token}` } }),
    });
    await new Promise((lost) => {
      const silence = setTimeout(lost, 12_000);
      stream.addEventListener("heartbeat", () => silence.refresh());
      stream.addEventListener("view", ({ data }) => onView(JSON.parse(data)));
      stream.onerror = lost;
    });
    stream.close();
    await sleep(200);
  }
}

function draw({ round, you, game_points }: Game) {
  if (!round) return;
  const { plays, card_points, holder } = round.trick;
  const cards = plays.map((play) => play.card).join(" ");
  console.log(`[${cards}] ${card_points} points, held by ${holder}. Hand: ${you?.hand.join(" ")}`);
  if (round.result) console.log(round.result.explanation, game_points);
}

if (!seat.length) {
  const bot = { kind: "bot" };
  const players = { north: bot, east: bot, west: bot };
  const created = (await call<CreatedGame>("/v1/games", undefined, { players }))!;
  seat.push(created.game.id, created.tokens.south!);
}
const [game, token] = [`/v1/games/${seat[0]}`, seat[1]];

async function act(view: Game) {
  draw(view);
  const seen = { expected_version: view.version }; // A view that is out of date then does no harm.
  const { seat, legal_moves: moves } = view.you!;
  const awaitsDeal = view.phase === "awaiting_deal";
  if (view.winner) {
    console.log(`${view.winner} win the game.`);
    process.exit();
  } else if (awaitsDeal && view.seats_may.includes("deal")) {
    await call(`${game}/rounds`, token, seen);
  } else if (awaitsDeal || view.players[seat].away) {
    await call(`${game}/seats/${seat}/return`, token, {}); // With `auto_deal`, this also deals.
  } else if (moves.length) {
    const move = moves[Math.floor(Math.random() * moves.length)];
    if (await call(`${game}/plays`, token, { move, ...seen })) console.log("You play", move);
  }
}

let acting = Promise.resolve(); // Each view waits until the one before it has been dealt with.
await follow(game, token, (view) => (acting = acting.then(() => act(view))));
