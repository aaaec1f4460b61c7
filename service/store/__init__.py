"""Says what is kept in Redis, and changes it atomically. It never looks inside a game."""
