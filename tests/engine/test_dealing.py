import pytest

from service.engine.cards import PACK, Card, Rank, in_order
from service.engine.refusal import Refusal
from service.engine.round import Round
from service.engine.seats import Seat, Team
from tests.support.rounds import DEFAULT, EARLY_TRICKS, round_after


def test_partners_sit_opposite_and_left_is_clockwise():
    assert [seat.left for seat in Seat] == [Seat.EAST, Seat.SOUTH, Seat.WEST, Seat.NORTH]
    assert [seat.team for seat in Seat] == [Team.NORTH_SOUTH, Team.EAST_WEST] * 2


def test_five_ranks_make_the_packs_120_points():
    points = {rank: rank.points for rank in Rank if rank.points}
    assert points == {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
    assert (len(PACK), sum(card.rank.points for card in PACK)) == (52, 120)


def test_a_hand_is_sorted_by_rank_then_suit():
    assert in_order(map(Card, ["KS", "TC", "TH", "2D", "AC"])) == ("AC", "2D", "TH", "TC", "KS")


def test_cards_go_out_one_at_a_time_from_the_dealers_left():
    round = Round.dealt(DEFAULT, Seat.EAST, PACK)
    assert round.hands[Seat.SOUTH] == ("AS", "2S", "3S", "4S", "5S", "6S")
    assert round.hands[Seat.EAST] == ("AC", "2C", "3C", "4C", "5C", "6C")
    assert round.stock == PACK[24:]


def test_the_seat_left_of_the_dealer_leads():
    assert Round.dealt(DEFAULT, Seat.EAST, PACK).table.turn is Seat.SOUTH


def test_a_deck_with_a_card_twice_is_impossible():
    with pytest.raises(Refusal, match=r"ace of spades \(AS\) is given twice"):
        Round.dealt(DEFAULT, Seat.EAST, (*PACK[:-1], PACK[0]))


def test_refilling_to_five_starts_after_the_second_trick():
    assert round_after("2345").table.stock_count == 28
    assert round_after("2345 3456").table.stock_count == 24


def test_refilling_to_six_starts_after_the_first_trick():
    assert set(round_after("2345", refill_to=6).table.hand_counts.values()) == {6}


def test_the_winner_draws_first_and_then_the_others_clockwise():
    round = round_after("252", holding="4", refill_to=6)
    _, step = round.play(Card("4S"))
    assert [(draw.seat, draw.card) for draw in step.draws] == list(
        zip(["south", "west", "north", "east"], round.stock, strict=False)
    )


def test_the_trick_after_which_the_last_cards_are_drawn_is_still_early():
    table = round_after(EARLY_TRICKS).table
    assert [trick.early for trick in table.tricks] == [True] * 8
    assert (table.stock_count, table.trick.early) == (0, False)


def test_a_round_is_thirteen_tricks():
    almost = f"{EARLY_TRICKS} AAAA TTTT JJJJ QQQQ KKK"
    assert not round_after(almost).table.is_over
    assert round_after(f"{almost}K").table.is_over
