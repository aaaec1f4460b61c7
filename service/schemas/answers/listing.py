"""Defines the answer that lists an app's games."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Self

from msgspec import Struct

from service.engine import Phase
from service.referee.view import GamePage, Summary
from service.schemas.answers.fields import (
    GameEnding,
    GameId,
    Metadata,
    RematchOf,
    RestoredAt,
    Waiting,
    Winner,
    about,
    moment,
    moment_or_none,
)
from service.schemas.answers.players import Holder, Players
from service.schemas.answers.results import GamePoints
from service.sitting.credentials import HOST
from service.sitting.events import GameFinished


class ListedGame(Struct):
    """Sums up a game as its host sees it."""

    id: GameId
    created_at: datetime
    phase: Phase
    paused: bool
    players: Players
    game_points: GamePoints
    winner: Winner
    ending: GameEnding
    finished_at: Annotated[datetime | None, about("The time of its `game_finished`, if any.")]
    lineup: Annotated[Sequence[Holder] | None, about("The lineup of its `game_finished`, if any.")]
    metadata: Metadata
    rematch_of: RematchOf
    undelivered: Annotated[bool, about("Messages of the game still wait for the webhook.")]
    waiting: Waiting
    restored_at: RestoredAt

    @classmethod
    def of(cls, summary: Summary) -> Self:
        sitting, game, finish = summary.sitting, summary.sitting.game, summary.finish
        finished_at = lineup = None
        if finish and isinstance(finish.event, GameFinished):
            finished_at, lineup = moment(finish.at), Holder.all_of(finish.event.lineup, HOST)
        return cls(
            id=sitting.id,
            created_at=moment(sitting.created_at),
            phase=game.phase,
            paused=sitting.is_paused,
            players=Players.of(sitting.players, sitting.clock.banks, HOST),
            game_points=GamePoints.of(game.game_points),
            winner=game.winner,
            ending=game.ending,
            finished_at=finished_at,
            lineup=lineup,
            metadata=sitting.terms.metadata,
            rematch_of=sitting.rematch_of,
            undelivered=summary.is_undelivered,
            waiting=sitting.is_waiting,
            restored_at=moment_or_none(sitting.restored_at),
        )


class GameList(Struct):
    """Holds a page of an app's games, newest first."""

    games: Annotated[Sequence[ListedGame], about("A filter may leave a page short before the end.")]
    next_cursor: Annotated[
        str | None, about("Send it as `cursor` for the next page. Null on the last one.")
    ]

    @classmethod
    def of(cls, page: GamePage) -> Self:
        return cls(list(map(ListedGame.of, page.games)), page.next_cursor)
