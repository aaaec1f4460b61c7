"""Defines the four seats and the two teams."""

from enum import StrEnum, auto
from functools import cached_property


class Team(StrEnum):
    NORTH_SOUTH = auto()
    EAST_WEST = auto()

    @cached_property
    def other(self) -> "Team":
        return Team.EAST_WEST if self is Team.NORTH_SOUTH else Team.NORTH_SOUTH


class Seat(StrEnum):
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()

    @cached_property
    def clockwise(self) -> tuple["Seat", ...]:
        """Returns all four seats in playing order, starting with this one."""
        seats = tuple(Seat)
        place = seats.index(self)
        return seats[place:] + seats[:place]

    @cached_property
    def left(self) -> "Seat":
        return self.clockwise[1]

    @cached_property
    def team(self) -> Team:
        return Team.NORTH_SOUTH if self in (Seat.NORTH, Seat.SOUTH) else Team.EAST_WEST
