// This is the hand-written part of the client's declarations. It finds a path's route among the
// generated `Routes`, which declarations.mjs puts before it.

export type View = Schemas["Game"];
export type GameEvent = Schemas["Event"];
export type Seat = Schemas["Seat"];
export type Move = Card | "stock";
export type Method = Routes["method"];

type WithoutQuery<P> = P extends `${infer Start}?${string}` ? Start : P;
type Segments<P> = P extends `${infer First}/${infer Rest}` ? [First, ...Segments<Rest>] : [P];
type Matching<R, M, S> = R extends { method: M; path: infer Pattern }
  ? S extends Pattern
    ? R
    : never
  : never;

/** The route that a method and a path lead to. Nothing is known of a path that is just a string. */
export type Route<M, P> = string extends P
  ? { body: unknown; answer: unknown }
  : Matching<Routes, M, Segments<WithoutQuery<P>>>;
/** The whole path of a game's route. */
export type GamePath<P> = string extends P
  ? string
  : P extends "" | `/${string}` | `?${string}`
    ? `/v1/games/id${P}`
    : never;
/** The path as it was given, if it leads to a route. */
export type Path<M, P, Given = P> = [Route<M, P>] extends [never] ? "/no-such-route" : Given;
export type BodyOf<M, P> = Route<M, P>["body"];
export type Answer<M, P> = Route<M, P>["answer"];
