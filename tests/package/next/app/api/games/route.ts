import { Referee } from "ristiklappi-client";

export async function POST() {
  const referee = new Referee(process.env.REFEREE, { apiKey: process.env.API_KEY });
  const { game, tokens } = await referee.create({ first_dealer: "east" });
  await referee.join(game.id).deal();
  return Response.json({ id: game.id, token: tokens.south });
}
