"""The example back end keeps the manual's rule on retries."""

import json
import sys

from tests.support.apps import App, listed
from tests.support.forking import ForkedServer
from tests.support.http_proxy import Proxy
from tests.support.processes import ROOT, clean_environment, run


class LosesEachFirstAnswer(Proxy):
    def fate_of(self, *choices):
        return "unanswered" if len(self.requests) % 2 else None


def test_each_write_takes_effect_once_though_its_answer_is_lost(redis, receiver, own, tmp_path):
    app = App(receiver.url)
    server = own(ForkedServer(redis.url, **app.settings))
    proxy = own(LosesEachFirstAnswer(server))
    command = (sys.executable, ROOT / "examples/back_end.py", proxy.url, "start", *"abcd")
    started = json.loads(run(*command, cwd=tmp_path, env=clean_environment(API_KEY=app.key)))
    games = listed(own(app.on(server)))
    assert (list(games), games[started["id"]]["phase"]) == ([started["id"]], "playing")
    assert proxy.seen["replayed"] == 2
