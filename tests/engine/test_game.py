import msgspec
import pytest
from msgspec.structs import replace

from service.engine.cards import PACK, STOCK, Card
from service.engine.game import Game
from service.engine.moves import refused_moves
from service.engine.refusal import Refusal
from service.engine.rules import RULESETS, Loss, Rules
from service.engine.seats import Seat, Team
from tests.support.cases import every_case, figures_of, refusals_before
from tests.support.rounds import DEFAULT, EARLY_TRICKS, hand_of, stack

SWEEP = f"{EARLY_TRICKS} AJJJ AJQQ AQQK TKKK ATTT"
DRAW = f"{EARLY_TRICKS} AAAA TTTT KKKK QJJQ QJQJ"


def played(game, script):
    deck, moves = stack(script)
    game = replace(game, next_dealer=Seat.WEST).deal(deck)
    for move in moves:
        game, _ = game.play(game.turn, move)
    return game


def code_of(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.code


@pytest.fixture
def game():
    return Game.new(DEFAULT, Seat.WEST)


def test_the_deal_passes_left_after_every_round(game):
    assert played(game, SWEEP).next_dealer is Seat.NORTH


def test_a_drawn_round_earns_nothing_and_passes_the_deal_too(game):
    game = played(game, DRAW)
    assert [team.card_points for team in game.result.teams.values()] == [60, 60]
    assert (set(game.game_points.values()), game.next_dealer) == ({0}, Seat.NORTH)


def test_a_game_ends_as_soon_as_a_team_has_the_target_or_more():
    game = played(Game.new(DEFAULT.but(payouts={Loss.KORTITON_LAPPI: 4}), Seat.WEST), SWEEP)
    assert game.phase == "awaiting_deal"
    game = played(game, SWEEP)
    assert (game.phase, game.winner) == ("finished", Team.NORTH_SOUTH)
    assert game.game_points[Team.NORTH_SOUTH] == 8
    assert code_of(game.deal, PACK) == "game_finished"


def test_only_the_seat_on_turn_may_play(game):
    assert code_of(game.deal(PACK).play, Seat.EAST, STOCK) == "not_your_turn"


def test_a_play_needs_a_round_and_a_deal_needs_none(game):
    assert code_of(game.play, Seat.NORTH, STOCK) == "no_round_in_progress"
    assert code_of(game.deal(PACK).deal, PACK) == "round_in_progress"


def test_a_game_of_200_rounds_can_only_be_resigned(game):
    game = played(replace(game, round_number=199), DRAW)
    assert code_of(game.deal, PACK) == "game_too_long"
    assert game.resign(Team.EAST_WEST).winner is Team.NORTH_SOUTH


@every_case
def test_a_labelled_round_gets_its_rulings(case):
    preset = msgspec.to_builtins(RULESETS[case["ruleset"]].rules.but(**case["rules"]))
    game = Game.new(msgspec.convert(preset, Rules), Seat(case["dealer"]))
    game = game.deal(tuple(map(Card, case["deck"])))
    for index, move in enumerate(case["moves"]):
        refused = refused_moves(game.round.table, hand_of(game.round))
        assert refusals_before(case, index) == {
            move: refusal.code
            for move, refusal in refused.items()
            if refusal.code not in ("stock_empty", "stock_play_not_allowed")
        }
        game, _ = game.play(game.turn, STOCK if move == STOCK else Card(move))
    assert [trick.winner for trick in game.round.table.tricks] == case["trick_winners"]
    assert figures_of(msgspec.to_builtins(game.result)) == case["result"]
