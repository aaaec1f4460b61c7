"""Provides clients that keep playing through a fault, retry by key, and then check their games."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.support.client import THREE_BOTS, Game, new_key, ok
from tests.support.processes import eventually
from tests.support.receiver import as_back_end

PATIENCE_SECONDS = 90


class Player:
    """Plays the stock when it can. With no clock it names no version: only a key stops repeats."""

    def __init__(self, apis, pause, **options):
        self.apis, self.pause = apis, pause
        self.acknowledged = []
        self.is_leaving = False
        rules = {"stock_play": "any", "target": 21}
        self.game = Game(apis[0], players=THREE_BOTS, auto_deal=True, rules=rules, **options)

    def play(self):
        outcome = self._insist(lambda game, key: game.deal("south", key))
        while not self.is_leaving and outcome["game"]["phase"] == "playing":
            view = outcome["game"]
            body = {"move": view["you"]["legal_moves"][-1]}
            body["expected_version"] = view["version"] if view["turn_seconds"] else None
            outcome = self._insist(lambda game, key, body=body: game.play("south", key=key, **body))
            time.sleep(self.pause)

    def check(self):
        log = eventually(
            lambda: self.game.on(random.choice(self.apis)).log("south"),
            ignoring=(httpx.TransportError, AssertionError),
        )
        assert log[1:] == self.acknowledged

    def _insist(self, send):
        key, give_up = new_key(), time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            with suppress(httpx.TransportError):
                response = send(self.game.on(random.choice(self.apis)), key)
                if response.status_code != 503:
                    self.acknowledged += ok(response)["events"]
                    return response.json()
            time.sleep(0.05)
        raise AssertionError("The service did not recover.")


@contextmanager
def crowd_playing(*servers, size=6, pause=0.02, games=None, **options):
    """Keeps players playing during the block, and then checks that no write was lost or doubled."""
    with ExitStack() as stack, ThreadPoolExecutor(size) as pool:
        apis = [stack.enter_context(as_back_end(server)) for server in servers]
        players = [Player(apis, pause, **options) for _ in range(size)]
        if games is not None:
            games += [player.game for player in players]
        playing = [pool.submit(player.play) for player in players]

        def play_on():
            for player, future in zip(players, playing, strict=True):
                goal = len(player.acknowledged) + 30
                eventually(
                    lambda p=player, f=future, goal=goal: f.done() or len(p.acknowledged) > goal,
                    PATIENCE_SECONDS,
                )
                assert not future.done(), future.result()

        try:
            play_on()
            yield play_on
            play_on()
        finally:
            for player in players:
                player.is_leaving = True
        for future in playing:
            future.result()
        for player in players:
            player.check()
