"""The time bank and the pause. Each turn here is 30 seconds long, and each bank 100."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.engine import Ending, Seat
from service.sitting.clock import Outage
from service.sitting.commands.hosting import MAX_PAUSES, Finish, Pause, Resume
from service.sitting.commands.playing import Deal
from service.sitting.commands.revoking import HandOver, ReplaceToken, TokenRole
from service.sitting.commands.seating import Claim, Return
from service.sitting.events import TurnStarted
from service.sitting.expiry import clock_stops_by
from service.sitting.players import Kind
from service.sitting.terms import Terms
from tests.support.sittings import THREE_BOTS, Desk, refusal_of


def banked(**options):
    return Desk.dealt(turn_seconds=30, terms=Terms(bank_seconds=100), **options)


@pytest.fixture
def desk():
    return banked()


def state(desk):
    """Returns the seconds in North's bank, and the deadline."""
    sitting = desk.sitting
    return sitting.clock.banks[
        "north"
    ] / 1000, sitting.clock.deadline and sitting.clock.deadline / 1000


@pytest.mark.parametrize(("thinking", "left"), [(0, 100), (30, 100), (30.5, 99.5), (129, 1)])
def test_only_time_past_the_turn_comes_out_of_the_bank(desk, thinking, left):
    assert desk.wait(thinking).entries == []
    desk.move()
    assert state(desk) == (left, thinking + 130)


def test_the_clock_moves_when_the_bank_is_gone_and_then_after_each_plain_turn():
    desk = banked(kinds=dict.fromkeys(("east", "south", "west"), Kind.BOT))
    desk.wait(195)
    assert [move.at for move in desk.moves_by("clock")] == [130_000, 160_000, 190_000]
    assert desk.sitting.clock.banks == {
        "north": 0,
        "east": 100_000,
        "south": 100_000,
        "west": 100_000,
    }


def test_a_bank_lasts_for_the_game_and_not_for_a_round():
    desk = banked(kinds=THREE_BOTS, auto_deal=True)
    desk.wait(70)
    while desk.sitting.game.round_number == 1:
        desk.move()
    assert desk.sitting.clock.banks["south"] == 60_000


@pytest.mark.parametrize(
    ("outage", "left", "deadline"),
    [
        ((5, 10), 100, 130),  # It left time to come back.
        ((20, 60), 100, 190),  # The turn's own time ran out in it.
        ((50, 60), 80, 150),  # It fell in the bank.
        ((50, 500), 80, 610),  # The bank would have run out in it.
    ],
)
def test_an_outage_takes_nothing_from_the_bank(desk, outage, left, deadline):
    desk.wait(max(outage[1], 31), [outage])
    assert (desk.moves_by("clock"), state(desk)) == ([], (left, deadline))


def test_each_of_two_outages_in_the_bank_is_given_back(desk):
    desk.wait(100, [(40, 50), (80, 90)])
    assert state(desk) == (70, 170)


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(5, 100)), max_size=4))
def test_no_move_falls_in_an_outage_and_looking_often_changes_no_move(times):
    outages = [(start, start + length) for start, length in times]
    often, once = banked(), banked()
    for now in range(7, 701, 7):
        if any(start <= now < end for start, end in outages):
            often.now += 7000
        else:
            often.wait(7, [each for each in outages if each[1] <= now])
    once.wait(700, outages)
    assert often.moves_by("clock") == once.moves_by("clock")
    for move in once.moves_by("clock"):
        assert not any(start * 1000 <= move.at <= end * 1000 for start, end in outages)


def test_the_bank_stays_with_the_seat_and_an_empty_seat_is_not_charged(desk):
    desk.wait(50)
    desk.ask("host", HandOver(Seat.NORTH, Kind.INVITE))
    assert state(desk) == (80, 80)
    desk.wait(25)
    desk.ask(desk.invites["north"], Claim(Seat.NORTH))
    assert state(desk) == (80, 185)


