"""Lays a game out as it is stored, and reads it back whole, whichever release wrote it."""
