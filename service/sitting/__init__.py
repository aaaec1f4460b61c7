"""People at a game: seats, credentials, the clock, commands and events. It does no I/O."""