@pytest.mark.parametrize("seat", [Seat.NORTH, Seat.EAST])
def test_the_clock_moves_for_an_empty_seat_after_a_plain_turn_and_spares_its_bank(desk, seat):
    desk.wait(10)
    desk.ask("host", HandOver(seat, Kind.INVITE))
    if seat is Seat.EAST:
        desk.move()
    desk.wait(31)
    assert [(move.at, move.event.seat) for move in desk.moves_by("clock")] == [(40_000, seat)]
    assert set(desk.sitting.clock.banks.values()) == {100_000}


def test_a_new_invite_for_an_empty_seat_gives_it_no_more_time(desk):
    desk.ask("host", HandOver(Seat.NORTH, Kind.INVITE))
    desk.wait(20)
    desk.ask("host", ReplaceToken(TokenRole("north")))
    assert state(desk) == (100, 30)


@pytest.mark.parametrize("kind", [Kind.INVITE, Kind.BOT])
def test_a_person_who_gets_a_turn_that_nobody_could_use_has_all_of_it(desk, kind):
    desk.wait(20)
    desk.ask("host", Pause())
    desk.ask("host", HandOver(Seat.NORTH, kind))
    desk.ask("host", HandOver(Seat.NORTH, Kind.TOKEN))
    desk.ask("host", Resume())
    assert state(desk) == (100, 150)


@pytest.mark.parametrize("terms", [Terms(), Terms(bank_seconds=100)])
@pytest.mark.parametrize("pauses", [0, 1, 2])
def test_a_pause_keeps_the_time_that_an_outage_gave_back(terms, pauses):
    desk = Desk.dealt(turn_seconds=12, terms=terms)
    desk.wait(11, [(1, 11)])
    for _ in range(pauses):
        desk.ask("host", Pause())
        desk.wait(60)
        desk.ask("host", Resume())
    desk.wait(8)
    desk.move()
    assert desk.moves_by("clock") == []
    assert set(desk.sitting.clock.banks.values()) <= {100_000}


def test_a_move_that_is_judged_just_after_an_outage_does_not_pay_for_it(desk):
    desk.wait(40)
    desk.now, desk.outages = 100_000, [Outage(40_000, 100_000)]
    desk.move()
    assert state(desk)[0] == 90


def test_no_later_turn_runs_out_before_the_clock_is_looked_at_again(desk):
    desk.wait(130)
    for _ in range(12):
        look_at = desk.sitting.clock.next_look(desk.now)
        desk.move()
        assert desk.sitting.clock.deadline >= look_at


def test_a_game_does_not_expire_while_a_bank_keeps_its_clock_running(desk):
    last = clock_stops_by(desk.sitting)
    desk.wait(10**6)
    assert last - 300_000 < desk.moves_by("clock")[-1].at <= last


@pytest.mark.parametrize(("thinking", "left"), [(10, 100), (50, 80)])
def test_a_pause_keeps_what_was_left_of_the_turn_and_the_bank(desk, thinking, left):
    desk.wait(thinking)
    desk.ask("host", Pause())
    assert desk.wait(1000, [(500, 600)]).entries == []
    assert (state(desk), clock_stops_by(desk.sitting)) == ((left, None), None)
    desk.ask("host", Resume())
    assert state(desk) == (left, 1130)
    assert desk.events(TurnStarted)[-1].deadline == 1_130_000
    desk.move()
    assert state(desk)[0] == left


def test_an_outage_that_ended_in_a_pause_gives_nothing_after_it(desk):
    desk.wait(50)
    desk.ask("host", Pause())
    desk.wait(1000)
    desk.ask("host", Resume())
    desk.wait(10, [(100, 1049)])
    desk.move()
    assert 70 <= state(desk)[0] <= 80


def test_a_bot_that_gets_the_turn_in_a_pause_waits_for_its_end(desk):
    desk.ask("host", Pause())
    desk.ask("host", HandOver(Seat.NORTH, Kind.BOT))
    assert desk.moves_by("bot") == []
    desk.ask("host", Resume())
    assert [move.event.seat for move in desk.moves_by("bot")] == ["north"]
    assert [turn.deadline for turn in desk.events(TurnStarted)] == [130_000, None, 130_000]


