"""What a client can ask of a game in play: who may ask for it, and what it changes."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from service.codes import Code
from service.engine.cards import Cards, Move
from service.engine.refusal import Refusal
from service.engine.seats import Seat, Team
from service.sitting.change import Change
from service.sitting.credentials import Grant, Role
from service.sitting.events import By

# Gives the secret of that name which this request issues, and the same again for its replay.
Mint = Callable[[str], str]


class Command(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    """Two requests are the same if their commands are equal."""

    expected_version: int | None = None

    def permit(self, grant: Grant) -> None:
        """Refuses a bearer whose role may not ask for this."""
        require(grant.role in (Role.HOST, Role.SEAT), "Only the host or a seat may do this.")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        raise NotImplementedError

    def viewer(self, grant: Grant) -> Seat | None:
        """The seat whose cards the answer shows."""
        return grant.viewer

    def secrets(self, mint: Mint) -> dict[str, Any]:
        """The credentials that the answer hands out."""
        return {}


class Deal(Command, frozen=True):
    deck: Cards | None = None

    def permit(self, grant: Grant) -> None:
        require(grant.role in (Role.HOST, Role.SEAT), "Only the host or a seat may deal.")
        require(grant.role is Role.HOST or not self.deck, "Only the host may stack the deck.")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        change.sitting.game.check_dealable()
        if unclaimed := change.sitting.unclaimed:
            detail = f"The deal must wait for these seats to be claimed: {', '.join(unclaimed)}."
            raise Refusal(Code.SEATS_UNCLAIMED, detail)
        change.deal(self.deck)


class MakeMove(Command, frozen=True, tag="Play"):  # The tag is in stored fingerprints.
    move: Move

    def permit(self, grant: Grant) -> None:
        require(grant.role is Role.SEAT, "Only a seat's token may play.")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        assert grant.seat
        change.play(grant.seat, self.move, By.PLAYER)


class Resign(Command, frozen=True):
    team: Team | None = None

    def permit(self, grant: Grant) -> None:
        require(grant.role in (Role.HOST, Role.SEAT), "Only the host or a seat may resign.")
        if grant.seat:
            require(
                self.team in (None, grant.seat.team), "A seat may resign only for its own team."
            )

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        team = grant.seat.team if grant.seat else self.team
        if team is None:
            raise Refusal(Code.TEAM_REQUIRED, "The host must name the team that resigns.")
        change.update(game=change.sitting.game.resign(team))
        change.finish_game()


def require(is_allowed: bool, detail: str) -> None:
    if not is_allowed:
        raise Refusal(Code.FORBIDDEN, detail)
