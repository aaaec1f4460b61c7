import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.client import Game, connect


@pytest.mark.parametrize("compress", [False, True])
def test_an_event_comes_at_once_through_a_compressing_proxy(server, api, own, compress):
    command = ["node", Path(__file__).with_name("proxy") / "proxy.js", server.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as proxy:
        try:
            url = f"http://127.0.0.1:{int(proxy.stdout.readline())}"
            game = Game.dealt(api)
            proxied = game.on(own(connect(SimpleNamespace(url=url))))
            proxied.api.timeout = 10
            assert proxied.get().headers["Content-Encoding"] in ("gzip", "br")
            with proxied.stream(after=3, compress=compress) as events:
                game.move()
                assert next(events)["type"] == "card_played"
        finally:
            proxy.kill()
