"""Works out what follows from a deal or a move, and collects the events that tell of it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from service.engine import MAX_ROUNDS, Cards, Game, Move, Round, Seat, Step, legal_moves
from service.engine.record import play_moves
from service.sitting import events
from service.sitting.clock import Clock, Outage
from service.sitting.events import By, Entry, Event
from service.sitting.seeds import seeded_deck
from service.sitting.state import PastRound, Player, Seal, Sitting
from service.sitting.world import World

# A write with a key leaves a receipt even if it changes nothing. A game keeps at most this many
# such receipts, so that they cannot pile up without end.
MAX_IDLE_WRITES = 1000
_CARD_EVENTS = (events.RoundDealt, events.CardPlayed, events.CardTurnedUp)
_MOVES_WITHOUT_A_BREAK = 7  # A person's move and the bots' answers to it never come to more.


class Change:
    """Holds one write in the making: the new sitting, its events and the rounds that it finished.

    It touches nothing outside itself. The referee commits it whole, or throws it away.
    """

    def __init__(self, sitting: Sitting, now: int, world: World, is_frugal: bool = False) -> None:
        self.sitting = sitting
        self.now = now
        self.world = world
        self.entries: list[Entry] = []
        self.past_rounds: list[PastRound] = []
        self.rematch: Change | None = None
        self.deals = 0
        # A frugal change stores nothing that can wait: no automatic deal, and no idle receipt.
        self._is_frugal = is_frugal
        self._nonce = ""
        self._moves = 0

    @property
    def new_game(self) -> Sitting | None:
        """Returns the game that this change starts, by a create or as a rematch."""
        if self.rematch:
            return self.rematch.sitting
        return self.sitting if self.sitting.version == len(self.entries) else None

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
        if event.format > self.sitting.log_format:
            self.update(log_format=event.format)

    def count_idle_write(self) -> None:
        """Counts a write that changed nothing, so that it is committed and a retry replays it."""
        if self.sitting.idle_writes < MAX_IDLE_WRITES and not self._is_frugal:
            self.update(idle_writes=self.sitting.idle_writes + 1)

    def start_game(self) -> None:
        self.update(created_at=self.now)
        if seconds := self.sitting.terms.bank_seconds:
            self.update(banks=dict.fromkeys(Seat, seconds * 1000))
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
        seal = Seal.of(
            deck, salt=self.world.chance.salt(), stacked=bool(stacked_deck or sitting.seed)
        )
        self.update(game=game, seal=seal, wants_a_deal=False)
        self.announce(
            events.RoundDealt(
                game.round_number, dealer, seal.stacked, seal.digest, game.round.hands
            )
        )
        if asker:
            self.welcome_back(asker)
        self.start_turn()

    def deal_if_due(self) -> None:
        """Makes the deal that `auto_deal` promises after a round, if the table is ready for it."""
        sitting, game = self.sitting, self.sitting.game
        is_between_rounds = game.result and not game.is_finished and game.round_number < MAX_ROUNDS
        if not (sitting.auto_deal and is_between_rounds):
            return
        if not (sitting.unclaimed or sitting.is_paused or self._is_frugal):
            self.deal()
        elif sitting.is_paused and not sitting.wants_a_deal:
            self.update(wants_a_deal=True)

    def play(self, seat: Seat, move: Move, by: By) -> None:
        """Makes one move, and then starts the next turn or finishes the round."""
        self._moves += 1
        if self._moves > _MOVES_WITHOUT_A_BREAK:
            self.world.take_a_break()
        game, step = self.sitting.game.play(seat, move)
        assert game.round
        self.charge_bank()
        self.update(game=game, wants_a_deal=self.sitting.wants_a_deal or by is By.PLAYER)
        self._announce_step(seat, step, by, game.round)
        if self.sitting.terms.away_after and by is not By.HOST:
            self._count_turn(seat, by)
        if game.round_in_play:
            self.start_turn()
        else:
            self._finish_round()

    def play_for_host(self, moves: Sequence[Move]) -> None:
        """Makes the moves that came with a deal, whoever holds the seats."""
        # The engine judges each move first, so that a refusal names its place in the list.
        for move, _ in zip(moves, play_moves(self.sitting.game, moves), strict=True):
            assert self.sitting.game.turn
            self.play(self.sitting.game.turn, move, By.HOST)

    def let_bots_play(self) -> None:
        while (seat := self.sitting.mover) and self.sitting.players[seat].is_played_by_bot:
            self._play_for_seat(By.BOT)

    def run_clock(self, outages: Sequence[Outage] = ()) -> None:
        """Makes each overdue move, dated at its deadline, so it is the same whenever it is made.

        A turn that an outage interrupted starts again instead, with a later deadline. So does one
        whose deadline is more than a turn away.
        """
        self._nonce, present = self.world.chance.salt()[:4], self.now
        if self.sitting.clock.has_too_long_left(present):
            self.start_turn()
        while (clock := self.sitting.clock).deadline is not None and clock.is_over_time(present):
            if outage := clock.interruption(outages):
                self.now = max(clock.deadline - clock.bank, outage.end)
                self._announce_turn(clock.put_off_by(outage))
            elif clock.is_overdue(present):
                self.now = clock.deadline
                self._play_for_seat(By.CLOCK)
                self.let_bots_play()
            else:
                break  # The seat is using its bank.

    def charge_bank(self) -> None:
        """Takes the time that the turn has run over out of its seat's bank."""
        if self.sitting.banks:
            self.sitting = self.sitting.with_clock(self.sitting.clock.charged(self.now))

    def start_turn(self) -> None:
        """Announces the turn, with a whole turn's time if there is a clock and a person plays."""
        self._announce_turn(self.sitting.clock.started(self.now))

    def resume_turn(self) -> None:
        """Announces the turn again, with the time that a pause left of it."""
        self._announce_turn(self.sitting.clock.resumed(self.now))

    def welcome_back(self, seat: Seat) -> None:
        """Ends the seat's absence, if it is away."""
        player = self.sitting.players[seat]
        if player.away:
            self.set_player(seat, replace(player, away=False), By.PLAYER)

    def set_player(self, seat: Seat, player: Player, by: By) -> None:
        """Puts the player in the seat, forgets the seat's clock moves, and announces it."""
        self.sitting = self.sitting.with_clock(self.sitting.clock.forgetting(seat))
        self.update(players={**self.sitting.players, seat: player})
        self.announce(events.SeatChanged(seat, player, by, bank=self.sitting.banks.get(seat)))

    def renew(self, time_to_live: int) -> None:
        """Sets the expiry to `time_to_live` milliseconds after now or the clock's last move."""
        self.update(expires_at=(self.sitting.clock_stops_by() or self.now) + time_to_live)
        if self.rematch:
            self.rematch.renew(time_to_live)

    def finish_game(self, game: Game, by: By | None = None) -> None:
        """Puts the finished game in place. `by` says who ended it, unless the cards did."""
        self.charge_bank()
        self._stop_clock()
        self.update(game=game, is_paused=False, last_round=None)
        self.announce(
            events.GameFinished(
                game.winner, game.resigned_by, game.game_points, by, game.host_ending
            )
        )
        if self.sitting.app:
            self.update(finished_seq=self.sitting.version)

    def _play_for_seat(self, by: By) -> None:
        """Makes the move that a bot of the seat's level chooses."""
        round = self.sitting.game.round_in_play
        assert round
        seat = round.table.turn
        level = self.sitting.players[seat].level
        self.play(seat, self.world.choose(round.table, round.hands[seat], level), by)

    def _count_turn(self, seat: Seat, by: By) -> None:
        """Counts the seat's missed turns in a row, and marks the seat away at the limit."""
        clock = self.sitting.clock.counting(seat, is_missed=by is By.CLOCK)
        self.sitting = self.sitting.with_clock(clock)
        if clock.sends_away(seat):
            self.set_player(seat, replace(self.sitting.players[seat], away=True), By.CLOCK)

    def _announce_turn(self, clock: Clock) -> None:
        """Sets the clock, which runs only for a person. In a pause, the turn waits unannounced."""
        sitting, round = self.sitting, self.sitting.game.round_in_play
        assert round
        seat = round.table.turn
        if sitting.is_paused:
            self.sitting = sitting.with_clock(clock.paused(self.now))
            return
        clock = clock.stopped() if sitting.players[seat].is_played_by_bot else clock
        self.sitting = sitting.with_clock(clock)
        moves = legal_moves(round.table, round.hands[seat])
        self.announce(events.TurnStarted(seat, clock.deadline, moves))

    def _stop_clock(self) -> None:
        self.sitting = self.sitting.with_clock(self.sitting.clock.stopped())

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
        self._stop_clock()
        self.announce(
            events.RoundFinished(
                game.round_number, game.result, game.game_points, game.round.deck, sitting.seal.salt
            )
        )
        if game.is_finished:
            self.finish_game(game)
        elif sitting.last_round:
            self.finish_game(game.finish(sitting.last_round, game.team_ahead), By.HOST)
        # Without a player's move the game waits, or one request could play all of it.
        elif sitting.wants_a_deal:
            self.deal_if_due()
