"""Defines the answers that show a stored game as it stands."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Self

from msgspec import Struct

from service import engine
from service.engine import Ending, Phase, Seat, Team
from service.referee.view import UnfilteredView
from service.schemas.answers.fields import (
    AwayAfter,
    BankSeconds,
    Card,
    Cursor,
    Deadline,
    GameEnding,
    GameId,
    Metadata,
    Moves,
    Notify,
    RematchOf,
    RestoredAt,
    RoundNumber,
    Seal,
    SeatsMay,
    Source,
    Stacked,
    TurnSeconds,
    Unaided,
    Version,
    Waiting,
    Winner,
    about,
    moment,
    moment_or_none,
)
from service.schemas.answers.players import Players
from service.schemas.answers.results import GamePoints, Result
from service.schemas.answers.rules import Rules, RulesetName
from service.schemas.answers.table import OnTheTable, RefusedMove, Trick, on_the_table
from service.sitting.credentials import Role
from service.sitting.state import Sitting
from service.words import Language


class Round(OnTheTable):
    """Shows the latest round, which stays until the next deal."""

    number: RoundNumber
    dealer: Seat
    stacked: Stacked
    seal: Seal
    turn: Annotated[Seat | None, about("Null once the round or game is over.")]
    deadline: Deadline
    last_trick: Trick | None
    result: Result | None
    deal_source: Source

    @classmethod
    def of(cls, sitting: Sitting, language: Language) -> Self | None:
        game, seal = sitting.game, sitting.seal
        if game.round is None or seal is None:
            return None
        table = game.round.table
        return cls(
            *on_the_table(table),
            number=game.round_number,
            dealer=table.dealer,
            stacked=seal.stacked,
            seal=seal.digest,
            turn=game.turn,
            deadline=moment_or_none(sitting.clock.deadline),
            last_trick=Trick.of(table.tricks[-1], table.last_effects) if table.tricks else None,
            result=Result.of(game.result, game.rules, language) if game.result else None,
            deal_source=seal.source_given(sitting.seed),
        )


class You(Struct):
    """Holds what only this seat may see."""

    seat: Seat
    hand: Annotated[Sequence[Card], about("Sorted by rank, then suit.", ["7D", "QS"])]
    legal_moves: Annotated[Moves, about("Empty unless it is this seat's turn, and in a pause.")]

    @classmethod
    def of(cls, sitting: Sitting, seat: Seat) -> Self:
        game = sitting.game
        if game.round is None:
            return cls(seat, hand=(), legal_moves=())
        table, hand = game.round.table, game.round.hands[seat]
        return cls(seat, hand, engine.legal_moves(table, hand) if seat is sitting.mover else ())


class Game(Struct):
    """Shows a game as the bearer of a token may see it."""

    ruleset: RulesetName
    rules: Rules
    turn_seconds: TurnSeconds
    auto_deal: bool
    players: Players
    id: Annotated[GameId, about("It grants nothing without a token.")]
    version: Version
    phase: Phase
    expires_at: Annotated[
        datetime,
        about("A change renews it, until there is a rematch. It is never before the clock stops."),
    ]
    next_dealer: Annotated[Seat | None, about("Null once the game is finished.")]
    game_points: GamePoints
    winner: Winner
    resigned_by: Team | None
    rematch_id: Annotated[GameId | None, about("The rematch, where the same tokens work.")]
    round: Annotated[Round | None, about("Null before the first deal.")]
    you: Annotated[You | None, about("Null for all but seats.")]
    metadata: Annotated[Metadata | None, about("Null for all but the host.")]
    notify: Notify
    seats_may: SeatsMay
    away_after: AwayAfter
    unaided: Unaided
    rematch_of: RematchOf
    cursor: Cursor
    ending: GameEnding
    paused: Annotated[bool, about("The host has stopped the clock, the bots and all play.")]
    last_round: Annotated[
        Ending | None, about("The ending that the host has called for after this round, if any.")
    ]
    bank_seconds: BankSeconds
    waiting: Waiting
    restored_at: RestoredAt

    @classmethod
    def of(cls, view: UnfilteredView, language: Language) -> Self:
        sitting, game, seat = view.sitting, view.sitting.game, view.viewer.own_seat
        return cls(
            ruleset=sitting.ruleset,
            rules=Rules.of(game.rules),
            turn_seconds=sitting.turn_seconds,
            auto_deal=sitting.auto_deal,
            players=Players.of(sitting.players, sitting.clock.banks, view.viewer),
            id=sitting.id,
            version=sitting.version,
            phase=game.phase,
            expires_at=moment(sitting.expires_at),
            next_dealer=None if game.is_finished else game.next_dealer,
            game_points=GamePoints.of(game.game_points),
            winner=game.winner,
            resigned_by=game.resigned_by,
            rematch_id=sitting.rematch_id,
            round=Round.of(sitting, language),
            you=You.of(sitting, seat) if seat else None,
            metadata=sitting.terms.metadata if view.viewer.role is Role.HOST else None,
            notify=sitting.terms.notify,
            seats_may=sitting.terms.seats_may,
            away_after=sitting.terms.away_after,
            unaided=sitting.terms.unaided,
            rematch_of=sitting.rematch_of,
            cursor=str(sitting.cursor),
            ending=game.ending,
            paused=sitting.is_paused,
            last_round=sitting.last_round,
            bank_seconds=sitting.terms.bank_seconds,
            waiting=sitting.is_waiting,
            restored_at=moment_or_none(sitting.restored_at),
        )


class LegalMoves(Struct):
    """Lists the legal and the refused moves. Both are empty unless the seat may move now."""

    version: Version
    turn: Seat | None
    legal_moves: Annotated[Moves, about("Each can be posted as it is.")]
    refused: Annotated[Sequence[RefusedMove], about("The rest of the hand, and `stock`.")]

    @classmethod
    def of(cls, view: UnfilteredView, language: Language) -> Self:
        version, game, seat = view.sitting.version, view.sitting.game, view.viewer.own_seat
        if not (game.round and seat and seat is view.sitting.mover):
            return cls(version, game.turn, legal_moves=(), refused=())
        table, hand = game.round.table, game.round.hands[seat]
        refused = RefusedMove.all_in(table, hand, language)
        return cls(version, seat, engine.legal_moves(table, hand), refused)
