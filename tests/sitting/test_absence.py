from hypothesis import given
from hypothesis import strategies as st

from service.engine import Seat
from service.sitting.commands.creation import Rematch
from service.sitting.commands.playing import Deal, MakeMove, Resign
from service.sitting.commands.revoking import HandOver
from service.sitting.commands.seating import Return
from service.sitting.events import SeatChanged, TurnStarted
from service.sitting.expiry import clock_stops_by
from service.sitting.players import Kind
from service.sitting.terms import Terms
from tests.support.rounds import DEFAULT, options
from tests.support.sittings import THREE_BOTS, Desk, refusal_of

YEAR = 365 * 24 * 60 * 60


def desk_for(away_after, kinds=None, **more):
    return Desk.dealt(kinds, turn_seconds=30, terms=Terms(away_after=away_after), **more)


def away(desk):
    return [seat for seat, player in desk.sitting.players.items() if player.away]


def test_only_clock_moves_in_a_row_make_a_seat_away():
    desk = desk_for(2, THREE_BOTS)
    desk.wait(30)
    desk.move()
    desk.wait(30)
    assert away(desk) == []
    desk.wait(30)
    [changed] = desk.events(SeatChanged)
    assert (away(desk), changed.seat, changed.by) == (["south"], "south", "clock")


def test_an_away_seat_gets_no_deadline_and_the_bot_moves_for_it_at_once():
    desk = desk_for(1)
    desk.wait(30)
    for _ in range(9):
        desk.move()
    turns = [each.deadline for each in desk.events(TurnStarted) if each.seat == "north"]
    assert turns[0] == 30_000
    assert set(turns[1:]) == {None}
    assert {entry.event.seat for entry in desk.moves_by("bot")} == {"north"}


def test_a_return_starts_the_count_afresh_and_a_second_one_does_nothing():
    desk = desk_for(2, THREE_BOTS)
    desk.wait(60)
    assert len(desk.ask("south", Return(Seat.SOUTH)).entries) == 1
    assert desk.ask("south", Return(Seat.SOUTH)).entries == []
    desk.ask("south", Deal())
    desk.wait(30)
    assert away(desk) == []


def test_only_the_seat_itself_returns():
    desk = desk_for(1)
    desk.wait(30)
    assert {refusal_of(desk, who, Return(Seat.NORTH)) for who in ("host", "south")} == {"forbidden"}


def test_nobody_is_away_after_a_handover_or_in_a_rematch():
    desk = desk_for(1)
    desk.wait(60)
    desk.ask("host", HandOver(Seat.NORTH, Kind.TOKEN))
    assert away(desk) == ["east"]
    desk.ask("east", Resign())
    rematch = desk.ask("east", Rematch()).rematch.sitting
    assert not any(player.away for player in rematch.players.values())
    assert rematch.terms == desk.sitting.terms


def test_a_table_that_everybody_has_left_stops():
    desk = desk_for(1, auto_deal=True)
    desk.move()
    desk.wait(YEAR)
    assert (desk.sitting.game.round_number, desk.sitting.clock.deadline) == (2, None)


@given(
    options, st.sampled_from([None, 1, 10]), st.sampled_from([None, THREE_BOTS]), st.integers(0, 9)
)
def test_the_clock_never_runs_past_the_time_that_expiry_allows_for(
    options, away_after, kinds, moves
):
    desk = desk_for(away_after, kinds, rules=DEFAULT.but(**options), auto_deal=True)
    for _ in range(moves):
        desk.move()
    bound = clock_stops_by(desk.sitting)
    assert desk.wait(YEAR).now <= bound
    assert clock_stops_by(desk.sitting) is None


def test_an_away_player_who_deals_is_back_and_plays():
    desk = desk_for(1)
    desk.wait(YEAR)
    entries = desk.ask("east", Deal()).entries
    assert [entry.type for entry in entries] == ["round_dealt", "seat_changed", "turn_started"]
    assert away(desk) == ["north", "south", "west"]
    assert (desk.sitting.game.turn, desk.sitting.clock.deadline) == ("east", desk.now + 30_000)


def test_a_deal_by_the_host_brings_nobody_back():
    desk = desk_for(1, THREE_BOTS)
    desk.wait(YEAR)
    desk.ask("host", Deal())
    assert away(desk) == ["south"]


def test_a_seats_new_holder_has_missed_no_turn():
    desk = desk_for(2, THREE_BOTS)
    desk.wait(30)
    desk.ask("host", HandOver(Seat.SOUTH, Kind.TOKEN))
    desk.wait(30)
    assert away(desk) == []


def test_an_away_seat_that_plays_is_told_to_return():
    desk = desk_for(1)
    desk.wait(30)
    play = MakeMove("stock", expected_version=desk.sitting.version)
    assert refusal_of(desk, "north", play) == "seat_away"
    desk.ask("north", Return(Seat.NORTH))
    assert refusal_of(desk, "north", play) == "not_your_turn"
