"""Stored games: load one, decide on a request, and commit the change."""
