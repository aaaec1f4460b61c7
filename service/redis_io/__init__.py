"""Reaches Redis, in any set-up. It knows nothing of games: `store/` says what is kept there."""