def test_whoever_claims_the_seat_on_turn_in_a_pause_gets_a_whole_turn_after_it(desk):
    desk.wait(25)
    desk.ask("host", Pause())
    desk.ask("host", HandOver(Seat.NORTH, Kind.INVITE))
    claimed = desk.ask(desk.invites["north"], Claim(Seat.NORTH))
    assert [entry.type for entry in claimed.entries] == ["seat_changed"]
    desk.wait(75)
    desk.ask("host", Resume())
    assert state(desk) == (100, 230)


def test_a_deal_that_falls_due_in_a_pause_comes_at_its_end():
    desk = Desk.dealt(turn_seconds=30, auto_deal=True, terms=Terms(away_after=1))
    desk.wait(1000)
    desk.ask("host", Pause())
    desk.ask("north", Return(Seat.NORTH))
    assert (desk.sitting.game.round_number, refusal_of(desk, "host", Deal())) == (1, "game_paused")
    desk.ask("host", Resume())
    assert desk.sitting.game.round_number == 2


@pytest.mark.parametrize("away_after", [None, 1])
@pytest.mark.parametrize("kinds", [None, THREE_BOTS])
def test_the_end_of_a_pause_deals_nothing_at_a_table_that_everybody_has_left(kinds, away_after):
    desk = Desk.dealt(kinds, turn_seconds=30, auto_deal=True, terms=Terms(away_after=away_after))
    desk.wait(10**6)
    desk.ask("host", Pause())
    assert [entry.type for entry in desk.ask("host", Resume()).entries] == ["game_resumed"]


def asking(who, command):
    return lambda desk: refusal_of(desk, who, command)


def waiting(seconds):
    return lambda desk: desk.wait(seconds)


STEPS = st.one_of(
    st.sampled_from([1, 29, 31, 200, 10**5]).map(waiting),
    st.just(lambda desk: desk.sitting.game.turn and desk.move()),
    st.sampled_from(
        [asking("host", Deal()), asking("host", Finish(Ending.TIME, after_round=True))]
    ),
    st.sampled_from([asking(seat, Return(seat)) for seat in Seat]),
    st.sampled_from(
        [asking("host", HandOver(seat, kind)) for seat in Seat for kind in (Kind.TOKEN, Kind.BOT)]
    ),
)


@given(st.lists(STEPS, max_size=20), st.sampled_from([None, 1, 2]), st.sampled_from([None, 100]))
def test_a_pause_at_any_moment_changes_nothing_but_the_time(steps, away_after, bank_seconds):
    terms = Terms(away_after=away_after, bank_seconds=bank_seconds)
    plain, paused = (Desk.dealt(turn_seconds=30, auto_deal=True, terms=terms) for _ in range(2))

    def standing(desk):
        sitting = desk.sitting
        clock = sitting.clock.stopped(desk.now, list)
        return sitting.game, sitting.players, sitting.last_round, sitting.misses, clock

    for step in steps:
        step(plain)
        step(paused)
        if not paused.sitting.game.is_finished:
            paused.ask("host", Pause())
            paused.wait(1000)
            paused.ask("host", Resume())
        assert standing(paused) == standing(plain)


def test_the_clock_can_play_out_the_last_round(desk):
    desk.ask("host", Finish(Ending.TIME, after_round=True))
    assert desk.wait(10**6).finishes_the_game
    assert desk.sitting.game.ending == "time"


def test_pauses_are_limited_but_the_last_can_be_ended_and_so_can_the_game(desk):
    for _ in range(MAX_PAUSES):
        desk.ask("host", Pause())
        desk.ask("host", Resume())
    assert refusal_of(desk, "host", Pause()) == "game_too_long"
    assert desk.ask("host", Finish(Ending.VOID)).finishes_the_game
