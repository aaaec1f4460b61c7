"""Training's simulator, held to the engine, the bots that it copies and the service's features."""

import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.bot_strength import greedy
from service.bots.features import features_of
from service.bots.hard import row_of
from service.engine import PACK, Round, Seat, Team, award_round, choose, legal_moves
from tests.support.rounds import DEFAULT, hand_of, options, random_move, seeds
from training.simulator import IN_PLAY, LEADERS_SCORE, Player, Rounds, options_of

COPIED = {Player.NORMAL: choose, Player.GREEDY: greedy}
line_ups = st.tuples(*[st.sampled_from([Player.NETWORK, *COPIED])] * 4).filter(
    lambda players: Player.NETWORK in players
)


@settings(max_examples=300)
@given(options, seeds, line_ups)
def test_it_plays_and_sees_a_round_as_the_service_does(options, seed, players):
    chance, rules = random.Random(seed), DEFAULT.but(**options)
    round = Round.dealt(rules, Seat.WEST, tuple(chance.sample(PACK, len(PACK))))
    simulated, outcome = Rounds(1), IN_PLAY
    simulated.deal([0], [list(map(row_of, round.deck))], [players], [options_of(rules)])
    while not (table := round.table).is_over:
        seat, hand = list(Seat).index(table.turn), hand_of(round)
        if players[seat] in COPIED:
            round, _ = round.play(COPIED[players[seat]](table, hand))
            continue
        [sight], moves = simulated.look(), legal_moves(table, hand)
        assert (outcome, sight["seat"]) == (IN_PLAY, seat)
        assert set(np.flatnonzero(sight["legal"])) == set(map(row_of, moves))
        rows, whole = features_of(table, hand)
        assert np.allclose(sight["rows"], rows)
        assert np.allclose(sight["table"], whole)
        round, _ = round.play(move := random_move(chance, table, moves))
        [outcome] = simulated.play([row_of(move)])
    scores = {Team.NORTH_SOUTH: 1, Team.EAST_WEST: -1, None: 0}
    assert outcome != IN_PLAY
    assert LEADERS_SCORE[outcome] == scores[award_round(rules, table.teams).winner]
