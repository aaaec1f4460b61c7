"""Lists, shows and deletes stored games. Looking changes nothing, and runs no clock."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from textwrap import indent
from typing import Any

from msgspec import to_builtins

from service.admin.report import Report, as_lines, as_row
from service.engine import Phase, Refusal
from service.errors import Code
from service.jobs.scheduler import QueueScheduler
from service.redis_io.client import RedisClient
from service.redis_io.layout import Shifted
from service.referee.listing import summary_of
from service.referee.repository import GameRepository
from service.referee.stored.loaded import LoadedGame
from service.settings import Settings
from service.store.copies import game_ids
from service.store.games import Store


class GamesCommands:
    """Each command prints its answer, as text or as JSON, or exits with the reason why not."""

    def __init__(self, redis: RedisClient, settings: Settings, as_json: bool) -> None:
        store = Store(redis, settings.wait_replicas)
        self._games = GameRepository(store, QueueScheduler(store, settings), settings)
        self._as_json = as_json

    def list(self, app: str | None, phase: Phase | None) -> None:
        """Prints every game, newest first. It reads them all, so it needs no index.

        It keeps only their order in memory, and reads each again as it is printed.
        """

        def is_wanted(loaded: LoadedGame) -> bool:
            return app in (None, loaded.sitting.app) and phase in (None, loaded.sitting.game.phase)

        try:
            found = filter(is_wanted, self._each_of(game_ids(self._games.store)))
            order = sorted({f"{each.sitting.created_at:015}{each.sitting.id}" for each in found})
        except Shifted:
            sys.exit("ristiklappi: Redis has failed over, or its slots are moving. Try again.")
        games = filter(is_wanted, self._each_of(place[15:] for place in reversed(order)))
        reports = self._reports_on(games)
        _write(_json_array(reports) if self._as_json else _rows(reports))

    def show(self, game_id: str) -> None:
        report = self._report_on(self._games.read(game_id))
        self._print(report, "\n".join(as_lines(report)))

    def delete(self, game_id: str) -> None:
        self._games.delete(game_id, permit=lambda sitting: None)
        self._print({"deleted": game_id}, f"Deleted {game_id}.")

    def _each_of(self, ids: Iterable[str]) -> Iterator[LoadedGame]:
        for game_id in ids:
            with _left_out_if_refused(game_id):
                yield self._games.read(game_id)

    def _reports_on(self, games: Iterable[LoadedGame]) -> Iterator[Report]:
        for loaded in games:
            with _left_out_if_refused(loaded.sitting.id):
                yield self._report_on(loaded)

    def _report_on(self, loaded: LoadedGame) -> Report:
        return Report.on(summary_of(self._games, loaded.sitting), loaded.now)

    def _print(self, value: Any, text: str) -> None:
        _write([_json_of(value) if self._as_json else text, "\n"])


@contextmanager
def _left_out_if_refused(game_id: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code is not Code.GAME_NOT_FOUND:
            print(f"{game_id} is left out: it needs a newer release.", file=sys.stderr)


def _rows(reports: Iterator[Report]) -> Iterator[str]:
    rows = (f"{as_row(report)}\n" for report in reports)
    yield next(rows, "No games.\n")
    yield from rows


def _json_array(reports: Iterable[Report]) -> Iterator[str]:
    yield "["
    for number, report in enumerate(reports):
        yield (",\n" if number else "\n") + indent(_json_of(report), "  ")
    yield "\n]\n"


def _json_of(value: Any) -> str:
    # The standard library escapes every character that a terminal could take for a command.
    return json.dumps(to_builtins(value), indent=2)


def _write(pieces: Iterable[str]) -> None:
    """Writes to standard output, with an escape for any character that its encoding lacks."""
    # A reader such as `head` may hang up early, which is no failure.
    with (
        suppress(BrokenPipeError),
        open(
            sys.stdout.fileno(),
            "w",
            encoding=sys.stdout.encoding,
            errors="backslashreplace",
            closefd=False,
        ) as stdout,
    ):
        stdout.writelines(pieces)
