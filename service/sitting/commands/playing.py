"""Defines the commands that deal, play and resign."""

from collections.abc import Mapping

from service.engine import Cards, Move, Refusal, Seat, Team, arranged_deck
from service.engine.record import play_moves
from service.errors import Code, MissingField
from service.sitting.change import Change
from service.sitting.clock import Stop
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import AT_THE_TABLE, Grant, Role
from service.sitting.events import By
from service.sitting.rounds import deal, finish_game, play, shuffled_deck
from service.sitting.terms import Right, Terms


class Deal(Command, frozen=True):
    """Deals a round. The host may choose some or all of its cards, and its first moves."""

    action, roles, right = "deal", AT_THE_TABLE, Right.DEAL
    free_for = AT_THE_TABLE  # Its round is charged for, as every round is.

    deck: Cards | None = None
    hands: Mapping[Seat, Cards] = {}
    stock: Cards = ()
    moves: tuple[Move, ...] = ()

    @property
    def is_stacked(self) -> bool:
        return bool(self.deck or self.hands or self.stock or self.moves)

    def permit(self, grant: Grant, terms: Terms) -> None:
        super().permit(grant, terms)
        require(grant.role is Role.HOST or not self.is_stacked, "stack")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        change.sitting.check_unpaused()
        change.sitting.game.check_dealable()
        if unclaimed := change.sitting.unclaimed:
            raise Refusal.of(Code.SEATS_UNCLAIMED, seats=unclaimed)
        deck, dealer = self.deck, change.sitting.game.next_dealer
        if self.is_stacked and not deck:
            deck = arranged_deck(dealer, self.hands, self.stock, shuffled_deck(change))
        deal(change, deck, asker=grant.own_seat)
        # The engine judges each move first, so that a refusal names its place in the list.
        for move, _ in zip(self.moves, play_moves(change.sitting.game, self.moves), strict=True):
            assert change.sitting.game.turn
            play(change, change.sitting.game.turn, move, By.HOST)


class MakeMove(Command, frozen=True, tag="Play"):  # Stored receipts have hashed this tag.
    action, roles = "play", (Role.SEAT,)
    free_for = roles
    is_for_one_turn = True

    move: Move

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        assert grant.seat
        if change.sitting.turn_seconds and self.expected_version is None:
            detail = "In a game with a clock, a play must name the `version` that its player saw."
            raise MissingField("expected_version", detail)
        change.sitting.check_unpaused()
        change.sitting.check_present(grant.seat)
        if change.sitting.is_waiting:  # The turn ends at once, so it is not announced again.
            change.update(clock=change.sitting.clock.started(change.now, Stop.RESTORE))
        play(change, grant.seat, self.move, By.PLAYER)


class Resign(Command, frozen=True):
    action, roles, right = "resign", AT_THE_TABLE, Right.RESIGN
    free_for = AT_THE_TABLE

    team: Team | None = None

    def permit(self, grant: Grant, terms: Terms) -> None:
        super().permit(grant, terms)
        if grant.seat:
            require(self.team in (None, grant.seat.team), "resign_for_others")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        team = grant.seat.team if grant.seat else self.team
        if team is None:
            raise MissingField("team", "The host must name the team that resigns.")
        finish_game(change, change.sitting.game.resign(team), By.PLAYER if grant.seat else By.HOST)
