import random
from itertools import pairwise

from hypothesis import given

from service.engine import bot
from service.engine.cards import PACK, STOCK, in_order
from service.engine.moves import legal_moves, refused_moves
from service.engine.refusal import Refusal
from service.engine.round import Round
from tests.support.rounds import hand_of, options, random_round, seeds


def is_accepted(round, move):
    try:
        round.play(move)
    except Refusal:
        return False
    return True


@given(options, seeds)
def test_52_cards_and_120_points_are_conserved(options, seed):
    for round in random_round(options, seed):
        table = round.table
        unwon = [*round.stock, *(play.card for play in table.trick.plays)]
        unwon += [card for hand in round.hands.values() for card in hand]
        won = [play.card for trick in table.tricks for play in trick.plays]
        assert in_order(unwon + won) == PACK
        taken = sum(tally.card_points for tally in table.teams.values())
        assert taken + sum(card.rank.points for card in unwon) == 120
        assert table.hand_counts == {seat: len(hand) for seat, hand in round.hands.items()}
    assert not unwon


@given(options, seeds)
def test_the_seat_on_turn_always_has_a_card_to_play(options, seed):
    for round in random_round(options, seed)[:-1]:
        assert set(legal_moves(round.table, hand_of(round))) - {STOCK}


@given(options, seeds)
def test_a_move_is_accepted_exactly_when_it_is_listed(options, seed):
    for round in random_round(options, seed)[:-1]:
        table, hand = round.table, hand_of(round)
        listed = legal_moves(table, hand)
        assert tuple(move for move in (*PACK, STOCK) if is_accepted(round, move)) == listed
        assert set(refused_moves(table, hand)) == {*hand, STOCK} - set(listed)


@given(options, seeds)
def test_the_bot_always_makes_a_legal_move(options, seed):
    for round in random_round(options, seed)[:-1]:
        assert is_accepted(round, bot.choose(round.table, hand_of(round)))


@given(options, seeds)
def test_the_bots_choice_is_the_same_when_cards_that_it_cannot_see_are_rearranged(options, seed):
    chance = random.Random(seed)
    states = random_round(options, seed)
    round = chance.choice(states[:-1])
    shown = {state.table.turned_up for state in states[: states.index(round) + 1]}
    others = [hand for seat, hand in round.hands.items() if seat is not round.table.turn]
    unseen = [card for cards in (round.stock, *others) for card in cards if card not in shown]
    swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    deck = tuple(swaps.get(card, card) for card in round.deck)

    twin = Round.dealt(round.table.rules, round.table.dealer, deck)
    for move in round.moves:
        twin, _ = twin.play(move)
    assert bot.choose(twin.table, hand_of(twin)) == bot.choose(round.table, hand_of(round))


@given(options, seeds)
def test_effects_tell_of_every_change_in_a_teams_dirt(options, seed):
    for before, after in pairwise(round.table for round in random_round(options, seed)):
        if len(after.tricks) > len(before.tricks):
            team = after.tricks[-1].winner.team
            change = before.teams[team].dirty, after.teams[team].dirty
            assert ("dirtied" in after.last_effects) == (change == (False, True))
            assert ("cleaned" in after.last_effects) == (change == (True, False))
