"""Runs a sitting with no Redis, and with a clock that the test sets."""

import random
from itertools import count

from service import bots
from service.engine import PACK, Refusal, Seat, legal_moves
from service.sitting.change import Change
from service.sitting.clock import Outage
from service.sitting.commands.creation import Create
from service.sitting.commands.playing import Deal, MakeMove
from service.sitting.credentials import HOST
from service.sitting.decide import WriteRequest, decide
from service.sitting.players import Kind, Player
from service.sitting.rounds import make_overdue_moves
from service.sitting.world import World
from tests.support.rounds import DEFAULT, hand_of

THREE_BOTS = dict.fromkeys(("north", "east", "west"), Kind.BOT)


class FixedChance:
    def __init__(self):
        self._random = random.Random(0)

    def deck(self):
        return tuple(self._random.sample(PACK, len(PACK)))

    def dealer(self):
        return Seat.WEST

    def salt(self):
        return "salt"

    def rematch_id(self, game_id):
        return f"{game_id} again"


class Desk:
    """Stands in for the referee: it keeps the sitting, its log and the secrets handed out."""

    def __init__(self, kinds=None, rules=DEFAULT, **options):
        self.now, self.log, self.tokens, self.invites = 0, [], {}, {}
        self.outages, self._keys = [], map(str, count())
        self._world = World(FixedChance(), bots.choose, lambda _: self.log, lambda _: self.outages)
        players = {seat: Player.new((kinds or {}).get(seat, Kind.TOKEN)) for seat in Seat}
        create = Create(ruleset="ristiklappi", rules=rules, players=players, **options)
        self.sitting = create.blank("game", "", self._world.chance)
        self.ask("host", create)

    @classmethod
    def dealt(cls, *arguments, **options):
        desk = cls(*arguments, **options)
        desk.ask("host", Deal())
        return desk

    def ask(self, who, command):
        """Carries out the command, and returns the change. `who` is a role's name or a token."""
        key = next(self._keys)
        request = WriteRequest(command, self.tokens.get(who, who), key, key)
        grant = request.admitted(self.sitting) if self.sitting.version else HOST
        decide(change := Change(self.sitting, self.now, self._world), request, grant)
        self.tokens |= request.secrets().tokens
        self.invites |= request.secrets().invites
        return self._keep(change)

    def move(self):
        round = self.sitting.game.round
        move = legal_moves(round.table, hand_of(round))[0]
        return self.ask(round.table.turn, MakeMove(move, expected_version=self.sitting.version))

    def wait(self, seconds, outages=()):
        """Lets time pass and runs the clock. Each outage is a start and an end, in seconds."""
        self.now += round(seconds * 1000)
        self.outages += [Outage(start * 1000, end * 1000) for start, end in outages]
        change = Change(self.sitting, self.now, self._world)
        make_overdue_moves(change)
        return self._keep(change)

    def events(self, kind):
        return [entry.event for entry in self.log if isinstance(entry.event, kind)]

    def moves_by(self, by):
        return [
            entry for entry in self.log if hasattr(entry.event, "card") and entry.event.by == by
        ]

    def _keep(self, change):
        self.sitting = change.sitting
        self.log += change.entries
        return change


def refusal_of(desk, who, command):
    before = desk.sitting
    try:
        desk.ask(who, command)
    except Refusal as refusal:
        assert desk.sitting is before
        return refusal.code
    return None
