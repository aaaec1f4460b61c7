"""Works out what follows from a deal or a move, and collects the events that tell of it."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from service.engine import Cards, Ending, Game, Move, Round, Seat, Step, legal_moves
from service.engine.record import play_moves
from service.sitting import events
from service.sitting.clock import Clock, Outage, Stop
from service.sitting.events import By, Entry, Event, SeatChanged
from service.sitting.lineup import lineup_of
from service.sitting.seals import DealSource, Seal
from service.sitting.seeds import seeded_deck
from service.sitting.state import PastRound, Sitting, Wait
from service.sitting.world import World

_CARD_EVENTS = (events.RoundDealt, events.CardPlayed, events.CardTurnedUp)
_MOVES_WITHOUT_A_BREAK = 7  # A person's move and the bots' answers to it never come to more.


class Change:
    """Holds one write in the making: the new sitting, its events and the rounds that it finished.

    It touches nothing outside itself. The referee commits it whole, or throws it away.
    """

    def __init__(self, sitting: Sitting, now: int, world: World, is_frugal: bool = False) -> None:
        self.before = self.sitting = sitting
        self.now = now
        self.world = world
        self.entries: list[Entry] = []
        self.past_rounds: list[PastRound] = []
        self.rematch: Change | None = None
        self.deals = 0
        self.is_repeatable = False  # A client could make such a change again and again.
        self.is_frugal = is_frugal  # Redis is short of room, so nothing is stored that can wait.
        self._known_outages: Sequence[Outage] | None = None
        self._nonce = ""
        self._moves = 0

    @property
    def new_game(self) -> Sitting | None:
        """Returns the game that this change starts, by a create or as a rematch."""
        if self.rematch:
            return self.rematch.sitting
        return None if self.before.version else self.sitting

    @property
    def finishes_the_game(self) -> bool:
        return bool(self.entries) and isinstance(self.entries[-1].event, events.GameFinished)

    def update(self, **fields: Any) -> None:
        """Replaces these fields of the sitting. It announces no event."""
        self.sitting = replace(self.sitting, **fields)

    def announce(self, event: Event) -> None:
        """Adds the event to the log, and raises the game's version by one."""
        entry = Entry(self.now, event, self._nonce)
        self.entries.append(entry)
        sitting = self.sitting
        since_card = 0 if isinstance(event, _CARD_EVENTS) else sitting.events_since_card + 1
        self.sitting = replace(
            sitting, version=sitting.version + 1, events_since_card=since_card, stamp=entry.stamp
        )
        if event.format > sitting.format:
            self.update(format=event.format)

    def start_game(self) -> None:
        self.update(created_at=self.now)
        sitting = self.sitting
        self.announce(
            events.GameCreated(
                sitting.ruleset,
                sitting.game.rules,
                sitting.first_dealer,
                sitting.players,
                sitting.turn_seconds,
                sitting.auto_deal,
                sitting.rematch_of,
            )
        )

    def shuffled_deck(self) -> Cards:
        """Returns a deck for the next round. The game's seed fixes it, if there is one."""
        seed, number = self.sitting.seed, self.sitting.game.round_number + 1
        return seeded_deck(seed, number) if seed else self.world.chance.deck()

    def deal(self, stacked_deck: Cards | None = None, asker: Seat | None = None) -> None:
        """Deals a round. If a seat that was away asked for the deal, that seat is back."""
        sitting = self.sitting
        self.deals += 1
        deck = stacked_deck or self.shuffled_deck()
        dealer = self.sitting.game.next_dealer
        game = self.sitting.game.deal(deck)
        assert game.round
        source = DealSource.SEEDED if sitting.seed else DealSource.SHUFFLED
        seal = Seal.of(
            deck, self.world.chance.salt(), DealSource.CHOSEN if stacked_deck else source
        )
        self.update(game=game, seal=seal, is_deal_owed=False)
        self.announce(
            events.RoundDealt(
                game.round_number, dealer, seal.stacked, seal.digest, game.round.hands
            )
        )
        if asker:
            self.welcome_back(asker)
        self._start_turn()

    def deal_if_due(self) -> None:
        """Makes the deal that `auto_deal` owes, if the table is ready for it."""
        sitting = self.sitting
        is_owed = sitting.auto_deal and sitting.is_deal_owed
        if is_owed and sitting.waits_for is Wait.DEAL and not self.is_frugal:
            self.deal()

    def greet_a_person(self) -> None:
        """Goes on with a game that was only waiting for somebody to come to the table."""
        self.start_clock(Stop.RESTORE)
        sitting = self.sitting
        is_between_rounds = sitting.game.result and not sitting.game.is_finished
        if sitting.auto_deal and is_between_rounds and not sitting.is_deal_owed:
            self.update(is_deal_owed=True)
        self.deal_if_due()

    def play(self, seat: Seat, move: Move, by: By) -> None:
        """Makes one move, and then starts the next turn or finishes the round."""
        self._moves += 1
        if self._moves > _MOVES_WITHOUT_A_BREAK:
            self.world.take_a_break()
        sitting = self.sitting
        game, step = sitting.game.play(seat, move)
        assert game.round
        # Without a person's move the game waits after the round, or one request could play it all.
        is_deal_owed = sitting.is_deal_owed or by is By.PLAYER
        self.update(game=game, clock=self._clock_between_turns(), is_deal_owed=is_deal_owed)
        self._announce_step(seat, step, by, game.round)
        if sitting.terms.away_after and by is not By.HOST:
            self._count_turn(seat, by)
        if game.round_in_play:
            self._start_turn()
        else:
            self._finish_round()

    def play_for_host(self, moves: Sequence[Move]) -> None:
        """Makes the moves that came with a deal, whoever holds the seats."""
        # The engine judges each move first, so that a refusal names its place in the list.
        for move, _ in zip(moves, play_moves(self.sitting.game, moves), strict=True):
            assert self.sitting.game.turn
            self.play(self.sitting.game.turn, move, By.HOST)

    def let_bots_play(self) -> None:
        if self.sitting.clock.stops:
            return
        while (seat := self.sitting.game.turn) and self.sitting.players[seat].is_played_by_bot:
            self._play_for_seat(By.BOT)

    def run_clock(self) -> None:
        """Makes each overdue move, dated at its deadline, so it is the same whenever it is made.

        A turn that an outage interrupted starts again instead, with a later deadline. So does one
        whose deadline is more than a turn away.
        """
        self._nonce, present = self.world.chance.salt()[:4], self.now
        if self.sitting.clock.has_too_long_left(present):
            self._start_turn()
        while (clock := self.sitting.clock).deadline is not None and clock.is_over_time(present):
            if outage := clock.interruption(self._outages()):
                self.now = max(clock.deadline - clock.bank, outage.end)
                self._announce_turn(clock.put_off_by(outage))
            elif clock.is_overdue(present):
                self.now = clock.deadline
                self._play_for_seat(By.CLOCK)
                self.let_bots_play()
            else:
                break  # The seat is using its bank.

    def stop_clock(self, reason: Stop) -> None:
        self.update(clock=self.sitting.clock.stopped(self.now, self._outages, reason))

    def start_clock(self, *ended: Stop) -> None:
        """Ends these reasons to stand still. If none is left, the turn is announced again."""
        if self.sitting.clock.stops.intersection(ended):
            self._announce_turn(self.sitting.clock.started(self.now, *ended))

    def welcome_back(self, seat: Seat) -> None:
        """Ends the seat's absence, if it is away."""
        player = self.sitting.players[seat]
        if player.away:
            self._change_seat(SeatChanged(seat, replace(player, away=False), By.PLAYER))

    def fill_seat(self, event: SeatChanged) -> None:
        """Seats the event's player. The seat's turn starts afresh, unless somebody could use it."""
        leaving, coming = self.sitting.players[event.seat], event.player
        is_unchanged = event.is_new_token and coming == leaving
        keeps_turn = is_unchanged or (leaving.is_present and coming.is_present)
        is_new_turn = event.seat is self.sitting.game.turn and not keeps_turn
        if is_new_turn:
            self.update(clock=self._clock_between_turns())
        self._change_seat(event)
        if is_new_turn and self.sitting.clock.turn and not coming.is_played_by_bot:
            self._start_turn()

    def renew(self, time_to_live: int) -> None:
        """Sets the expiry to `time_to_live` milliseconds after now or the clock's last move.

        A game that has a rematch is not renewed, as a handover could not be carried past a later
        game that had expired first.
        """
        if not self.before.rematch_id:
            self.update(expires_at=(self.sitting.clock_stops_by() or self.now) + time_to_live)
        if self.rematch:
            self.rematch.renew(time_to_live)

    def finish_game(self, game: Game, by: By | None = None) -> None:
        """Puts the finished game in place. `by` says who ended it, unless the cards did."""
        clock = self._clock_between_turns().started(self.now, *Stop)
        self.update(game=game, clock=clock, last_round=None, finished_seq=self.sitting.version + 1)
        lineup = lineup_of(chain(self.world.log_of(self.before), self.entries))
        self.announce(
            events.GameFinished(
                game.winner, game.resigned_by, game.game_points, by, game.host_ending, lineup
            )
        )

    def _play_for_seat(self, by: By) -> None:
        """Makes the move that a bot of the seat's level chooses."""
        round = self.sitting.game.round_in_play
        assert round
        seat = round.table.turn
        level = self.sitting.players[seat].level
        self.play(seat, self.world.choose(round.table, round.hands[seat], level), by)

    def _count_turn(self, seat: Seat, by: By) -> None:
        """Counts the seat's missed turns in a row, and marks the seat away at the limit."""
        sitting = self.sitting
        misses = sitting.misses.get(seat, 0) + 1 if by is By.CLOCK else 0
        self.update(misses={**sitting.misses, seat: misses})
        if misses == sitting.terms.away_after:
            self._change_seat(SeatChanged(seat, replace(sitting.players[seat], away=True), by))

    def _change_seat(self, event: SeatChanged) -> None:
        sitting, seat = self.sitting, event.seat
        self.update(players={**sitting.players, seat: event.player})
        if seat in sitting.misses and not event.is_new_token:
            self.update(misses={**sitting.misses, seat: 0})
        self.announce(replace(event, bank=sitting.clock.banks.get(seat)))

    def _outages(self) -> Sequence[Outage]:
        if self._known_outages is None:
            self._known_outages = self.world.outages_of(self.sitting)
        return self._known_outages

    def _clock_between_turns(self) -> Clock:
        return self.sitting.clock.between_turns(self.now, self._outages)

    def _start_turn(self) -> None:
        self._announce_turn(self.sitting.clock_for_a_new_turn().started(self.now))

    def _announce_turn(self, clock: Clock) -> None:
        """Puts the clock in place, and announces the turn unless the game stands still."""
        if clock is not self.sitting.clock:
            self.update(clock=clock)
        if (round := self.sitting.game.round_in_play) and not clock.stops:
            seat = round.table.turn
            moves = legal_moves(round.table, round.hands[seat])
            self.announce(events.TurnStarted(seat, clock.deadline, moves))

    def _announce_step(self, seat: Seat, step: Step, by: By, round: Round) -> None:
        if step.barred_by:
            self.announce(events.CardTurnedUp(seat, step.card, step.barred_by, by))
        else:
            joined = step.trick or round.table.trick
            holder, points = joined.winner, joined.card_points
            self.announce(events.CardPlayed(seat, step.card, step.from_stock, by, holder, points))
        if trick := step.trick:
            table = round.table
            self.announce(
                events.TrickWon(
                    trick.winner,
                    trick.card_points,
                    table.teams,
                    step.draws,
                    table.stock_count,
                    table.last_effects,
                )
            )

    def _finish_round(self) -> None:
        sitting, game = self.sitting, self.sitting.game
        assert game.round
        assert game.result
        assert sitting.seal
        self.past_rounds.append(PastRound.of(game.round, sitting.seal, game.result))
        self.announce(
            events.RoundFinished(
                game.round_number, game.result, game.game_points, game.round.deck, sitting.seal.salt
            )
        )
        if game.is_finished:
            self.finish_game(game)
        elif ending := sitting.last_round:
            # An earlier release let a host call even a void game for after the round.
            winner = None if ending is Ending.VOID else game.team_ahead
            self.finish_game(game.finish(ending, winner), By.HOST)
        else:
            self.deal_if_due()
