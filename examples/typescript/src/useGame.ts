import { useCallback, useSyncExternalStore } from "react";
import type { Game } from "ristiklappi-client";

/** Returns the game's latest view, or null before the first. `onError` must not change. */
export function useGame(game: Game, onError?: (error: Error) => void) {
  const subscribe = useCallback(
    (draw: () => void) => game.subscribe(draw, onError),
    [game, onError],
  );
  return useSyncExternalStore(
    subscribe,
    () => game.view,
    () => null,
  );
}
