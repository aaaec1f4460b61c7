"""A round that is dealt from a position."""

import random

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from service.engine import PACK, Seat
from service.jobs.webhooks.messages import places_to_send
from service.sitting.commands.playing import Deal, MakeMove, Resign
from service.sitting.commands.revoking import HandOver
from service.sitting.events import By, TurnStarted
from service.sitting.lineup import lineup_of
from service.sitting.players import Kind
from service.sitting.terms import Terms
from tests.support.rounds import DEFAULT, options, random_round, seeds
from tests.support.sittings import THREE_BOTS, Desk, refusal_of


@given(options, seeds, st.integers(0, 60))
def test_a_round_dealt_with_moves_equals_that_round_played_move_by_move(options, seed, count):
    round = random_round(options, seed)[-1]
    setup = {"rules": DEFAULT.but(**options), "first_dealer": round.table.dealer, "turn_seconds": 9}
    at_once, by_hand = Desk(**setup), Desk(**setup)
    at_once.ask("host", Deal(round.deck, moves=round.moves[:count]))
    by_hand.ask("host", Deal(round.deck))
    for move in round.moves[:count]:
        seen = by_hand.sitting
        by_hand.ask(seen.game.turn, MakeMove(move, expected_version=seen.version))

    as_the_hosts = [
        replace(entry, event=replace(entry.event, by=By.HOST))
        if hasattr(entry.event, "card")
        else entry
        for entry in by_hand.log
    ]
    if by_hand.sitting.game.is_finished:
        *before, finish = as_the_hosts
        as_the_hosts[-1] = replace(finish, event=replace(finish.event, lineup=lineup_of(before)))
    assert at_once.log == as_the_hosts
    assert at_once.sitting == replace(by_hand.sitting, is_deal_owed=False)


@given(seeds, st.sampled_from(Seat), st.tuples(*[st.integers(0, 6)] * 4), st.integers(0, 28))
def test_the_chosen_cards_go_where_they_were_asked_for(seed, dealer, sizes, stock_size):
    cards = iter(random.Random(seed).sample(PACK, len(PACK)))
    hands = {
        seat: tuple(next(cards) for _ in range(size))
        for seat, size in zip(Seat, sizes, strict=True)
    }
    stock, desk = tuple(next(cards) for _ in range(stock_size)), Desk(first_dealer=dealer)
    desk.ask("host", Deal(hands=hands, stock=stock))
    round = desk.sitting.game.round
    assert all(set(hands[seat]) <= set(round.hands[seat]) for seat in Seat)
    assert (round.stock[:stock_size], sorted(round.deck)) == (stock, sorted(PACK))


def test_the_moves_come_before_any_bot_and_tell_the_webhook_of_no_turn():
    desk = Desk(THREE_BOTS, turn_seconds=30, terms=Terms(notify=("turn_started",)))
    desk.ask("host", Deal(PACK, moves=("2S", "2H", "3D", "3C", "4H")))
    assert [len(desk.moves_by(by)) for by in ("host", "bot")] == [5, 0]
    assert places_to_send(desk.log, desk.sitting.terms) == [len(desk.log) - 1]
    assert (desk.events(TurnStarted)[-1].seat, desk.sitting.clock.deadline) == ("south", 30_000)


def test_a_play_is_stale_only_once_a_card_has_moved():
    desk = Desk.dealt(turn_seconds=30)
    seen = desk.sitting.version
    desk.ask("host", HandOver(Seat.EAST, Kind.TOKEN))
    desk.wait(100, [(5, 90)])
    assert desk.sitting.version == seen + 2
    for stale in (1, seen + 3):
        assert (
            refusal_of(desk, "north", MakeMove("stock", expected_version=stale)) == "stale_version"
        )
    assert refusal_of(desk, "north", Resign(expected_version=seen)) == "stale_version"
    desk.ask("north", MakeMove("stock", expected_version=seen))
    assert refusal_of(desk, "east", MakeMove("stock", expected_version=seen + 2)) == "stale_version"
