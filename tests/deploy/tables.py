"""Keeps games and their streams going while a deployment is disturbed, and then checks them."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from tests.support.client import ok
from tests.support.crowd import PATIENCE_SECONDS, Player
from tests.support.processes import eventually
from tests.support.receiver import as_back_end


class Table:
    """Plays one game, and follows its stream. `failures` notes each request that had no success."""

    def __init__(self, api, pool):
        # At this pace a game lasts for longer than any of the tests.
        self.player = Player([api], pause=1)
        self.streamed, self.streams_opened, self.failures = [], 0, []
        self._send, api.send = api.send, self._send_and_note
        self._playing, self._following = pool.submit(self.player.play), pool.submit(self._follow)

    def wait_for_events(self, count):
        def has_come():
            for task in (self._playing, self._following):
                assert not task.done(), task.result()
            return len(self.streamed) >= count and len(self.player.acknowledged) >= count

        eventually(has_come, PATIENCE_SECONDS * 2)

    def check(self):
        """Checks that the log and the stream have each acknowledged move, and have it once."""
        self._playing.result()
        self.player.check()
        ok(self.player.game.resign())
        self._following.result()
        assert self.streamed == self.player.game.log("south")

    def _follow(self):
        give_up = time.monotonic() + 900
        while time.monotonic() < give_up:
            try:
                with self.player.game.stream("south", after=len(self.streamed)) as events:
                    self.streams_opened += 1
                    for event in events:
                        self.streamed.append(event)
                        if event["type"] == "game_finished":
                            return
            except (httpx.TransportError, AssertionError) as error:
                self.failures.append(error)
                time.sleep(0.2)

    def _send_and_note(self, request, **options):
        try:
            response = self._send(request, **options)
        except httpx.TransportError as error:
            self.failures.append(error)
            raise
        if not response.is_success:
            self.failures.append(response)
        return response


@contextmanager
def tables_in_play(server, key, count=6):
    """Yields tables that are in play. After the block they play on, and are then checked."""
    with ThreadPoolExecutor(2 * count) as pool, ExitStack() as clients:
        tables = [
            Table(clients.enter_context(as_back_end(server, key)), pool) for _ in range(count)
        ]
        try:
            play_on(tables)
            yield tables
            play_on(tables)
        finally:
            for table in tables:
                table.player.is_leaving = True
        for table in tables:
            table.check()


def play_on(tables):
    """Waits until every table has made more moves, and has seen them on its stream."""
    goals = [len(table.player.acknowledged) + 10 for table in tables]
    for table, goal in zip(tables, goals, strict=True):
        table.wait_for_events(goal)
