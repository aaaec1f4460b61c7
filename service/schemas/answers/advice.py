"""Hints and reviews."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Struct

from service.bots.hard import rated_moves
from service.bots.review import ReviewedMove, review
from service.engine import Cards, Round, Seat, Table
from service.fairness import let_others_in
from service.referee.view import View
from service.schemas.answers.fields import Card, Move, RoundNumber, Version, about, by_seat
from service.schemas.answers.table import Trick

_WinChance = Annotated[
    float,
    about(
        "That the seat's team wins the round after the move, from 0 to 1, if all four then play as "
        "`hard`. It is judged only from what the seat can see.",
        0.54,
    ),
]


class RatedMove(Struct):
    """A legal move."""

    move: Move
    win_chance: _WinChance


class _Advice(Struct):
    move: Annotated[Move, about("The first of `moves`, and what `hard` would play.")]
    moves: Annotated[Sequence[RatedMove], about("Every legal move, best first.")]


def _advice(table: Table, hand: Cards) -> tuple[Move, list[RatedMove]]:
    moves = [RatedMove(move, win_chance) for move, win_chance in rated_moves(table, hand)]
    return moves[0].move, moves


class HintRuling(_Advice):
    """What to play."""

    @classmethod
    def of(cls, table: Table, hand: Cards) -> Self:
        return cls(*_advice(table, hand))


class Hint(_Advice):
    """What the seat on turn should play."""

    version: Version

    @classmethod
    def of(cls, view: View, round: Round) -> Self:
        return cls(*_advice(round.table, round.hands[round.table.turn]), view.sitting.version)


class Hands(Struct):
    """Every seat's cards."""

    north: Sequence[Card]
    east: Sequence[Card]
    south: Sequence[Card]
    west: Sequence[Card]


class ReviewStep(Struct):
    """One move, with open cards."""

    seat: Seat
    move: Move
    card: Annotated[Card, about("The one played, or turned up if it is not in `trick`.")]
    hands: Annotated[Hands, about("Before the move.")]
    stock_count: Annotated[int, about("Before the move.", 28)]
    trick: Annotated[Trick, about("After the move.")]
    win_chance: _WinChance
    best_move: Annotated[Move, about("What `hard` would have played.")]
    best_win_chance: _WinChance

    @classmethod
    def of(cls, move: ReviewedMove) -> Self:
        before, after, won = move.before.table, move.after.table, move.step.trick
        return cls(
            seat=before.turn,
            move=move.made.move,
            card=move.step.card,
            hands=Hands(*by_seat(move.before.hands)),
            stock_count=before.stock_count,
            trick=Trick.of(won, after.last_effects) if won else Trick.of(after.trick),
            win_chance=move.made.win_chance,
            best_move=move.best.move,
            best_win_chance=move.best.win_chance,
        )


class Review(Struct):
    """A round that is over, move by move."""

    number: RoundNumber
    steps: Sequence[ReviewStep]

    @classmethod
    def of(cls, view: View, number: int) -> Self:
        [past], steps = view.rounds, []
        for move in review(
            Round.dealt(view.sitting.game.rules, past.dealer, past.deck), past.moves
        ):
            steps.append(ReviewStep.of(move))
            let_others_in()
        return cls(number, steps)
