"""Messages whose app has no webhook any more are counted and logged, and can still be sent."""

import pytest

from tests.support.apps import App
from tests.support.client import Game, metric, ok
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import API_KEY, OLDEST, SECRET, as_back_end

STRANDED = "ristiklappi_webhook_stranded_games"


@pytest.mark.slow
@pytest.mark.parametrize("prefix", ["app_old_", ""], ids=["renamed", "given a name"])
def test_they_are_counted_and_the_step_in_the_log_sends_them(receiver, own, prefix):
    redis, new = own(RedisServer()), App(receiver.url)
    keys = f"{prefix}keys" if prefix else "api_keys"
    old = {f"{prefix}webhook_url": receiver.url, f"{prefix}webhook_secrets": SECRET, keys: API_KEY}

    def serve(**settings):
        return own(as_back_end(own(ForkedServer(redis.url, **settings))))

    api = serve(**old)
    told, *waiting = (Game(api, notify=["game_finished"]) for _ in range(3))
    ok(told.resign())
    eventually(lambda: receiver.events(told))
    api.server.stop()

    api = serve(**new.settings | {f"app_{new.name}_keys": API_KEY})
    for game in waiting:
        ok(game.on(api).resign())
    eventually(lambda: metric(api, STRANDED) == len(waiting))
    assert metric(api, OLDEST) > 0
    [line] = [line for line in api.server.log_lines if "Messages wait" in line["message"]]
    assert line["app"] == ("old" if prefix else None)
    assert all(f"RISTIKLAPPI_{name.upper()}" in line["message"] for name in old)

    serve(**old | {keys: "any-other-key-will-do"})
    eventually(lambda: all(map(receiver.events, waiting)) and metric(api, STRANDED) == 0)
