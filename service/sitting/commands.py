"""Defines the commands of a game in play: who may ask for each, and what it changes."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Self

from msgspec import Struct

from service.engine import Cards, Move, Refusal, Seat, Team, arranged_deck
from service.errors import Code, MissingField
from service.sitting.change import Change
from service.sitting.credentials import Grant, Role, Secrets
from service.sitting.events import By
from service.sitting.state import Right, Sitting, Terms

# A `Mint` derives the token or invite that a request issues for a given seat or role. It derives
# the same secret again when the request is replayed.
Mint = Callable[[str], str]


class Command(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    """Describes one write that a client asks for.

    Receipts store a hash of the command, so a new field must go last and have a default.
    """

    right: ClassVar[Right | None] = None  # A seat needs this right to send the command.

    expected_version: int | None = None

    def as_asked(self) -> Self:
        """Returns the form of the command that is hashed, which must be equal in every release."""
        return self

    def permit(self, grant: Grant) -> None:
        """Refuses a bearer whose role may not ask for this."""
        raise NotImplementedError

    @property
    def replaces_the_host(self) -> bool:
        """Returns whether the host's token may replay this request after it has been replaced."""
        return False

    def permit_seat(self, terms: Terms) -> None:
        """Refuses a seat if this game's terms withhold the command from seats."""
        if self.right:
            require(self.right in terms.seats_may, f"host_must_{self.right}")

    def oldest_good_version(self, sitting: Sitting) -> int:
        """Returns the lowest `expected_version` that is not stale."""
        return sitting.version

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        """Makes the command's changes and announces its events, or raises a `Refusal`."""
        raise NotImplementedError

    def viewer(self, grant: Grant) -> Grant:
        """Returns the role for which the answer is made."""
        return grant

    def secrets(self, mint: Mint) -> Secrets:
        """Returns the tokens and invites that the answer hands out."""
        return Secrets()


class Deal(Command, frozen=True):
    """Deals a round. The host may choose some or all of its cards, and its first moves."""

    right = Right.DEAL

    deck: Cards | None = None
    hands: Mapping[Seat, Cards] = {}
    stock: Cards = ()
    moves: tuple[Move, ...] = ()

    @property
    def is_stacked(self) -> bool:
        return bool(self.deck or self.hands or self.stock or self.moves)

    def permit(self, grant: Grant) -> None:
        require(grant.is_at_table, "deal")
        require(grant.role is Role.HOST or not self.is_stacked, "stack")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        change.sitting.check_unpaused()
        change.sitting.game.check_dealable()
        if unclaimed := change.sitting.unclaimed:
            raise Refusal.of(Code.SEATS_UNCLAIMED, seats=unclaimed)
        deck, dealer = self.deck, change.sitting.game.next_dealer
        if self.is_stacked and not deck:
            deck = arranged_deck(dealer, self.hands, self.stock, change.shuffled_deck())
        change.deal(deck, asker=grant.own_seat)
        change.play_for_host(self.moves)


class MakeMove(Command, frozen=True, tag="Play"):  # Stored receipts have hashed this tag.
    move: Move

    def permit(self, grant: Grant) -> None:
        require(grant.role is Role.SEAT, "play")

    def oldest_good_version(self, sitting: Sitting) -> int:
        """Allows any version since a card was last dealt, played or turned up."""
        return sitting.version - sitting.events_since_card

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        assert grant.seat
        if change.sitting.turn_seconds and self.expected_version is None:
            detail = "In a game with a clock, a play must name the `version` that its player saw."
            raise MissingField("expected_version", detail)
        change.sitting.check_unpaused()
        change.sitting.check_present(grant.seat)
        change.play(grant.seat, self.move, By.PLAYER)


class Resign(Command, frozen=True):
    right = Right.RESIGN

    team: Team | None = None

    def permit(self, grant: Grant) -> None:
        require(grant.is_at_table, "resign")
        if grant.seat:
            require(self.team in (None, grant.seat.team), "resign_for_others")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        team = grant.seat.team if grant.seat else self.team
        if team is None:
            raise MissingField("team", "The host must name the team that resigns.")
        change.finish_game(change.sitting.game.resign(team), By.PLAYER if grant.seat else By.HOST)


def require(is_allowed: bool, action: str, **facts: object) -> None:
    """Refuses with `forbidden` unless the action is allowed. `action` names the sentence to use."""
    if not is_allowed:
        raise Refusal.of(Code.FORBIDDEN, action, **facts)
