import pytest

from service.engine.seats import Seat, Team
from tests.support.rounds import EARLY_TRICKS, round_after

QUEEN_FIRST = "2Q45 3456 4567 5678 6789 7892 8923 9234"
QUEEN_EIGHTH = "2345 3456 4567 5678 6789 7892 8923 9Q34"


def north_south(script, **options):
    return round_after(script, **options).table.teams[Team.NORTH_SOUTH]


@pytest.mark.parametrize(("trick", "winner"), [("2524", Seat.SOUTH), ("K3TK", Seat.WEST)])
def test_the_last_card_of_the_rank_that_was_led_wins(trick, winner):
    assert round_after(trick).table.tricks[0].winner is winner


@pytest.mark.parametrize("trick", ["75A3", "7AAA"])
def test_the_leader_wins_if_nobody_matches(trick):
    assert round_after(trick).table.tricks[0].winner is Seat.NORTH


def test_the_winner_of_a_trick_leads_the_next():
    assert round_after("K3TK").table.turn is Seat.WEST


def test_the_winners_team_takes_the_card_points():
    tally = north_south("7AKT")
    assert (tally.card_points, tally.trick_count) == (25, 1)


def test_a_queen_in_an_early_trick_dirties_the_team_that_wins_it():
    teams = round_after("2Q45").table.teams
    assert (teams[Team.NORTH_SOUTH].dirty, teams[Team.EAST_WEST].dirty) == (True, False)


def test_a_queen_in_the_last_early_trick_dirties():
    assert north_south(QUEEN_EIGHTH).dirty


def test_a_queen_in_a_late_trick_does_not_dirty():
    assert not north_south(f"{EARLY_TRICKS} AQJJ").dirty


def test_a_queen_does_not_dirty_without_cleaning():
    assert not north_south("2Q45", cleaning=False).dirty


def test_a_king_in_a_late_trick_cleans():
    assert not north_south(f"{QUEEN_FIRST} AKJJ").dirty


def test_a_king_cleans_only_the_team_that_wins_it():
    assert north_south(f"{QUEEN_FIRST} AKJA").dirty


def test_one_king_cleans_any_number_of_queens():
    assert not north_south(f"{QUEEN_FIRST.replace('2Q45', '2QQQ')} AKJJ").dirty


def test_a_king_in_an_early_trick_does_not_clean():
    assert north_south("2Q45 3K56").dirty


def test_a_king_in_a_trick_led_by_a_queen_does_not_clean():
    assert north_south(f"{QUEEN_FIRST} QKJJ").dirty


def test_a_queen_that_is_not_led_does_not_void_a_king():
    assert not north_south(f"{QUEEN_FIRST} AKQJ").dirty


def test_a_voided_king_still_scores_its_four():
    assert north_south(f"{QUEEN_FIRST} QKJJ").card_points == 3 + 3 + 4 + 2 + 2


def test_a_king_cleans_under_a_queens_lead_without_queen_voids_king():
    assert not north_south(f"{QUEEN_FIRST} QKJJ", queen_voids_king=False).dirty


def test_both_teams_can_be_dirty():
    assert all(tally.dirty for tally in round_after("2Q45 3Q53").table.teams.values())


@pytest.mark.parametrize(
    ("script", "options", "effects"),
    [
        pytest.param("2Q45", {}, ("dirtied",), id="the first queen"),
        pytest.param("2Q45 3Q56", {}, (), id="a second queen"),
        pytest.param("2Q45 3Q53", {}, ("dirtied",), id="the other team's queen"),
        pytest.param("2Q45", {"cleaning": False}, (), id="no cleaning"),
        pytest.param(f"{QUEEN_FIRST} AKJJ", {}, ("cleaned",), id="a late king"),
        pytest.param(f"{QUEEN_FIRST} AKJJ AKTT", {}, (), id="a second king"),
        pytest.param(f"{QUEEN_FIRST} AKJA", {}, (), id="a clean team's king"),
        pytest.param(f"{QUEEN_FIRST} QKJJ", {}, ("king_voided",), id="under a queen"),
        pytest.param(f"{EARLY_TRICKS} QKJJ", {}, (), id="under a queen, when clean"),
        pytest.param(
            f"{QUEEN_FIRST} QKJJ", {"queen_voids_king": False}, ("cleaned",), id="no void"
        ),
    ],
)
def test_a_trick_has_an_effect_only_on_a_team_that_it_could_change(script, options, effects):
    assert round_after(script, **options).table.last_effects == effects
