"""Libraries for Server-Sent Events must find no message in a stream's opening or its comments."""

import subprocess
import time
from pathlib import Path

import pytest
from httpx_sse import connect_sse

from tests.support.client import Game, ok


@pytest.fixture
def game(api_with):
    return Game(api_with(constants={"service.routes.events.HEARTBEAT_SECONDS": 0.1}))


def play_with_pauses(game):
    for step in (game.deal, game.resign):
        time.sleep(0.5)
        ok(step())
    time.sleep(1)
    game.delete()


def stream_url(game):
    token = game.tokens["spectator"]
    return f"{game.api.server.url}/v1/games/{game.id}/stream?access_token={token}"


def test_httpx_sse_reads_only_the_events(game):
    with connect_sse(game.api, "GET", stream_url(game)) as source:
        play_with_pauses(game)
        assert [message.json()["seq"] for message in source.iter_sse()] == [1, 2, 3, 4]


def test_fetch_event_source_reads_only_the_events(game):
    command = ["node", Path(__file__).with_name("read-stream.cjs"), stream_url(game)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as reader:
        try:
            assert reader.stdout.readline() == "open\n"
            play_with_pauses(game)
            assert reader.stdout.read().split() == ["1", "2", "3", "4"]
        finally:
            reader.kill()
