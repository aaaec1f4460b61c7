"""Defines the answers that show the rounds which a stored game has had."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Struct

from service.engine import RECORD_FORMAT, Seat, Team
from service.referee.view import UnfilteredView
from service.schemas.answers.fields import (
    Card,
    GameEnding,
    Move,
    RoundNumber,
    Salt,
    Seal,
    Source,
    Stacked,
    Winner,
    about,
)
from service.schemas.answers.results import GamePoints, Result
from service.schemas.answers.rules import Rules, RulesetName
from service.schemas.answers.table import Trick
from service.sitting.past_round import PastRound
from service.words import Language


class RoundReport(Struct):
    """Shows a round's finished tricks and, once it or the game is over, what its seal hid.

    Only the host sees the deck of a duplicate deal that was not played out.
    """

    number: RoundNumber
    dealer: Seat
    stacked: Stacked
    seal: Seal
    tricks: Sequence[Trick]
    result: Result | None
    deck: Annotated[Sequence[Card] | None, about("Top card first.")]
    salt: str | None
    deal_source: Source

    @classmethod
    def of(cls, view: UnfilteredView, number: int, language: Language) -> Self:
        game, [round] = view.sitting.game, view.rounds
        is_shown = round.is_shown_to(view.viewer, view.sitting)
        return cls(
            number=number,
            dealer=round.dealer,
            stacked=round.seal.stacked,
            seal=round.seal.digest,
            tricks=Trick.all_of(round.tricks, game.rules),
            result=Result.of(round.result, game.rules, language) if round.result else None,
            deck=round.deck if is_shown else None,
            salt=round.seal.salt if is_shown else None,
            deal_source=round.seal.source_given(view.sitting.seed),
        )


class RecordedRound(Struct):
    """Records one round. A `stock` that turned up a barred card is followed by that seat's card."""

    deck: Annotated[Sequence[Card], about("Top card first.")]
    moves: Sequence[Move]
    seal: Seal
    salt: Salt
    stacked: Stacked
    deal_source: Source

    @classmethod
    def of(cls, round: PastRound, seed: str | None) -> Self:
        seal = round.seal
        source = seal.source_given(seed)
        return cls(round.deck, round.moves, seal.digest, seal.salt, seal.stacked, source)


class Record(Struct):
    """Records the finished rounds of a game. A record can be posted as it is for a ruling."""

    format: Annotated[int, about("The version of this layout.", 1)]
    ruleset: RulesetName
    rules: Rules
    first_dealer: Seat
    rounds: Sequence[RecordedRound]
    resigned_by: Team | None
    game_points: Annotated[GamePoints, about("The score that the game started from.")]
    ending: GameEnding
    winner: Winner

    @classmethod
    def of(cls, view: UnfilteredView) -> Self:
        sitting = view.sitting
        return cls(
            format=RECORD_FORMAT,
            ruleset=sitting.ruleset,
            rules=Rules.of(sitting.game.rules),
            first_dealer=sitting.first_dealer,
            rounds=[RecordedRound.of(round, sitting.seed) for round in view.rounds],
            resigned_by=sitting.game.resigned_by,
            game_points=GamePoints.at_start(sitting),
            ending=sitting.game.ending,
            winner=sitting.game.winner,
        )
