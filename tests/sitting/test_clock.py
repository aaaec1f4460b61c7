from msgspec.structs import replace

from service.engine import MAX_ROUNDS, Seat
from service.sitting.commands.playing import Deal, MakeMove, Resign
from service.sitting.commands.revoking import HandOver
from service.sitting.events import RoundDealt
from service.sitting.players import Kind
from tests.support.sittings import THREE_BOTS, Desk, refusal_of

DAY = 24 * 60 * 60


def test_without_turn_seconds_nothing_is_ever_overdue():
    desk = Desk.dealt()
    assert (desk.wait(365 * DAY).entries, desk.sitting.clock.deadline) == ([], None)


def test_the_clock_starts_at_the_deal():
    desk = Desk(turn_seconds=30)
    desk.wait(DAY)
    desk.ask("host", Deal())
    assert desk.sitting.clock.deadline == (DAY + 30) * 1000


def test_the_clock_moves_at_the_deadline_and_no_sooner():
    desk = Desk.dealt(turn_seconds=30)
    assert desk.wait(29.999).entries == []
    desk.wait(0.001)
    assert [(move.at, move.event.seat) for move in desk.moves_by("clock")] == [(30_000, "north")]


def test_a_players_move_gives_the_next_seat_its_whole_time():
    desk = Desk.dealt(turn_seconds=30)
    desk.wait(20)
    desk.move()
    assert desk.sitting.clock.deadline == 50_000


def test_the_next_deadline_counts_from_the_missed_one():
    desk = Desk.dealt(turn_seconds=30)
    desk.wait(100)
    assert [move.at for move in desk.moves_by("clock")] == [30_000, 60_000, 90_000]
    assert desk.sitting.clock.deadline == 120_000


def test_the_log_is_the_same_however_often_the_clock_is_looked_at():
    often, once = Desk.dealt(turn_seconds=7), Desk.dealt(turn_seconds=7)
    for _ in range(500):
        often.wait(1)
    once.wait(500)
    assert (often.log, often.sitting) == (once.log, once.sitting)


def test_bots_answer_a_clock_move_at_once():
    desk = Desk.dealt(THREE_BOTS, turn_seconds=30)
    assert {entry.at for entry in desk.wait(45).entries} == {30_000}
    assert (desk.sitting.game.turn, desk.sitting.clock.deadline) == ("south", 60_000)


def test_a_late_move_with_the_version_that_it_saw_is_stale():
    desk = Desk.dealt(THREE_BOTS, turn_seconds=30)
    late = MakeMove("stock", expected_version=desk.sitting.version)
    desk.wait(30)
    assert refusal_of(desk, "south", late) == "stale_version"


def test_a_handover_does_not_restart_the_clock():
    desk = Desk.dealt(turn_seconds=30)
    desk.wait(20)
    desk.ask("host", HandOver(Seat.NORTH, Kind.TOKEN))
    assert desk.sitting.clock.deadline == 30_000


def test_a_resignation_stops_the_clock():
    desk = Desk.dealt(turn_seconds=30)
    desk.ask("south", Resign())
    assert desk.wait(DAY).entries == []


def test_a_round_that_no_player_moved_in_is_not_followed_by_a_deal():
    desk = Desk.dealt(THREE_BOTS, turn_seconds=1, auto_deal=True)
    desk.wait(DAY)
    assert (desk.sitting.game.phase, len(desk.events(RoundDealt))) == ("awaiting_deal", 1)


def test_a_round_that_a_player_moved_in_is_followed_by_one_deal():
    desk = Desk.dealt(THREE_BOTS, turn_seconds=1, auto_deal=True)
    desk.move()
    desk.wait(DAY)
    assert (desk.sitting.game.phase, len(desk.events(RoundDealt))) == ("awaiting_deal", 2)


def test_auto_deal_stops_after_the_last_round_that_a_game_may_have():
    desk = Desk.dealt(THREE_BOTS, auto_deal=True)
    desk.sitting = replace(desk.sitting, game=replace(desk.sitting.game, round_number=MAX_ROUNDS))
    while desk.sitting.game.turn:
        desk.move()
    assert (desk.sitting.game.phase, desk.sitting.game.round_number) == (
        "awaiting_deal",
        MAX_ROUNDS,
    )
