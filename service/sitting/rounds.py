"""Works out what follows from a deal or a move, up to the end of the round and of the game."""

from itertools import chain

from service.engine import Cards, Ending, Game, Move, Seat, Step, Table
from service.sitting import events
from service.sitting.change import Change
from service.sitting.clock import Stop
from service.sitting.events import By
from service.sitting.lineup import lineup_of
from service.sitting.past_round import PastRound
from service.sitting.seals import DealSource, Seal
from service.sitting.seats import count_turn, welcome_back
from service.sitting.seeds import seeded_deck
from service.sitting.state import Wait
from service.sitting.turns import announce_turn, end_turn, start_turn

_EVENTS_WITHOUT_A_BREAK = 16  # A person's move and the bots' answers seldom come to more.


def shuffled_deck(change: Change) -> Cards:
    """Returns a deck for the next round. The game's seed fixes it, if there is one."""
    seed, number = change.sitting.seed, change.sitting.game.round_number + 1
    return seeded_deck(seed, number) if seed else change.world.chance.deck()


def deal(change: Change, chosen_deck: Cards | None = None, asker: Seat | None = None) -> None:
    """Deals a round. If a seat that was away asked for the deal, that seat is back."""
    deck, dealer = chosen_deck or shuffled_deck(change), change.sitting.game.next_dealer
    game = change.sitting.game.deal(deck)
    assert game.round
    source = DealSource.SEEDED if change.sitting.seed else DealSource.SHUFFLED
    seal = Seal.of(deck, change.world.chance.salt(), DealSource.CHOSEN if chosen_deck else source)
    change.update(game=game, seal=seal, is_deal_owed=False)
    change.announce(
        events.RoundDealt(game.round_number, dealer, seal.stacked, seal.digest, game.round.hands)
    )
    if asker:
        welcome_back(change, asker)
    start_turn(change)


def deal_if_due(change: Change) -> None:
    """Makes the deal that `auto_deal` owes, if the table is ready for it."""
    sitting = change.sitting
    is_owed = sitting.auto_deal and sitting.is_deal_owed
    if is_owed and sitting.waits_for is Wait.DEAL and not change.is_frugal:
        deal(change)


def play(change: Change, seat: Seat, move: Move, by: By) -> None:
    """Makes one move, and then starts the next turn or finishes the round."""
    if len(change.entries) > _EVENTS_WITHOUT_A_BREAK:
        change.world.take_a_break()
    sitting = change.sitting
    game, step = sitting.game.play(seat, move)
    assert game.round
    end_turn(change)
    # Without a person's move the game waits after the round, or one request could play it all.
    change.update(game=game, is_deal_owed=sitting.is_deal_owed or by is By.PLAYER)
    _announce_step(change, seat, step, by, game.round.table)
    if sitting.terms.away_after and by is not By.HOST:
        count_turn(change, seat, by)
    if game.round_in_play:
        start_turn(change)
    else:
        _finish_round(change)


def let_bots_play(change: Change) -> None:
    if change.sitting.clock.stops:
        return
    while (seat := change.sitting.game.turn) and change.sitting.players[seat].is_played_by_bot:
        _play_for_seat(change, By.BOT)


def make_overdue_moves(change: Change) -> None:
    """Makes each overdue move, dated at its deadline, so it is the same whenever it is made.

    A turn that an outage interrupted starts again instead, with a later deadline. So does one
    whose deadline is more than a turn away.
    """
    change.nonce, present = change.world.chance.salt()[:4], change.now
    if change.sitting.clock.has_too_long_left(present):
        start_turn(change)
    while (clock := change.sitting.clock).deadline is not None and clock.is_over_time(present):
        if outage := clock.interruption(change.outages()):
            change.now = max(clock.deadline - clock.bank, outage.end)
            announce_turn(change, clock.put_off_by(outage))
        elif clock.is_overdue(present):
            change.now = clock.deadline
            _play_for_seat(change, By.CLOCK)
            let_bots_play(change)
        else:
            break  # The seat is using its bank.


def finish_game(change: Change, game: Game, by: By | None = None) -> None:
    """Puts the finished game in place. `by` says who ended it, unless the cards did."""
    end_turn(change)
    clock, seq = change.sitting.clock.started(change.now, *Stop), change.sitting.version + 1
    change.update(game=game, clock=clock, last_round=None, finished_seq=seq)
    lineup = lineup_of(chain(change.world.log_of(change.before), change.entries))
    change.announce(
        events.GameFinished(
            game.winner, game.resigned_by, game.game_points, by, game.host_ending, lineup
        )
    )


def _play_for_seat(change: Change, by: By) -> None:
    """Makes the move that a bot of the seat's level chooses."""
    round = change.sitting.game.round_in_play
    assert round
    seat = round.table.turn
    level = change.sitting.players[seat].level
    play(change, seat, change.world.choose(round.table, round.hands[seat], level), by)


def _announce_step(change: Change, seat: Seat, step: Step, by: By, table: Table) -> None:
    if step.barred_by:
        change.announce(events.CardTurnedUp(seat, step.card, step.barred_by, by))
    else:
        joined = step.trick or table.trick
        holder, points = joined.winner, joined.card_points
        change.announce(events.CardPlayed(seat, step.card, step.from_stock, by, holder, points))
    if trick := step.trick:
        change.announce(
            events.TrickWon(
                trick.winner,
                trick.card_points,
                table.teams,
                step.draws,
                table.stock_count,
                table.last_effects,
            )
        )


def _finish_round(change: Change) -> None:
    sitting, game = change.sitting, change.sitting.game
    assert game.round
    assert game.result
    assert sitting.seal
    change.past_rounds.append(PastRound.of(game.round, sitting.seal, game.result))
    change.announce(
        events.RoundFinished(
            game.round_number, game.result, game.game_points, game.round.deck, sitting.seal.salt
        )
    )
    if game.is_finished:
        finish_game(change, game)
    elif ending := sitting.last_round:
        # An earlier release let a host call even a void game for after the round.
        winner = None if ending is Ending.VOID else game.team_ahead
        finish_game(change, game.finish(ending, winner), By.HOST)
    else:
        deal_if_due(change)
