"""Defines the commands that start a game: a create and a rematch."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from msgspec.structs import replace

from service.engine import Game, Refusal, Rules, Seat, Team
from service.errors import Code
from service.sitting.change import Change
from service.sitting.commands import Command, Mint, require
from service.sitting.credentials import HOST, SPECTATOR, Grant, Role, Secrets, digest
from service.sitting.events import RematchCreated
from service.sitting.revoking import grants_for
from service.sitting.seeds import rematch_seed, seeded_dealer
from service.sitting.state import USUAL_TERMS, Kind, Player, Right, Sitting, Terms
from service.sitting.world import Chance


class Creator(NamedTuple):
    """Says with which API key a game is created, if any, and which named app that key is of."""

    api_key_digest: str | None = None
    app: str = ""


class Create(Command, frozen=True):
    """Starts a new game, and issues its tokens and invites."""

    ruleset: str
    rules: Rules
    players: Mapping[Seat, Player]
    first_dealer: Seat | None = None
    turn_seconds: int | None = None
    auto_deal: bool = False
    seed: str | None = None
    terms: Terms = USUAL_TERMS
    game_points: Mapping[Team, int] | None = None

    def blank(self, game_id: str, creator: Creator, chance: Chance) -> Sitting:
        """Returns the sitting at version 0, to which this command is applied like any other."""
        dealer = self.first_dealer or (seeded_dealer(self.seed) if self.seed else chance.dealer())
        return Sitting(
            game_id,
            self.ruleset,
            dealer,
            self.turn_seconds,
            self.auto_deal,
            self.players,
            grants={},
            api_key_digest=creator.api_key_digest,
            app=creator.app,
            game=Game.new(self.rules, dealer, self.game_points),
            seed=self.seed,
            terms=self.terms,
            starting_points=self.game_points,
        )

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        grants = {digest(mint("host")): HOST, digest(mint("spectator")): SPECTATOR}
        for seat, player in self.players.items():
            grants |= grants_for(seat, player.kind, mint)
        change.update(grants=grants)
        change.start_game()

    def secrets(self, mint: Mint) -> Secrets:
        def minted(kind: Kind) -> dict[str, str]:
            return {seat: mint(seat) for seat in Seat if self.players[seat].kind is kind}

        tokens = {"host": mint("host"), "spectator": mint("spectator"), **minted(Kind.TOKEN)}
        return Secrets(tokens, minted(Kind.INVITE))


class Rematch(Command, frozen=True):
    """Starts a new game with the same players and tokens, unless there already is one."""

    right = Right.REMATCH

    max_turn_seconds: int | None = None  # The operator's limit may have dropped since the create.

    def as_asked(self) -> Self:
        return replace(self, max_turn_seconds=None)

    def permit(self, grant: Grant) -> None:
        require(grant.is_at_table, "rematch")

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        sitting, game = change.sitting, change.sitting.game
        if not game.is_finished:
            raise Refusal.of(Code.GAME_NOT_FINISHED)
        if sitting.rematch_id:
            return

        seed, terms = sitting.seed and rematch_seed(sitting.seed), sitting.terms
        if terms.bank_seconds:
            terms = replace(terms, bank_seconds=self._allowed(terms.bank_seconds))
        # Tables with one seed may have played different numbers of rounds.
        dealer = seeded_dealer(seed) if seed else game.next_dealer
        rematch = Sitting(
            change.world.chance.rematch_id(sitting.id),
            sitting.ruleset,
            dealer,
            sitting.turn_seconds and self._allowed(sitting.turn_seconds),
            sitting.auto_deal,
            {seat: replace(player, away=False) for seat, player in sitting.players.items()},
            {
                key: held
                for key, held in sitting.grants.items()
                if held.role not in (Role.SPENT_INVITE, Role.REPLACED_HOST)
            },
            sitting.api_key_digest,
            Game.new(game.rules, dealer),
            seed=seed,
            terms=terms,
            rematch_of=sitting.id,
            app=sitting.app,
        )
        change.rematch = Change(rematch, change.now, change.world)
        change.rematch.start_game()
        change.update(rematch_id=rematch.id)
        change.announce(RematchCreated(rematch.id))

    def _allowed(self, seconds: int) -> int:
        return min(seconds, self.max_turn_seconds or seconds)
