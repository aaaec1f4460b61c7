"""Defines the answers that hold hints and reviews."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Struct

from service.engine import Seat
from service.referee.view import UnfilteredView
from service.schemas.answers.fields import Card, Move, RoundNumber, Version, about, by_seat, by_team
from service.schemas.answers.table import Tallies, Trick
from service.sitting.events import By, CardPlayed, CardTurnedUp
from service.words import Language

if TYPE_CHECKING:  # At run time these would load the bots' networks.
    from service.bots import hints
    from service.bots.review import ReviewedMove

_WinChance = Annotated[
    float,
    about(
        "The chance, from 0 to 1, that the seat's team wins the round after the move, if all four "
        "then play as `hard`. It is judged only from what the seat can see, and is 0 or 1 only "
        "when certain.",
        0.54,
    ),
]
_LossChance = Annotated[
    float,
    about(
        "The chance that the opponents win the round, judged as `win_chance` is. What the two "
        "leave of 1 is the chance that nobody wins.",
        0.31,
    ),
]
_Contrasts = Annotated[
    Sequence[str],
    about(
        "Codes for what the best move does better than this one, the weightiest first. For the "
        "best move, they compare it with the best `inaccuracy` or `mistake`, and if there is none, "
        "with the next best of another rank. Empty if nothing that can be counted tells the two "
        "apart. Later releases may add codes.",
        ["likelier_trick"],
    ),
]
_Grade = Annotated[
    str,
    about(
        "`best`, `as_good`, `inaccuracy` or `mistake`. Cards of one rank share a grade. Later "
        "releases may add grades.",
        "as_good",
    ),
]
_Facts = Annotated[
    Sequence[str],
    about(
        "Codes for what the move does, the weightiest first. Each is true by the rules, from what "
        "the seat can see. Later releases may add codes.",
        ["takes_trick", "wins_points"],
    ),
]
_Cost = Annotated[
    float,
    about(
        "What the move costs against the best, in points from 0 to 100. It is half of the fall in "
        "`win_chance` minus `loss_chance`.",
        3.5,
    ),
]
_Reason = Annotated[
    str,
    about(
        "Two sentences to the player of the move. The first says what the move does, and the "
        "second how it compares.",
        "Your ace matches and takes 32 points. With the two of clubs, the opponents would take "
        "the trick.",
    ),
]
_PastReason = Annotated[
    str,
    about(
        "The hint's two sentences, in the past tense. They speak to the player of the move.",
        "Your ace matched and took 32 points. With the two of clubs, the opponents would have "
        "taken the trick.",
    ),
]


class RatedMove(Struct):
    """Rates one legal move."""

    move: Move
    win_chance: _WinChance
    loss_chance: _LossChance
    cost: _Cost
    grade: _Grade
    facts: _Facts
    contrasts: _Contrasts
    reason: _Reason

    @classmethod
    def of(cls, rated: "hints.RatedMove", language: Language) -> Self:
        return cls(
            move=rated.move,
            win_chance=rated.win_chance,
            loss_chance=rated.loss_chance,
            cost=rated.cost,
            grade=rated.grade,
            facts=rated.facts,
            contrasts=rated.contrasts,
            reason=rated.reason(language.tag),
        )


class _Advice(Struct):
    move: Annotated[Move, about("The first of `moves`, and what `hard` would play.")]
    moves: Annotated[Sequence[RatedMove], about("Every legal move, best first.")]
    decided: Annotated[
        str | None,
        about(
            "`won`, `lost` (the opponents win) or `no_winner`, when the seat can tell that no play "
            "by anybody changes which. Otherwise null.",
            "won",
        ),
    ]
    figure: Annotated[
        str | None,
        about(
            "The field to show on every move, with its name. It is `win_chance` if that bears the "
            "advice out, or else `loss_chance` if that does, or else `cost`. Null if no move has a "
            "cost.",
            "win_chance",
        ),
    ]


def _advice(
    hint: "hints.Hint", language: Language
) -> tuple[Move, list[RatedMove], str | None, str | None]:
    moves = [RatedMove.of(move, language) for move in hint.moves]
    return moves[0].move, moves, hint.decided, hint.figure


class HintRuling(_Advice):
    """Says what to play in a position."""

    @classmethod
    def of(cls, hint: "hints.Hint", language: Language) -> Self:
        return cls(*_advice(hint, language))


class Hint(_Advice):
    """Says what the seat on turn should play."""

    version: Version

    @classmethod
    def of(cls, view: UnfilteredView, hint: "hints.Hint", language: Language) -> Self:
        return cls(*_advice(hint, language), view.sitting.version)


class Hands(Struct):
    """Lists every seat's cards."""

    north: Sequence[Card]
    east: Sequence[Card]
    south: Sequence[Card]
    west: Sequence[Card]


