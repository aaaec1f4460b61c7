"""What the jobs decide, with a clock that the test sets and no Redis."""

import pytest

from service.engine import Seat
from service.jobs.needs import Needs, needs_of
from service.jobs.webhooks.messages import places_to_send
from service.jobs.webhooks.retries import Failure, pause_after
from service.sitting.commands.creation import Rematch
from service.sitting.commands.playing import Deal, Resign
from service.sitting.commands.revoking import HandOver
from service.sitting.players import Kind
from service.sitting.terms import Terms
from tests.support.sittings import THREE_BOTS, Desk


def timed_desk(*notify, **options):
    return Desk(THREE_BOTS, turn_seconds=30, terms=Terms(notify=notify), **options)


def needs(desk, write, *arguments):
    return needs_of(desk.sitting, write(*arguments))


def test_a_game_without_notify_needs_only_packing_and_only_at_its_end():
    desk = timed_desk()
    assert needs(desk, desk.ask, "host", Deal()) == needs(desk, desk.move) == Needs()
    assert needs(desk, desk.ask, "south", Resign()) == Needs(packing=True)


def test_a_clock_is_scheduled_when_it_starts_and_stops_and_never_by_a_move():
    desk = timed_desk("game_finished")
    assert needs(desk, desk.ask, "host", Deal()) == Needs(clock_starts=True)
    assert needs(desk, desk.move) == needs(desk, desk.wait, 30) == Needs()
    assert needs(desk, desk.wait, 60, [(31, 89)]) == Needs()
    assert needs(desk, desk.wait, 3600) == Needs(clock_stops=True)


def test_a_clock_runs_on_through_an_automatic_deal():
    desk = timed_desk("game_finished", auto_deal=True)
    desk.ask("host", Deal())
    assert {needs(desk, desk.move) for _ in range(20)} == {Needs()}
    assert desk.sitting.game.round_number == 2


def test_a_clock_stops_when_the_last_person_leaves():
    desk = timed_desk("game_finished")
    desk.ask("host", Deal())
    assert needs(desk, desk.ask, "south", HandOver(Seat.SOUTH, Kind.BOT)).clock_stops


def test_a_finish_and_a_rematch_each_need_their_own_delivery():
    desk = timed_desk("game_finished", "game_created")
    desk.ask("host", Deal())
    finish = Needs(delivery=True, clock_stops=True, packing=True)
    assert needs(desk, desk.ask, "south", Resign()) == finish
    assert needs(desk, desk.ask, "south", Rematch()) == Needs(rematch_delivery=True)


def test_a_bots_turn_is_not_sent_and_a_turn_that_starts_again_is():
    desk = timed_desk("turn_started")
    desk.ask("host", Deal())
    desk.wait(100, [(10, 90)])
    sent = [desk.log[place].event for place in places_to_send(desk.log, desk.sitting.terms)]
    assert [(turn.seat, turn.deadline) for turn in sent] == [("south", 30_000), ("south", 120_000)]


def test_the_pause_doubles_up_to_ten_minutes():
    pauses = [pause_after(Failure("", 500), count, jitter=0) for count in (0, 1, 2, 9, 10, 5000)]
    assert pauses == [1000, 2000, 4000, 512_000, 600_000, 600_000]


@pytest.mark.parametrize(
    ("failure", "earlier", "least", "most"),
    [
        (Failure("", 500), 2, 4, 5),
        (Failure("", 429, retry_after=60), 0, 60, 75),
        (Failure("", 503, retry_after=0), 3, 8, 10),
        (Failure("", 503, retry_after=10**30), 0, 3600, 4500),
        (Failure("", 410), 0, 600, 750),
    ],
)
def test_jitter_never_shortens_a_pause(failure, earlier, least, most):
    assert [pause_after(failure, earlier, jitter) / 1000 for jitter in (0, 1)] == [least, most]


def test_only_some_failures_ask_for_fewer_requests():
    statuses = [None, 307, 404, 410, 429, 500, 502, 503, 504]
    assert [each for each in statuses if Failure("", each).asks_for_less] == [410, 429, 502, 504]
    assert Failure("", 503, retry_after=5).asks_for_less
