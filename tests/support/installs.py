"""Checks a service that has been installed away from the checkout."""

from tests.support.client import THREE_BOTS, Game, connect
from tests.support.processes import ROOT


def assert_it_referees(server):
    with connect(server) as api:
        assert Game(api, players=THREE_BOTS, rules={"target": 1}).finish()["winner"]
        for path in ("/", "/client.js", "/web/main.js", "/docs", "/web/swagger-ui/swagger-ui.css"):
            assert api.get(path).status_code == 200
        assert api.get("/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()