class Chances(Struct):
    """Gives each team's chance of winning the round, judged from all four hands.

    Some rounds have no winner, so the two need not add up to 1.
    """

    north_south: Annotated[float, about("From 0 to 1.", 0.58)]
    east_west: Annotated[float, about("From 0 to 1.", 0.33)]


class ReviewStep(Struct):
    """Shows one move, with all the cards open."""

    seat: Seat
    by: Annotated[By | None, about("Who made the move. Null if the log does not say.")]
    move: Move
    card: Annotated[Card, about("The card played, or turned up if it is not in `trick`.")]
    barred_by: Annotated[
        str | None,
        about(
            "The rule that sent a turned-up card to the hand. Null if the card was played. Later "
            "releases may add codes.",
            "fourth_king",
        ),
    ]
    hands: Annotated[Hands, about("The hands before the move.")]
    stock_count: Annotated[int, about("The cards in the stock before the move.", 28)]
    trick_number: Annotated[int, about("The number of `trick`, from 1 to 13.", 1)]
    trick: Annotated[Trick, about("The trick after the move.")]
    teams: Annotated[Tallies, about("The teams' takings after the move.")]
    chances: Annotated[
        Chances, about("The chances after the move. After a round's last card they are its result.")
    ]
    win_chance: _WinChance
    loss_chance: _LossChance
    cost: _Cost
    figure: Annotated[
        str | None,
        about(
            "The chance that shows what the move cost: `win_chance` or `loss_chance`. Compare it "
            "with its `best_` twin. Null if the move cost nothing.",
            "win_chance",
        ),
    ]
    grade: _Grade
    facts: _Facts
    contrasts: _Contrasts
    reason: _PastReason
    best_move: Annotated[Move, about("What `hard` would have played.")]
    best_win_chance: _WinChance
    best_loss_chance: _LossChance
    best_reason: _PastReason

    @classmethod
    def of(cls, move: "ReviewedMove", by: By | None, language: Language) -> Self:
        before, after, won = move.before.table, move.after.table, move.step.trick
        return cls(
            seat=before.turn,
            by=by,
            move=move.made.move,
            card=move.step.card,
            barred_by=move.step.barred_by,
            hands=Hands(*by_seat(move.before.hands)),
            stock_count=before.stock_count,
            trick_number=len(before.tricks) + 1,
            trick=Trick.of(won, after.last_effects) if won else Trick.of(after.trick),
            teams=Tallies.of(after.teams),
            chances=Chances(*by_team(move.chances)),
            win_chance=move.made.win_chance,
            loss_chance=move.made.loss_chance,
            cost=move.made.cost,
            figure=move.figure,
            grade=move.made.grade,
            facts=move.made.facts,
            contrasts=move.made.contrasts,
            reason=move.made.reason(language.tag, played=move.made.move),
            best_move=move.best.move,
            best_win_chance=move.best.win_chance,
            best_loss_chance=move.best.loss_chance,
            best_reason=move.best.reason(language.tag, played=move.made.move),
        )


class Review(Struct):
    """Goes through a round that is over, move by move."""

    number: RoundNumber
    opening_chances: Annotated[
        Chances | None, about("The chances at the deal. Null if no move was made.")
    ]
    steps: Sequence[ReviewStep]
    turning_points: Annotated[
        Sequence[int],
        about("The numbers of up to three tricks that moved `chances` most, in order.", [4, 9]),
    ]

    @classmethod
    def of(
        cls,
        view: UnfilteredView,
        number: int,
        moves: "Sequence[ReviewedMove]",
        turning_points: Sequence[int],
        language: Language,
    ) -> Self:
        """Builds the review. The view's entries must be the round's events, which say who moved."""
        events = (entry.event for entry in view.entries)
        movers = (event.by for event in events if isinstance(event, CardPlayed | CardTurnedUp))
        steps = [
            ReviewStep.of(move, by, language)
            for move, by in zip(moves, chain(movers, repeat(None)), strict=False)
        ]
        opening = Chances(*by_team(moves[0].chances_before)) if moves else None
        return cls(number, opening, steps, turning_points)
