"""A game that comes back from a backup in mid-round waits for a person."""

from contextlib import closing

import pytest

from service.engine import Ending, Seat
from service.sitting.commands.hosting import Finish, Pause, Resume
from service.sitting.commands.playing import Deal, MakeMove
from service.sitting.commands.revoking import HandOver, ReplaceToken, TokenRole
from service.sitting.commands.seating import Claim, Return
from service.sitting.players import Kind
from tests.model.books import SEATS, seconds
from tests.support.processes import RedisServer
from tests.support.timed_referee import APP_KEY, TimedReferee


@pytest.fixture(scope="module")
def redis():
    with closing(RedisServer()) as redis:
        yield redis


class Table:
    """North is on turn, with 10 seconds for a turn and 30 in each bank."""

    def __init__(self, referee):
        self.referee = referee
        self.id, self.secrets = referee.create(turn_seconds=10, bank_seconds=30)
        self.ask(Deal())

    def ask(self, command, who=None):
        written = self.referee.write(self.id, self.secrets.get(who, APP_KEY), command)
        self.secrets |= {**written.secrets.tokens, **written.secrets.invites}
        return [entry.type for entry in written.view.entries]

    def restore(self, age_of_the_turn=5):
        self.referee.wait(age_of_the_turn)
        backup = self.referee.back_up()
        self.referee.wait(25)
        self.referee.restore(backup)

    @property
    def view(self):
        return self.referee.view(self.id)

    @property
    def state(self):
        """Returns whether the game waits, and the seconds until its deadline."""
        deadline = self.view["round"]["deadline"]
        assert [self.view["players"][seat]["bank_seconds"] for seat in SEATS] == [30] * 4
        return self.view["waiting"], deadline and seconds(deadline) - self.referee.now


@pytest.fixture
def table(redis, own):
    return Table(own(TimedReferee(redis)))


@pytest.mark.parametrize("age_of_the_turn", [5, 20, 1000])
def test_the_clock_neither_moves_nor_charges_however_old_the_turn_was(table, age_of_the_turn):
    before = table.view
    assert (before["waiting"], before["restored_at"]) == (False, None)
    table.restore(age_of_the_turn)
    restored_at = table.referee.now
    table.referee.wait(10_000)
    assert (table.state, table.view["version"]) == ((True, None), before["version"])
    assert seconds(table.view["restored_at"]) == restored_at


@pytest.mark.parametrize(
    ("command", "who", "events"),
    [
        (Resume(), None, ["turn_started"]),
        (Return(Seat.SOUTH), "south", ["turn_started"]),
        (MakeMove("stock", expected_version=3), "north", ["card_played", "turn_started"]),
    ],
)
def test_any_person_can_go_on_and_the_turn_starts_afresh(table, command, who, events):
    table.restore()
    table.referee.wait(500)
    assert (table.ask(command, who), table.state) == (events, (False, 40))
    assert table.view["restored_at"]


def test_changes_of_seat_leave_it_waiting_and_a_claim_goes_on(table):
    table.restore()
    table.ask(ReplaceToken(TokenRole("east")))
    table.ask(Finish(Ending.TIME, after_round=True))
    for seat, kind in ((Seat.NORTH, Kind.BOT), (Seat.WEST, Kind.INVITE)):
        assert (table.ask(HandOver(seat, kind)), table.state) == (["seat_changed"], (True, None))
    events = table.ask(Claim(Seat.WEST), "west")
    assert events == ["seat_changed", "turn_started", "card_played", "turn_started"]
    assert table.state == (False, 40)


def test_a_return_does_not_end_a_pause_and_a_resume_ends_both(table):
    table.referee.wait(8)
    table.ask(Pause())
    table.restore()
    assert (table.ask(Return(Seat.NORTH), "north"), table.view["paused"]) == ([], True)
    table.restore()
    assert table.state == (True, None)
    assert (table.ask(Resume()), table.state) == (["game_resumed", "turn_started"], (False, 40))


def test_a_game_with_no_round_in_play_waits_for_nothing_new(table):
    table.ask(Finish(Ending.VOID))
    table.restore()
    assert (table.view["waiting"], bool(table.view["restored_at"])) == (False, True)
