// Starts a new game against bots, from a position in a round that has been reviewed.
import { button } from "../lib/dom.js";
import { say } from "../words/language.js";
import { navigate } from "../lib/navigation.js";
import { createGame } from "../lobby/new-game.js";
import { goTo } from "../lib/places.js";
import { SEATS, levelAt } from "../lib/seats.js";

/**
 * The new round stands just before the player's own move, in the trick of the step at `index`. A
 * watcher takes that step's seat.
 */
export async function tryAgain(session, { number, steps }, index) {
  const { game } = session;
  const { dealer, deck } = await session.call("GET", `/rounds/${number}`);
  const seat = game.you?.seat ?? steps[index].seat;
  const own = steps.findIndex(
    (step) => step.seat === seat && step.trick_number === steps[index].trick_number,
  );
  // A round that was cut short may have ended before the player's move.
  const moves = steps.slice(0, own < 0 ? steps.length : own);

  const level = levelAt(game, session.place);
  const player = (each) => (each === seat ? { name: session.place.name } : { kind: "bot", level });
  const players = Object.fromEntries(SEATS.map((each) => [each, player(each)]));
  const setUp = { ruleset: game.ruleset, rules: game.rules, first_dealer: dealer, players };
  const place = await createGame(seat, setUp, { deck, moves: moves.map(({ move }) => move) });
  goTo({ ...place, level, isSecondTry: true, cameFrom: session.place.cameFrom ?? game.id });
}

/** An old place does not say which game it came from, but the front page lists them all. */
export const backToGameButton = ({ cameFrom }, className) =>
  button(say.backToTheGame, () => navigate(cameFrom ? `game=${cameFrom}` : ""), className);
