"""Tells a back end of its games' events."""
