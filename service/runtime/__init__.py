"""Holds what every part of a running worker uses: its log, its metrics and its pacing."""
