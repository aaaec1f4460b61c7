"""Bots of each level, hints and reviews, all from a table and one hand."""
