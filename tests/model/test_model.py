"""Mixes every command with passing time, outages, restores, deletes and rematches.

It is seeded and quick. `MODEL_BATCHES=100 pytest tests/model` runs for fifty times as long.
"""

import os
from contextlib import closing, suppress
from copy import deepcopy
from itertools import count

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec import structs

from service.engine import Ending, Record, Refusal, Seat, Team
from service.engine.game import HOST_ENDINGS
from service.jobs.packing import pack
from service.schemas.requests.commands import FinishRequest
from service.sitting.commands import Command
from service.sitting.commands.creation import Create, Rematch
from service.sitting.commands.hosting import Finish, Pause, Resume
from service.sitting.commands.playing import Deal, MakeMove, Resign
from service.sitting.commands.revoking import HandOver, ReplaceToken
from service.sitting.commands.seating import Claim, Return
from tests.model.books import SEATS, Books, seconds
from tests.support.processes import RedisServer
from tests.support.timed_referee import APP_KEY, TimedReferee

BATCHES = int(os.environ.get("MODEL_BATCHES", 2))
TURN, BANK, MOST_GAMES = 12, 20, 7

KINDS = st.sampled_from(["token", "token", "invite", "bot"])
NEW_GAMES = st.fixed_dictionaries(
    {
        "players": st.fixed_dictionaries(dict.fromkeys(SEATS, KINDS)).map(
            lambda kinds: {seat: {"kind": kind, "ref": seat} for seat, kind in kinds.items()}
        ),
        "auto_deal": st.booleans(),
        "game_points": st.sampled_from([{}, {"north_south": 1}]),
    }
)
CLOCKS = {
    "a bank": {"turn_seconds": TURN, "bank_seconds": BANK},
    "absences": {"turn_seconds": TURN, "bank_seconds": BANK, "away_after": 2},
    "plain turns": {"turn_seconds": TURN},
    "no clock": {},
}
WAITS = st.sampled_from([TURN + 3, 5, 0, 0, 1, TURN - 1, TURN, TURN + BANK, 100, 900])
OUTAGES = st.sampled_from([10, 3, TURN, 60])
GAMES = st.sampled_from([-1, -1, -1, 0, 1, 2])  # The latest game is the likeliest.
# A command's required fields are drawn from their types, and its optional ones are left out. The
# fields that are named here are drawn in these ways instead.
FIELDS = {
    "move": st.none(),  # A legal one is put in when the command is sent.
    "ref": st.sampled_from([None, "one", "other"]),
    "team": st.sampled_from(Team),
    "ending": st.sampled_from([Ending.TIME, *HOST_ENDINGS]),
    "winner": st.none() | st.sampled_from(Team),
    "after_round": st.booleans(),
}


def kinds_of(command):
    """Yields every command that a client can send to a stored game."""
    for kind in command.__subclasses__():
        if kind.__subclasses__():
            yield from kinds_of(kind)
        elif kind is not Create:
            yield kind


def commands_of(kind):
    drawn = (field for field in structs.fields(kind) if field.required or field.name in FIELDS)
    fields = {field.name: FIELDS.get(field.name, st.from_type(field.type)) for field in drawn}
    return st.builds(kind, **fields).filter(passes_its_schema)


def passes_its_schema(command):
    return not (isinstance(command, Finish) and FinishRequest().validate(structs.asdict(command)))


