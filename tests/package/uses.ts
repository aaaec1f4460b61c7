// Every line must compile, but for each that follows `@ts-expect-error`, which must not.
import { Referee, Refusal } from "ristiklappi-client";
import type { Card, ErrorCode, Game, GameEvent, Move, Schemas, View } from "ristiklappi-client";

/** This compiles only if the value has exactly that type, and so it is not `any`. */
declare function is<Wanted>(): <Given>(
  value: Given,
  ...same: (<T>() => T extends Given ? 1 : 2) extends <T>() => T extends Wanted ? 1 : 2
    ? []
    : [never]
) => void;

export async function uses(id: string, anyPath: string, round: number) {
  const referee = new Referee("/cards", {
    apiKey: "key",
    onConnection: (_, cause) => cause?.message,
  });
  const game: Game = referee.join(id);
  is<string>()((await referee.claim(id, "east", "invite", { name: "Me" })).token);
  is<View | null>()(game.view);
  is<() => void>()(game.subscribe((view) => is<Move[] | undefined>()(view.you?.legal_moves)));

  await game.play("TH");
  await game.play("stock");
  await game.deal({ hands: { north: ["10♥", "as"] } });
  // @ts-expect-error It is no move.
  await game.play("not a card");
  // @ts-expect-error The stock is no card.
  await game.deal({ hands: { north: ["stock"] } });
  // @ts-expect-error It is no seat.
  await game.comeBack("up");
  // @ts-expect-error It is no option.
  await referee.create({ turn_second: 5 });

  is<Schemas["Game"]>()(await game.call("GET", ""));
  is<Schemas["Hint"]>()(await game.call("GET", "/hint"));
  is<Schemas["RoundReport"]>()(await game.call("GET", `/rounds/${round}`));
  is<Schemas["Review"]>()(await game.call("GET", "/rounds/1/review"));
  is<Schemas["EventPage"]>()(await game.call("GET", `/events?wait=8&cursor=${id}`));
  is<Schemas["HandedOverSeat"]>()(await game.call("PUT", "/seats/east", { body: { kind: "bot" } }));
  is<null>()(await game.call("DELETE", ""));
  is<Schemas["GameList"]>()(await referee.call("GET", "/v1/games?phase=playing"));
  is<Schemas["Game"]>()(await referee.call("GET", `/v1/games/${id}`));
  is<Schemas["Outcome"]>()(await referee.call("POST", `/v1/games/${id}/pause`));
  is<unknown>()(await referee.call("GET", anyPath));
  is<unknown>()(await game.call("POST", anyPath, { body: { any: 1 } }));
  // @ts-expect-error The answer has no such field.
  void (await game.call("GET", "/hint")).nonsense;
  // @ts-expect-error There is no such route.
  await game.call("GET", "/hints");
  // @ts-expect-error The slash is missing.
  await game.call("GET", "hint");
  // @ts-expect-error The route takes another method.
  await referee.call("GET", `/v1/games/${id}/pause`);
  // @ts-expect-error It is no kind of seat.
  await game.call("PUT", "/seats/east", { body: { kind: "ghost" } });
}

export function tell(event: GameEvent, error: unknown) {
  if (event.type === "card_played") is<Card>()(event.card);
  // @ts-expect-error Only some events have a card.
  void event.card;
  // @ts-expect-error It is no type of event.
  void (event.type === "card_dropped");

  if (!(error instanceof Refusal)) return;
  is<ErrorCode>()(error.code);
  void (error.code === "fourth_king" || error.code === "not_the_referee");
  // @ts-expect-error It is no code.
  void (error.code === "made_up");
}
