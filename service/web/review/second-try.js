// Starts a new game against bots, from a position in a round that has been reviewed.
import { createGame } from "../lobby/new-game.js";
import { goTo } from "../lib/places.js";
import { SEATS, levelAt } from "../lib/seats.js";

/** The new round stands just before the step at `index`. A watcher takes that step's seat. */
export async function tryAgain(session, { number, steps }, index) {
  const { game } = session;
  const { dealer, deck } = await session.call("GET", `/rounds/${number}`);
  const seat = game.you?.seat ?? steps[index].seat;
  // The player must be left a move to make.
  const lastOwn = steps.findLastIndex((step) => step.seat === seat);
  const moves = steps.slice(0, lastOwn < 0 ? index : Math.min(index, lastOwn));

  const level = levelAt(game, session.place);
  const player = (each) => (each === seat ? { name: session.place.name } : { kind: "bot", level });
  const players = Object.fromEntries(SEATS.map((each) => [each, player(each)]));
  const setUp = { ruleset: game.ruleset, rules: game.rules, first_dealer: dealer, players };
  const place = await createGame(seat, setUp, { deck, moves: moves.map(({ move }) => move) });
  goTo({ ...place, level, isSecondTry: true });
}
