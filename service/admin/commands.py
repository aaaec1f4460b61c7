"""Lists, shows and deletes stored games. Looking changes nothing, and runs no clock."""

import json
import sys
from contextlib import suppress
from typing import Any

from msgspec import to_builtins

from service.admin.report import Report, as_lines, as_row
from service.engine import Phase, Refusal
from service.errors import Code
from service.jobs.scheduler import QueueScheduler
from service.redis_io.client import RedisClient
from service.redis_io.layout import Shifted
from service.referee.listing import summary_of
from service.referee.loaded import LoadedGame
from service.referee.repository import GameRepository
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
        """Prints every game, newest first. It reads them all, so it needs no index."""
        try:
            ids = set(game_ids(self._games.store))
        except Shifted:
            sys.exit("ristiklappi: Redis has failed over, or its slots are moving. Try again.")
        reports = []
        for game_id in ids:
            try:
                loaded = self._games.read(game_id)
                if app in (None, loaded.sitting.app) and phase in (None, loaded.sitting.game.phase):
                    reports.append(self._report_on(loaded))
            except Refusal as refusal:
                if refusal.code is not Code.GAME_NOT_FOUND:
                    print(f"{game_id} is left out: it needs a newer release.", file=sys.stderr)
        reports.sort(key=lambda report: (report.created_at, report.id), reverse=True)
        self._print(reports, "\n".join(map(as_row, reports)) or "No games.")

    def show(self, game_id: str) -> None:
        report = self._report_on(self._games.read(game_id))
        self._print(report, "\n".join(as_lines(report)))

    def delete(self, game_id: str) -> None:
        self._games.delete(game_id, permit=lambda sitting: None)
        self._print({"deleted": game_id}, f"Deleted {game_id}.")

    def _report_on(self, loaded: LoadedGame) -> Report:
        return Report.on(summary_of(self._games, loaded.sitting), loaded.now)

    def _print(self, value: Any, text: str) -> None:
        # The standard library escapes every character that a terminal could take for a command.
        output = json.dumps(to_builtins(value), indent=2) if self._as_json else text
        # A reader such as `head` may hang up early, which is no failure.
        with suppress(BrokenPipeError), open(sys.stdout.fileno(), "w", closefd=False) as stdout:
            print(output, file=stdout)
