import pytest

from benchmarks.bot_strength import greedy, match, random_player, share_won
from service.engine import RULESETS, choose


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_bot_beats_random_and_greedy_play(ruleset):
    for opponent in (random_player(0), greedy):
        assert share_won(match(RULESETS[ruleset].rules, choose, opponent, 60, seed="test")) > 0.7
