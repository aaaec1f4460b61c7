import pytest

from service.engine.cards import STOCK
from service.engine.moves import judge
from service.engine.rules import StockPlay
from service.engine.seats import Seat
from tests.support.rounds import EARLY_TRICKS, hand_of, held, round_after

THREE_KINGS = "2KKK"
THREE_LEADS_OF_SEVEN = "7234 7234 7234"


def against(round, move):
    refusal = judge(round.table, hand_of(round), move)
    return refusal and refusal.code


def against_rank(rank, script, **options):
    round = round_after(script, holding=rank, **options)
    return against(round, held(round, rank))


def test_any_card_in_the_hand_may_be_played_even_by_a_seat_that_could_match():
    round = round_after("7", holding="7A")
    assert [against(round, card) for card in hand_of(round)] == [None] * 6


def test_a_card_must_be_in_the_hand():
    round = round_after()
    assert against(round, round.hands[Seat.EAST][0]) == "card_not_in_hand"


def test_the_fourth_king_may_not_be_played_in_an_early_trick():
    assert against_rank("K", THREE_KINGS) == "fourth_king"


def test_kings_in_the_current_trick_count_towards_the_three():
    assert against_rank("K", "KKK") == "fourth_king"


def test_the_third_king_may_be_played():
    assert against_rank("K", "KK") is None


def test_the_fourth_king_may_be_played_in_a_late_trick():
    assert against_rank("K", EARLY_TRICKS.replace("2345", THREE_KINGS)) is None


def test_the_fourth_king_is_free_without_cleaning():
    assert against_rank("K", THREE_KINGS, cleaning=False) is None


def test_a_rank_may_not_lead_four_tricks_in_a_row():
    assert against_rank("7", THREE_LEADS_OF_SEVEN) == "fourth_lead"


def test_a_rank_barred_from_leading_may_follow():
    assert against_rank("7", f"{THREE_LEADS_OF_SEVEN} 5") is None


def test_a_rank_may_lead_a_fourth_time_after_another_has_led():
    assert against_rank("7", f"{THREE_LEADS_OF_SEVEN} 5689") is None


def test_a_fourth_lead_is_free_without_lead_limit():
    assert against_rank("7", THREE_LEADS_OF_SEVEN, lead_limit=False) is None


def test_a_fourth_lead_is_allowed_in_the_last_trick():
    assert against_rank("A", f"{EARLY_TRICKS} TJJJ AJQQ AQQK AKKK") is None


def test_the_fourth_king_is_the_code_where_both_bars_hold():
    assert against_rank("K", "K234 K234 K234") == "fourth_king"


def test_stock_plays_the_top_card_and_leaves_the_hand_as_it_was():
    round = round_after(top="9")
    after, step = round.play(STOCK)
    assert (step.card, step.from_stock) == (round.stock[0], True)
    assert after.table.trick.led == "9"
    assert after.hands == round.hands


def test_a_seat_that_played_from_the_stock_draws_nothing():
    round = round_after("2345 *345", holding="6")
    _, step = round.play(held(round, "6"))
    assert [draw.seat for draw in step.draws] == ["east", "south", "west"]


@pytest.mark.parametrize(
    ("script", "stock_play", "code"),
    [
        pytest.param("", "never", "stock_play_not_allowed", id="never"),
        pytest.param(EARLY_TRICKS, "never", "stock_play_not_allowed", id="never, before empty"),
        pytest.param(EARLY_TRICKS, "any", "stock_empty", id="empty"),
        pytest.param(f"{EARLY_TRICKS} A", "lead", "stock_empty", id="empty, before not leading"),
        pytest.param("2", "lead", "stock_play_not_allowed", id="not leading"),
        pytest.param("", "lead", None, id="leading"),
        pytest.param("2", "any", None, id="anybody"),
    ],
)
def test_the_stock_is_refused_with_the_first_reason_that_holds(script, stock_play, code):
    assert against(round_after(script, stock_play=StockPlay(stock_play)), STOCK) == code


def test_a_seat_with_a_card_for_every_trick_left_must_play_from_its_hand():
    round = round_after("*2345 *3456 *4567 *5678 *6789 *7892 *8923")
    assert (len(hand_of(round)), round.table.tricks_left) == (6, 6)
    assert against(round, STOCK) == "must_play_from_hand"


def test_a_barred_card_that_is_turned_up_goes_to_the_hand_for_all_to_see():
    round, step = round_after(THREE_KINGS, top="K").play(STOCK)
    assert (step.card.rank, step.barred_by) == ("K", "fourth_king")
    assert round.table.turned_up is step.card
    assert step.card in round.hands[Seat.NORTH]
    assert (round.table.turn, round.table.trick.plays) == (Seat.NORTH, ())


def test_after_turning_up_a_barred_card_the_seat_must_play_from_its_hand():
    assert against(round_after(f"{THREE_LEADS_OF_SEVEN} *7"), STOCK) == "must_play_from_hand"


def test_a_card_that_was_turned_up_does_not_count_as_led():
    assert round_after(f"{THREE_LEADS_OF_SEVEN} *7 5").table.trick.led == "5"


def test_the_stock_is_legal_whatever_its_top_card():
    assert against(round_after(THREE_KINGS, top="K"), STOCK) is None
