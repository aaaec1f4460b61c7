"""What must stay with its holder: tokens, hands, seeded decks and the metrics."""

import socket

import pytest

from service.engine import PACK
from tests.support.client import Game, ok, refusal

SEED = "sixteen letters!"


def test_a_url_takes_only_a_spectators_token(api):
    game = Game.dealt(api, players={"west": {"kind": "bot"}})
    invite = ok(game.hand_over("west", "invite"))["invite"]
    for secret in (game.tokens["north"], game.tokens["host"], invite):
        response = game.get("/stream", None, access_token=secret)
        assert refusal(response) == (401, "unauthorized")
        assert "header" in response.json()["detail"]
    with game.stream(None, access_token=game.tokens["spectator"]) as events:
        assert next(events)["seq"] == 1


@pytest.mark.parametrize(
    "start", ["/v1/games", "//v1/games", "///v1/games", "/%761/games", "/%2Fv1/games", "/v1//games"]
)
def test_no_view_can_be_cached_however_its_path_is_spelt(api, server, start):
    game = Game.dealt(api)
    request = f"GET {start}/{game.id} HTTP/1.0\r\nAuthorization: Bearer {game.tokens['north']}"
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
        line.sendall(f"{request}\r\n\r\n".encode())
        head = line.makefile("rb").read().partition(b"\r\n\r\n")[0].splitlines()
    assert b"Cache-Control: no-store" in head
    assert b"Vary: Accept-Language" in head


def test_only_the_pages_files_may_be_kept_by_a_cache(api):
    for path in ("/healthz", "/v1/rulesets", "/nothing"):
        assert api.get(path).headers["Cache-Control"] == "no-store"
    assert api.get("/web/main.js").headers["Cache-Control"] == "no-cache"


def test_the_metrics_are_only_on_their_own_port_and_the_api_is_not(api, server):
    spoofed = {"Host": server.metrics_url.split("/")[2], "Server-Port": "9100"}
    for path in ("/metrics", "//metrics", "/%6Detrics"):
        assert api.get(server.url + path, headers=spoofed).status_code == 404
    assert "ristiklappi_requests_total" in api.get(server.metrics_url).text
    assert api.get(server.metrics_url.replace("metrics", "openapi.json")).status_code == 404


def test_no_port_has_the_metrics_by_default(api_with):
    api = api_with(metrics_port="")
    assert api.get("/metrics").status_code == 404
    listening = {each.laddr.port for each in api.server.process.net_connections("tcp")}
    assert listening == {api.server.port}


@pytest.mark.parametrize(
    ("deck", "options"), [(None, {"seed": "2026"}), (PACK, {"unaided": True})], ids=["seed", "deck"]
)
def test_a_duplicate_deal_that_was_cut_short_shows_its_cards_only_to_the_host(api, deck, options):
    game = Game.dealt(api, deck, **options)
    game.finish_round()
    ok(game.deal(deck=deck))
    ok(game.resign())
    for who in ("south", "north", "spectator"):
        report = ok(game.get("/rounds/2", who))
        assert (report["deck"], report["salt"]) == (None, None)
        assert refusal(game.get("/rounds/2/review", who)) == (403, "forbidden")
        assert len(ok(game.get("/record", who))["rounds"]) == 1
        assert ok(game.get("/rounds/1", who))["deck"]
    assert ok(game.get("/rounds/2", "host"))["deck"]
    ok(game.get("/rounds/2/review", "host"))


@pytest.mark.parametrize("seed", ["2026", SEED[1:], "a\u0308" * 8])
def test_an_unaided_game_refuses_a_seed_that_could_be_guessed(api, seed):
    response = api.post("/v1/games", json={"seed": seed, "unaided": True})
    assert response.json()["errors"][0]["pointer"] == "#/seed"
    Game(api, seed=seed)
    Game(api, seed=SEED, unaided=True)


def test_the_rematches_of_seeded_games_get_the_same_hands_however_long_the_games_were(api):
    games = [Game(api, seed=SEED) for _ in range(3)]
    ok(games[1].deal())
    ok(games[2].deal())
    games[2].finish_round()
    ok(games[2].deal())
    for _ in range(2):
        games = [game.rematched() for game in games]
        hands = {tuple(ok(game.deal("north"))["game"]["you"]["hand"]) for game in games}
        assert len(hands) == 1


@pytest.mark.parametrize("choice", [{"level": "easy"}, {"level": "hard"}, {"name": "Partner"}])
def test_a_seat_that_leaves_cannot_choose_its_bot(api, choice):
    game = Game.dealt(api, seats_may=[])
    assert refusal(game.hand_over("north", "bot", "north", **choice)) == (403, "forbidden")
    player = ok(game.hand_over("north", "bot", "north"))["game"]["players"]["north"]
    assert (player["level"], player["name"]) == ("normal", None)
    ok(game.hand_over("north", "bot", **choice))