class Series(RuleBasedStateMachine):
    def __init__(self, referee, clock):
        super().__init__()
        referee.start_afresh()
        self.referee, self.clock, self.numbers = referee, clock, count()
        self.games, self.outages, self.requests, self.issued = [], [], [], set()
        self.backup = None

    @initialize(options=NEW_GAMES, rematches=st.sampled_from([0, 0, 1, 2]))
    def create(self, options, rematches):
        options |= self.clock | {"seed": "model", "rules": {"target": 3}}
        game_id, secrets = self.referee.create(**options)
        people = {role: role for role in (*SEATS, "host", "spectator")}
        self.games.append(Books(game_id, people, {role: secrets.get(role) for role in people}))
        self.issued |= set(secrets.values())
        self.look()
        for _ in range(rematches):
            self.play_again()
        self.start_a_round()

    @rule()
    def start_a_round(self):
        if self.games[-1].view["phase"] == "finished":
            self.play_again()
        for seat in SEATS:
            if not self.games[-1].view["players"][seat]["claimed"]:
                self.send(Claim(Seat(seat)), -1)
        self.send(Deal(), -1)

    @rule()
    def play_again(self):
        self.send(Resign(Team.EAST_WEST), -1)
        self.send(Rematch(), -1)
        self.look()

    @rule(before=WAITS, length=OUTAGES, after=WAITS)
    def be_down(self, before, length, after):
        self.referee.wait(before)
        self.outages.append((self.referee.now, self.referee.now + length))
        self.referee.be_down(length)
        self.referee.wait(after)

    @rule(outage=OUTAGES | st.none(), length=WAITS, after=WAITS)
    def take_a_break(self, outage, length, after):
        """Starts a turn and pauses in it, as chance alone seldom does that before the turn ends."""
        self.start_a_round()
        self.send(MakeMove(None), -1)
        if outage:
            self.be_down(1, outage, 0)
        self.send(Pause(), -1)
        self.referee.wait(length)
        self.send(Resume(), -1)
        self.referee.wait(after)

    @rule(wait=WAITS)
    def wait(self, wait):
        self.referee.wait(wait)

    @rule()
    def back_up(self):
        self.backup = self.referee.back_up(), deepcopy(self.games), list(self.requests)

    @precondition(lambda self: self.backup)
    @rule(wait=WAITS)
    def restore(self, wait):
        self.referee.wait(wait + 1)
        self.referee.restore(self.backup[0])
        self.games, self.requests, self.outages = *deepcopy(self.backup[1:]), []
        for game in self.living:
            game.restored_at, game.time.safe_until = self.referee.now, 0
            game.time.is_waiting = game.view["phase"] == "playing"
            # The turn on hand starts afresh, so the bank pays nothing more for it.
            for seat, player in game.view["players"].items():
                game.time.banks[seat] = player["bank_seconds"] or 0

    @rule(place=st.integers(0, MOST_GAMES))
    def delete(self, place):
        for game in self.games[:-1][place : place + 1]:
            self.referee.delete(game.id)
            game.is_deleted = True

    @rule(place=GAMES, seat=st.sampled_from(SEATS))
    def certify(self, place, seat):
        game = self.living[place % len(self.living)]
        if game.view["phase"] == "finished" and game.secrets[seat]:
            payload = self.referee.certified(game.id, game.secrets[seat])
            has_played = game.lineup.holders[seat] == game.holders_at_finish[seat]
            is_seated = game.view["players"][seat]["claimed"]
            assert payload["issued_to"] == (seat if has_played and is_seated else "spectator")
            assert payload["record"] == self.referee.record(game.id)
            assert payload["restored_at"] == game.view["restored_at"]

    @rule()
    def pack(self):
        for game in self.living:
            pack(self.referee.games, game.id)

    @precondition(lambda self: self.requests)
    @rule(place=st.integers(0, 50))
    def retry(self, place):
        request, secrets = self.requests[-1 - place % len(self.requests)]
        with suppress(Refusal):  # Its token may have been revoked, or its game deleted.
            written = self.referee.write(*request)
            assert (written.is_replay, written.secrets) == (True, secrets)
        for game in self.living:
            assert self.referee.view(game.id) == game.view

    def send(self, command, place, is_app_first=False):
        """Sends the command as the first caller from whom it is taken, if there is one."""
        game = self.living[place % len(self.living)]
        if isinstance(command, Rematch) and len(self.games) == MOST_GAMES:
            return
        if isinstance(command, MakeMove):
            self.look()
            command = self.legal_move_in(game)
        callers = [*filter(None, game.secrets.values()), APP_KEY]
        for credential in reversed(callers) if is_app_first else callers:
            request = game.id, credential, command, f"key {next(self.numbers)}"
            try:
                written = self.referee.write(*request)
            except Refusal:
                continue
            self.requests.append((request, written.secrets))
            self.note(game, credential, command, written)
            return

    def legal_move_in(self, game):
        seat = game.view["round"] and game.view["round"]["turn"]
        you = self.referee.view(game.id, game.secrets.get(seat) or APP_KEY)["you"]
        move = you["legal_moves"][0] if you and you["legal_moves"] else "stock"
        return MakeMove(move, expected_version=game.version)

    def note(self, game, credential, command, written):
        secret = next(iter({**written.secrets.tokens, **written.secrets.invites}.values()), None)
        self.issued |= {secret} - {None}
        if isinstance(command, MakeMove | Claim | Return | Resume) and game.time.is_waiting:
            game.time.pass_to(self.referee.now, self.outages)
            game.time.go_on()
        match command:
            case Claim(seat):
                game.secrets[seat] = secret
            case HandOver(seat):
                self.pass_on(game, credential, seat, secret, newcomer=next(self.numbers))
            case ReplaceToken(role):
                self.pass_on(game, credential, role, secret, newcomer=game.people[role])
            case Rematch() if game is self.games[-1]:
                rematch_id = written.view.sitting.rematch_id
                self.games.append(Books(rematch_id, dict(game.people), dict(game.secrets)))

    def pass_on(self, game, credential, role, secret, newcomer):
        """Gives the role a new secret here, and later wherever one who lost it here has it."""
        losers = {(role, game.people[role])} | game.removed
        for each in self.games[self.games.index(game) :]:
            is_hosted = each is game or credential in (APP_KEY, each.secrets["host"])
            if is_hosted and (role, each.people[role]) in losers:
                if each is not self.games[-1]:
                    each.removed = each.removed | {(role, each.people[role])}
                each.people[role], each.secrets[role] = newcomer, secret

    @property
    def living(self):
        return [game for game in self.games if not game.is_deleted]

    @invariant()
    def look(self):
        for game in self.living:
            has_more = True
            while has_more:
                page = self.referee.page(game.id, game.version)
                game.view, has_more = page["game"], page["has_more"]
                for event in page["events"]:
                    game.note(event, self.outages)
                    if event["type"] == "game_finished":
                        self.check_result(game, event)
            game.time.pass_to(self.referee.now, self.outages)
            check_clock(game)
            self.check_secrets(game)
        expiries = [game.view["expires_at"] for game in self.living]
        assert expiries == sorted(expiries), "A game outlives its rematch."

    def check_secrets(self, game):
        """Each role's one secret works, and no other of all that the series has had."""
        sitting, roles = self.referee.games.read(game.id).sitting, {}
        for secret in self.issued:
            with suppress(Refusal):
                grant = sitting.admit(secret)
                roles[secret] = grant.seat or grant.role
        assert roles == {secret: role for role, secret in game.secrets.items() if secret}

    def check_result(self, game, finish):
        game.holders_at_finish = game.lineup.holders
        score, winner = finish["game_points"], finish["winner"]
        if finish["ending"] in ("played", "time") and len(set(score.values())) > 1:
            assert winner == max(score, key=score.get)
        assert not (finish["ending"] == "void" and winner)
        assert finish["lineup"] == game.lineup.rows
        replayed = Record.read(self.referee.record(game.id)).played_out()
        assert (replayed.ending, replayed.winner) == (finish["ending"], winner)
        assert replayed.game_points == score


