"""Gives a move its reason, in two sentences: what it does, and how it compares with its rival."""
