"""Learns the hard bot's weights by self-play. `make train` runs it."""
