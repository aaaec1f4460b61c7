"use client";
import { useState } from "react";
import { Referee, type Game } from "ristiklappi-client";
import { useGame } from "./useGame"; // The test takes this from the manual.

// Next also runs this line on its server, where a path leads nowhere.
const referee = new Referee("/cards");

function Hand({ game }: { game: Game }) {
  const view = useGame(game);
  return view?.you?.hand.map((card) => (
    <button key={card} onClick={() => game.play(card)}>
      {card}
    </button>
  ));
}

export default function Page() {
  const [game, setGame] = useState<Game>();
  async function start() {
    const { id, token } = await (await fetch("/api/games", { method: "POST" })).json();
    setGame(referee.join(id, token));
  }
  return game ? <Hand game={game} /> : <button onClick={start}>Start</button>;
}
