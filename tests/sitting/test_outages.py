"""Nobody is charged for time that they could not use. Each turn here is 30 seconds long."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.engine import Seat
from service.sitting.commands.revoking import HandOver
from service.sitting.commands.seating import Claim
from service.sitting.events import TurnStarted
from service.sitting.players import Kind
from service.sitting.terms import Terms
from tests.support.sittings import Desk


@pytest.fixture
def desk():
    return Desk.dealt(turn_seconds=30, terms=Terms(away_after=2))


def deadlines(desk):
    return [turn.deadline / 1000 for turn in desk.events(TurnStarted)]


def test_after_a_long_outage_the_same_seat_gets_a_whole_turn(desk):
    [entry] = desk.wait(140, [(5, 135)]).entries
    first = desk.events(TurnStarted)[0]
    assert (entry.at, entry.event) == (135_000, TurnStarted("north", 165_000, first.legal_moves))
    assert desk.sitting.misses == {}


def test_after_a_short_outage_it_gets_the_outages_length(desk):
    desk.wait(40, [(25, 37)])
    assert deadlines(desk) == [30, 49]


def test_a_deadline_just_after_an_outage_moves_too(desk):
    [entry] = desk.wait(30, [(2, 29)]).entries
    assert (entry.at, deadlines(desk)) == (30_000, [30, 56])


def test_an_outage_that_left_time_to_come_back_changes_nothing(desk):
    desk.wait(30, [(2, 14)])
    assert [move.at for move in desk.moves_by("clock")] == [30_000]


def test_moves_that_were_due_before_the_outage_are_made_and_the_clock_runs_on_after_it(desk):
    desk.wait(1040, [(70, 1000)])
    assert [move.at for move in desk.moves_by("clock")] == [30_000, 60_000, 1_030_000]
    assert deadlines(desk) == [30, 60, 90, 1030, 1060]


@pytest.mark.parametrize(
    ("outages", "deadline"),
    [([(5, 100), (110, 300)], 330), ([(5, 100), (20, 300)], 330), ([(5, 300), (20, 100)], 330)],
)
def test_outages_that_follow_or_overlap_each_other_cost_no_move(desk, outages, deadline):
    desk.wait(310, outages)
    assert (desk.moves_by("clock"), deadlines(desk)[-1]) == ([], deadline)


@given(st.lists(st.tuples(st.integers(0, 300), st.integers(10, 100)), max_size=4))
def test_no_move_falls_in_an_outage_and_looking_often_changes_nothing(times):
    outages = [(start, start + length) for start, length in times]
    often, once = Desk.dealt(turn_seconds=30), Desk.dealt(turn_seconds=30)
    for now in range(7, 505, 7):
        is_down = any(start <= now < end for start, end in outages)
        if is_down:
            often.now += 7000
        else:
            often.wait(7, [each for each in outages if each[1] <= now])
    once.wait(504, outages)
    assert often.log == once.log
    for move in once.moves_by("clock"):
        assert not any(start * 1000 <= move.at <= end * 1000 for start, end in outages)


def test_whoever_claims_the_seat_on_turn_gets_a_whole_turn(desk):
    for seat in (Seat.NORTH, Seat.EAST):
        desk.ask("host", HandOver(seat, Kind.INVITE))
    desk.wait(29)
    desk.ask(desk.invites["east"], Claim(Seat.EAST))
    assert deadlines(desk) == [30, 30]
    desk.ask(desk.invites["north"], Claim(Seat.NORTH))
    assert deadlines(desk) == [30, 30, 59]
