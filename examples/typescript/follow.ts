// Plays one round against three bots, from the stream alone: npm run build && npm start -- [URL]
import { randomUUID } from "node:crypto";
import { EventSource } from "eventsource"; // Unlike a browser's own, it can send a header.
import createClient from "openapi-fetch";
import type { components, paths } from "./dist/api.js";

type GameEvent = components["schemas"]["Event"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";
const api = createClient<paths>({ baseUrl });
const bot = { kind: "bot" } as const;

const created = await api.POST("/v1/games", {
  body: { players: { north: bot, east: bot, west: bot } },
});
if (created.error) throw new Error(created.error.detail);
const path = { id: created.data.game.id };
const token = created.data.tokens.south;
const headers = { Authorization: `Bearer ${token}` };

async function play(move: string, version: number) {
  const { error } = await api.POST("/v1/games/{id}/plays", {
    params: { path, header: { "Idempotency-Key": randomUUID() } },
    body: { move, expected_version: version },
    headers,
  });
  if (error) throw new Error(error.detail);
}

const stream = new EventSource(`${baseUrl}/v1/games/${path.id}/stream`, {
  fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...headers } }),
});
stream.onmessage = async ({ data }) => {
  const event: GameEvent = JSON.parse(data);
  switch (event.type) {
    case "turn_started":
      if (event.legal_moves) await play(event.legal_moves[0], event.seq);
      break;
    case "trick_won":
      console.log(`${event.seat} takes ${event.card_points} card points`);
      break;
    case "round_finished":
      console.log(event.result.explanation);
      stream.close();
  }
};
await api.POST("/v1/games/{id}/rounds", { params: { path }, headers });
