"""Defines the commands that start a game: a create and a rematch."""

from collections.abc import Mapping

from msgspec.structs import replace

from service.engine import Game, Refusal, Rules, Seat, Team
from service.errors import Code
from service.sitting.change import Change
from service.sitting.clock import new_clock
from service.sitting.commands import Command, Mint
from service.sitting.credentials import AT_THE_TABLE, HOST, SPECTATOR, Grant, Secrets, digest
from service.sitting.events import GameCreated, RematchCreated
from service.sitting.grants import Grants
from service.sitting.players import Kind, Player
from service.sitting.seeds import rematch_seed, seeded_dealer
from service.sitting.state import Sitting
from service.sitting.terms import USUAL_TERMS, Right, Terms
from service.sitting.transfer import grant_of
from service.sitting.world import Chance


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

    def blank(self, game_id: str, app: str, chance: Chance) -> Sitting:
        """Returns the sitting at version 0, to which this command is applied like any other."""
        dealer = self.first_dealer or (seeded_dealer(self.seed) if self.seed else chance.dealer())
        return Sitting(
            id=game_id,
            app=app,
            ruleset=self.ruleset,
            first_dealer=dealer,
            auto_deal=self.auto_deal,
            terms=self.terms,
            seed=self.seed,
            starting_points=self.game_points,
            players=self.players,
            grants=Grants(),
            game=Game.new(self.rules, dealer, self.game_points),
            clock=new_clock(self.turn_seconds, self.terms.bank_seconds),
        )

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        people = (each for each in self.players.items() if each[1].kind is not Kind.BOT)
        grants = HOST, SPECTATOR, *(grant_of(seat, player) for seat, player in people)
        change.update(grants=Grants({digest(mint(each.place)): each for each in grants}))
        _start_game(change)

    def secrets(self, mint: Mint) -> Secrets:
        def minted(kind: Kind) -> dict[str, str]:
            return {seat: mint(seat) for seat in Seat if self.players[seat].kind is kind}

        tokens = {"host": mint("host"), "spectator": mint("spectator"), **minted(Kind.TOKEN)}
        return Secrets(tokens, minted(Kind.INVITE))


class Rematch(Command, frozen=True):
    """Starts a new game with the same players and tokens, unless there already is one."""

    action, roles, right = "rematch", AT_THE_TABLE, Right.REMATCH

    def apply(self, change: Change, grant: Grant, mint: Mint) -> None:
        sitting, world = change.sitting, change.world
        if not sitting.game.is_finished:
            raise Refusal.of(Code.GAME_NOT_FINISHED)
        if sitting.rematch_id:
            if not world.has_game(sitting.rematch_id):
                raise Refusal.of(Code.REMATCH_GONE)
            return

        create = _create_after(sitting, world.max_turn_seconds)
        blank = create.blank(world.chance.rematch_id(sitting.id), sitting.app, world.chance)
        rematch = replace(blank, rematch_of=sitting.id, grants=Grants(sitting.grants.unspent))
        change.rematch = Change(rematch, change.now, world)
        _start_game(change.rematch)
        change.update(rematch_id=rematch.id)
        change.announce(RematchCreated(rematch.id))


def _create_after(sitting: Sitting, longest_turn: int | None) -> Create:
    """Returns the create of a game like this one. The limit on turns may have dropped since."""

    def allowed(seconds: int | None) -> int | None:
        return seconds and min(seconds, longest_turn or seconds)

    return Create(
        sitting.ruleset,
        sitting.game.rules,
        {seat: replace(player, away=False) for seat, player in sitting.players.items()},
        # A seed names the dealer, as its tables may have played different numbers of rounds.
        None if sitting.seed else sitting.game.next_dealer,
        allowed(sitting.turn_seconds),
        sitting.auto_deal,
        sitting.seed and rematch_seed(sitting.seed),
        replace(sitting.terms, bank_seconds=allowed(sitting.terms.bank_seconds)),
    )


def _start_game(change: Change) -> None:
    change.update(created_at=change.now)
    sitting = change.sitting
    change.announce(
        GameCreated(
            sitting.ruleset,
            sitting.game.rules,
            sitting.first_dealer,
            sitting.players,
            sitting.turn_seconds,
            sitting.auto_deal,
            sitting.rematch_of,
        )
    )
