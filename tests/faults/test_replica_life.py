"""A replica's whole life, with games in play and a new server at each step."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import pairwise

import pytest

from tests.support.client import Game, connect, ok
from tests.support.crowd import crowd_playing
from tests.support.forking import ForkedServer
from tests.support.groups import SLOW_TO_LOAD, InACluster, PlainUrl, UnderSentinel
from tests.support.processes import eventually
from tests.support.receiver import as_back_end

SOON = 30  # No set-up gives up on a replica this soon, unless it is told to.


class Writer:
    """Creates games, and remembers each that was acknowledged."""

    def __init__(self, api):
        self.api, self.created, self.times, self.is_done = api, [], [], False

    def write(self, api):
        if is_acknowledged := (response := api.post("/v1/games")).status_code != 503:
            self.created.append(ok(response))
        return is_acknowledged

    def keep_writing(self):
        while not self.is_done:
            if self.write(self.api):
                self.times.append(time.monotonic())
            time.sleep(0.1)

    def longest_refusal(self, since):
        times = [since, *(each for each in self.times if each > since), time.monotonic()]
        return max(end - start for start, end in pairwise(times))

    def check(self):
        for each in self.created:
            ok(Game.existing(self.api, each["game"]["id"], each["tokens"]).get())


@pytest.mark.timeout(400)
@pytest.mark.parametrize("kind", [PlainUrl, UnderSentinel, InACluster])
def test_no_move_is_lost_and_writes_always_come_back(kind, own):
    group = kind(own)
    group.fill()
    server = own(ForkedServer(group.url))
    writer = Writer(own(connect(server)))

    @contextmanager
    def new_server():
        with closing(ForkedServer(group.url)) as another, as_back_end(another) as api:
            yield api

    @contextmanager
    def step(name):
        start = time.monotonic()
        yield
        with new_server() as api:
            eventually(lambda: writer.write(api), SOON)
        play_on()
        print(f"{kind.__name__}, {name}: no write for {writer.longest_refusal(start):.1f} s.")

    def assert_that_a_new_server_waits():
        with new_server() as api:
            assert not writer.write(api)

    with ThreadPoolExecutor(1) as pool, crowd_playing(server, size=2, pause=0.2) as play_on:
        writing = pool.submit(writer.keep_writing)
        try:
            with step("added"):
                group.primary.client.config_set("repl-diskless-sync-delay", 600)
                group.add_replica(*SLOW_TO_LOAD)
                eventually(lambda: group.primary.client.info()["connected_slaves"])
            with step("loading"):
                group.primary.client.config_set("repl-diskless-sync-delay", 0)
                eventually(lambda: group.replica.client.info()["loading"])
            assert group.replica.client.info()["loading"]
            with step("in step"):
                group.finish_loading()
                group.await_in_step()
            with step("cut off"):
                group.replica.freeze()
                group.primary.client.client_kill_filter(_type="replica")
                if kind is PlainUrl:  # It would take a minute for the wait to end by itself.
                    assert_that_a_new_server_waits()
                    group.replica.thaw()
            with step("replaced"):
                group.replace_replica()
                eventually(lambda: group.replica.client.info()["loading"])
                if kind is not PlainUrl:  # There, only a replacement in step ends the wait.
                    play_on()
                group.finish_loading()
                group.await_in_step()
            with step("promoted"):
                group.cut_off_the_primary(hangs_up=True)
                with new_server() as api:
                    writer.write(api)  # It is checked at the end, if it was acknowledged.
                group.fail_over()
        finally:
            writer.is_done = True
        writing.result()
    writer.check()
