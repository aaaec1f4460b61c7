import { useState } from "react";
import { Referee, type Game } from "ristiklappi-client";
import { Table } from "./Table";

const ADDRESS = import.meta.env.VITE_REFEREE ?? "http://127.0.0.1:8000";
const SAVED = "ristiklappi-seat";
const BOT = { kind: "bot" } as const;

function savedGame(referee: Referee) {
  const seat = JSON.parse(localStorage.getItem(SAVED) ?? "null");
  return seat && referee.join(seat.id, seat.token);
}

export function App() {
  const [isUp, setIsUp] = useState(true);
  const [error, setError] = useState<Error | null>(null);
  const [referee] = useState(() => new Referee(ADDRESS, { onConnection: setIsUp }));
  const [game, setGame] = useState<Game | null>(() => savedGame(referee));

  /** Makes a call, and shows why if it is refused. The client itself retries through any break. */
  async function act(call: () => Promise<unknown>) {
    setError(null);
    await call().catch(setError);
  }

  async function start() {
    const created = await referee.create({ players: { north: BOT, east: BOT, west: BOT } });
    const seat = { id: created.game.id, token: created.tokens.south };
    localStorage.setItem(SAVED, JSON.stringify(seat)); // The service cannot tell a token again.
    setGame(referee.join(seat.id, seat.token));
  }

  return (
    <>
      <header>
        <h1>Ristiklappi</h1>
        <button onClick={() => act(start)}>New game</button>
      </header>
      <p role="alert">{isUp ? error?.message : `Reconnecting to ${ADDRESS}…`}</p>
      {game && <Table game={game} act={act} onError={setError} />}
    </>
  );
}
