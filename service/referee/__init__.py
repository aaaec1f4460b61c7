"""Stored games: who sits where, who may do what, the clocks, and the one write path."""
