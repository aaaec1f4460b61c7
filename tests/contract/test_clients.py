import importlib
import sys

import pytest

from tests.support.apps import App
from tests.support.bad_network import BadNetwork
from tests.support.client import SEATS, THREE_BOTS, Game, at_once, connect, new_key, ok
from tests.support.forking import ForkedServer
from tests.support.later import NEW_EVENT, LaterRelease
from tests.support.processes import BIN, ROOT, eventually, run
from tests.support.relay import Relay

pytestmark = pytest.mark.timeout(900)  # A busy machine takes minutes to build the clients.


@pytest.fixture
def generate(tmp_path, monkeypatch):
    """Generates a Python client from a document, and returns the modules that a round needs."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def generate(package, *document):
        run(
            *(BIN / "openapi-python-client", "generate", *document),
            *("--meta", "none", "--output-path", tmp_path / package, "--fail-on-warning"),
        )
        names = ("", ".models", ".api.games.create_game", ".api.rounds.deal", ".api.rounds.play")
        return [importlib.import_module(package + name) for name in names]

    return generate


def test_the_manuals_python_client_plays_a_round_of_a_later_release(server, generate, own):
    client, _, _, deal, _ = generate("lasting", "--url", f"{server.url}/openapi-3.0.json")
    game = Game(own(connect(server)), players=dict.fromkeys(SEATS, THREE_BOTS["north"]))
    with client.AuthenticatedClient(own(LaterRelease(server)).url, game.tokens["host"]) as host:
        events = deal.sync(game.id, client=host).events
    assert (events[0].type_, events[-1].type_) == (NEW_EVENT["type"], "round_finished")


def test_the_generated_python_client_plays_a_round(server, generate, tmp_path):
    document = ROOT / "openapi.yaml"
    generated, models, create_game, deal, play = generate("generated", "--path", document)
    assert list(tmp_path.glob("generated/models/*_type_*")) == [], "A type has no name."

    bot = models.NewPlayer(kind=models.Kind.BOT)
    options = models.NewGame(
        ruleset=models.RulesetName.RISTIKONTRA,
        players=models.NewPlayers(north=bot, east=bot, west=bot),
    )
    with generated.Client(server.url) as anybody:
        created = create_game.sync(client=anybody, body=options, idempotency_key=new_key())
    with generated.AuthenticatedClient(server.url, created.tokens.south) as south:
        outcome = deal.sync(created.game.id, client=south)
        refused = play.sync(created.game.id, client=south, body=models.PlayRequest(move="?"))
        for _ in range(13):
            move = models.PlayRequest(move=outcome.game.you.legal_moves[0])
            outcome = play.sync(created.game.id, client=south, body=move)

    assert refused.errors[0].pointer == "#/move"
    assert isinstance(outcome.events[-1], models.RoundFinished)
    assert outcome.events[-1].result == outcome.game.round_.result


def test_the_generated_python_client_hosts_and_lists_an_apps_games(redis, generate, own):
    generated, models, create_game, *_ = generate("of_an_app", "--path", ROOT / "openapi.yaml")
    finish, list_games = (
        importlib.import_module(f"of_an_app.api.{name}")
        for name in ("hosting.finish", "games.list_games")
    )
    app = App()
    url = own(ForkedServer(redis.url, **app.settings)).url
    key = {"token": app.key, "prefix": "", "auth_header_name": "X-API-Key"}
    with generated.AuthenticatedClient(url, **key) as client:
        game = create_game.sync(client=client, body=models.NewGame()).game
        finish.sync(game.id, client=client, body=models.FinishRequest(models.HostEnding.VOID))
        [row] = list_games.sync(client=client, phase=models.Phase.FINISHED).games
    assert (row.id, row.ending, row.winner, len(row.lineup)) == (game.id, "void", None, 4)


def client(*arguments):
    """Runs the client to copy."""
    return run(sys.executable, ROOT / "examples/client.py", *arguments).splitlines()


@pytest.mark.slow
def test_the_client_to_copy_makes_its_own_game_and_finishes_it(server):
    assert client(server.url)[-1].endswith(" win the game.")


@pytest.mark.slow
def test_it_makes_every_move_once_over_a_bad_network(api, server, own):
    network = own(BadNetwork(server))
    game = Game(api, players=THREE_BOTS, rules={"target": 2, "stock_play": "any"})
    lines = client(network.url, game.id, game.tokens["south"])
    assert lines[-1] == f"{game.view()['winner']} win the game."
    made = [
        event["card"] if event.get("from_stock") is False else "stock"
        for event in game.log()
        if event.get("by") == "player"
    ]
    assert [line.split()[-1] for line in lines if line.startswith("You play")] == made
    assert network.replays > 0


@pytest.mark.slow
def test_it_waits_out_a_pause_and_stops_at_an_ending_with_no_winner(api, server, own):
    game, proxy = Game.dealt(api, players=THREE_BOTS), own(Relay(server))
    ok(game.pause())

    def end_it():
        eventually(lambda: any("/stream" in url for url in proxy.urls))
        ok(game.resume())
        eventually(lambda: "player" in [event.get("by") for event in game.log()])
        ok(game.end("void"))

    lines, _ = at_once([lambda: client(proxy.url, game.id, game.tokens["south"]), end_it])
    assert lines[-1] == "Nobody wins the game."


@pytest.mark.slow
def test_it_brings_back_a_table_at_which_everybody_is_away(api, server):
    """These are the options of the example back end, but for a shorter clock and game."""
    options = {"seats_may": ["resign"], "turn_seconds": 2, "away_after": 2, "auto_deal": True}
    game = Game.dealt(api, players=THREE_BOTS, seed="stranded", rules={"target": 3}, **options)
    eventually(lambda: game.view()["phase"] == "awaiting_deal")
    assert client(server.url, game.id, game.tokens["south"])[-1].endswith(" win the game.")
    assert "player" in [event.get("by") for event in game.log() if "card" in event]


@pytest.mark.slow
def test_no_example_puts_a_token_in_a_url(server, own):
    proxy = own(Relay(server))
    client(proxy.url)
    assert any("/stream" in url for url in proxy.urls)
    assert [url for url in proxy.urls if "rk_" in url] == []
