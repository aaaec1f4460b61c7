"""Training's simulator, held to the engine, the bots that it copies and the service's features."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.bot_strength import greedy
from service.bots.counting import spanning
from service.bots.features import OPEN_ROW_WIDTH, features_of, row_of, with_open_hands
from service.bots.hard import Outlook
from service.engine import PACK, Round, Seat, Team, award_round, choose, legal_moves
from tests.support.rounds import DEFAULT, hand_of, options, random_move, seeds
from training.simulator import IN_PLAY, LEADERS_SCORE, Player, Rounds, options_of
from training.tables import Tables

pytestmark = pytest.mark.needs("cc")

COPIED = {Player.NORMAL: choose, Player.GREEDY: greedy}
line_ups = st.tuples(*[st.sampled_from([Player.NETWORK, *COPIED])] * 4).filter(
    lambda players: Player.NETWORK in players
)


@settings(max_examples=300)
@given(options, seeds, line_ups, st.booleans())
def test_it_plays_and_sees_a_round_as_the_service_does(options, seed, players, is_hurried):
    chance, rules = random.Random(seed), DEFAULT.but(**options)
    round = Round.dealt(rules, Seat.WEST, tuple(chance.sample(PACK, len(PACK))))
    simulated = Rounds(1, is_hurried)
    simulated.deal([0], [list(map(row_of, round.deck))], [players], [options_of(rules)])
    while not (table := round.table).is_over:
        seat, hand = list(Seat).index(table.turn), hand_of(round)
        [outcome], _ = simulated.status()
        outlook = Outlook(table, hand)
        if players[seat] in COPIED:
            move = COPIED[players[seat]](table, hand)
        elif is_hurried and outlook.is_forced:
            move = outlook.moves[0]
        else:
            move = random_move(chance, table, outlook.moves)
            if outcome == IN_PLAY:
                assert_it_sees(*simulated.look([0]), round)
                simulated.play([0], [row_of(move)])
            else:  # The policy never learns such a position, so `hard` must not ask it there.
                assert is_hurried
                assert spanning(outlook.count.bounds(outlook.moves).values()).is_settled
        round, _ = round.play(move)
    [outcome], _ = simulated.status()
    scores = {Team.NORTH_SOUTH: 1, Team.EAST_WEST: -1, None: 0}
    assert outcome != IN_PLAY
    assert LEADERS_SCORE[outcome] == scores[award_round(rules, table.teams).winner]


def assert_it_sees(sight, round):
    table, hand = round.table, hand_of(round)
    assert sight["seat"] == list(Seat).index(table.turn)
    assert set(np.flatnonzero(sight["legal"])) == set(map(row_of, legal_moves(table, hand)))
    rows, whole = features_of(table, hand)
    all_rows = np.hstack([sight["rows"], sight["hidden_rows"]])[:, :OPEN_ROW_WIDTH]
    assert np.allclose(all_rows, with_open_hands(rows, round.hands, table.turn))
    assert np.allclose(sight["table"], whole)


def test_the_learner_is_never_asked_to_move_for_the_baseline_network():
    line_ups = {(Player.NETWORK, Player.BASELINE) * 2: 1}
    tables, ended = Tables(8, np.random.default_rng(0), line_ups, hurried=True), 0
    for _ in range(60):
        sights = tables.look()
        partners = sights["players"].reshape(-1, 3, len(Player)).argmax(axis=2)
        assert (partners == [Player.BASELINE, Player.NETWORK, Player.BASELINE]).all()
        is_over, _ = tables.play(sights["legal"].argmax(axis=1))
        ended += is_over.sum()
    assert ended >= 16
