import type { Card, Game, Schemas, View } from "ristiklappi-client";
import { useGame } from "./useGame";

const SUITS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };
const TEAMS = { north_south: "North and South", east_west: "East and West" };

interface Props {
  game: Game;
  act: (call: () => Promise<unknown>) => void;
  onError: (error: Error) => void;
}

export function Table({ game, act, onError }: Props) {
  const view = useGame(game, onError);
  if (!view?.you) return null;
  const { round, you, game_points: points } = view;

  return (
    <>
      <p>
        {TEAMS.north_south} {points.north_south}, {TEAMS.east_west} {points.east_west}
      </p>
      {round?.last_trick && <Trick title="Last trick" trick={round.last_trick} />}
      {view.phase === "playing" && round && <Trick title="This trick" trick={round.trick} />}
      <section aria-label="Your hand">
        {[...you.hand, "stock" as const].map((move) => (
          <button
            key={move}
            disabled={!you.legal_moves.includes(move)}
            onClick={() => act(() => game.play(move, view.version))}
          >
            {move === "stock" ? "From the stock" : <Face card={move} />}
          </button>
        ))}
      </section>
      <p role="status">{statusOf(view)}</p>
      {view.phase === "awaiting_deal" && (
        <button onClick={() => act(() => game.deal({ expected_version: view.version }))}>
          Deal
        </button>
      )}
    </>
  );
}

function statusOf({ phase, round, winner }: View) {
  const result = round?.result?.explanation ?? "";
  if (phase === "finished")
    return `${result} ${winner ? `${TEAMS[winner]} win` : "Nobody wins"} the game.`;
  return phase === "playing" ? "Your turn." : result;
}

function Trick({ title, trick }: { title: string; trick: Schemas["Trick"] }) {
  return (
    <section aria-label={title}>
      <h2>
        {title}
        {trick.holder && `: ${trick.card_points} points to ${trick.holder}`}
      </h2>
      {trick.plays.map(({ seat, card }) => (
        <figure key={seat}>
          <Face card={card} />
          <figcaption>{seat}</figcaption>
        </figure>
      ))}
    </section>
  );
}

function Face({ card: [rank, suit] }: { card: Card }) {
  return (
    <b className={`card suit-${suit}`}>
      {rank === "T" ? 10 : rank}
      {SUITS[suit]}
    </b>
  );
}