def check_clock(game):
    view, time = game.view, game.time
    for seat, player in view["players"].items():
        # The view need not yet show what the turn under way has cost.
        is_settled = seat != time.seat or not time.is_running
        bank = player["bank_seconds"] or 0
        assert bank == time.banks[seat] if is_settled else bank >= time.banks[seat]
    assert bool(view["round"] and view["round"]["deadline"]) == time.is_running
    assert (view["paused"], view["waiting"]) == (time.is_paused, time.is_waiting)
    assert (view["restored_at"] and seconds(view["restored_at"])) == game.restored_at


def asking(kind):
    def ask(self, command, place, is_in_a_round, is_app_first, before, after):
        if is_in_a_round:
            self.start_a_round()
        self.referee.wait(before)
        self.send(command, place, is_app_first)
        self.referee.wait(after)

    ask.__name__ = f"ask_for_{kind.__name__}"
    flags = dict.fromkeys(("is_in_a_round", "is_app_first"), st.booleans())
    return rule(command=commands_of(kind), place=GAMES, before=WAITS, after=WAITS, **flags)(ask)


for each_kind in kinds_of(Command):
    setattr(Series, f"ask_for_{each_kind.__name__}", asking(each_kind))


@pytest.fixture(scope="module")
def referee():
    with closing(RedisServer()) as redis, closing(TimedReferee(redis)) as referee:
        yield referee


@pytest.mark.parametrize("clock", CLOCKS.values(), ids=CLOCKS)
@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_mix_of_commands_and_mishaps_breaks_a_promise(referee, clock, batch):
    # After its tenth run, Hypothesis mostly repeats earlier ones with small changes.
    runs = settings(max_examples=9, stateful_step_count=30, derandomize=False)
    machine = seed(f"{batch} {clock}")(lambda: Series(referee, clock))
    run_state_machine_as_test(machine, settings=runs)
