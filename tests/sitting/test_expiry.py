"""A game must not expire while its clock still has moves to make."""

from service.engine import Seat
from service.sitting.commands.playing import Deal
from service.sitting.events import CardTurnedUp
from service.sitting.expiry import clock_stops_by
from service.sitting.players import Kind
from tests.support.rounds import stack
from tests.support.sittings import Desk

DAY = 24 * 60 * 60


def test_the_expiry_allows_for_a_turn_in_which_the_clock_turns_up_a_barred_card():
    # North would rather lead from the stock than from this hand, and the fourth king is on top.
    deck, moves = stack("2KKK 2345", holding="8QQQQ", top="K")
    bots = dict.fromkeys((Seat.EAST, Seat.SOUTH, Seat.WEST), Kind.BOT)
    desk = Desk(bots, turn_seconds=30)
    desk.ask("host", Deal(deck, moves=tuple(moves)))
    allowed_for = clock_stops_by(desk.sitting)

    desk.wait(DAY)
    assert [event.by for event in desk.events(CardTurnedUp)] == ["clock"]
    assert desk.moves_by("clock")[-1].at <= allowed_for
