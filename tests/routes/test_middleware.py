import json

import pytest

from service.app import create_app
from service.settings import Settings
from tests.support.client import Game, connect, metric, new_key, ok
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer

PREFLIGHT = {"Origin": "https://app.example", "Access-Control-Request-Method": "PUT"}


def test_a_preflight_passes_with_no_token(api):
    response = api.options("/v1/games/any/seats/north", headers=PREFLIGHT)
    assert response.status_code == 204
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "PUT" in response.headers["Access-Control-Allow-Methods"]
    for name in ("Authorization", "Content-Type", "Idempotency-Key", "X-API-Key"):
        assert name in response.headers["Access-Control-Allow-Headers"]


def test_a_browser_may_read_the_headers_that_matter(api):
    exposed = api.get("/nothing").headers["Access-Control-Expose-Headers"]
    assert exposed == "Date, Location, Retry-After, Idempotent-Replayed, X-Request-Id"


def test_cors_can_be_kept_to_named_origins(api_with):
    api = api_with(cors_origins="https://App.example/, https://other.example")
    allowed = api.get("/healthz", headers={"Origin": "https://app.example"}).headers
    assert allowed["Access-Control-Allow-Origin"] == "https://app.example"
    refused = api.get("/healthz", headers={"Origin": "https://third.example"}).headers
    assert "Access-Control-Allow-Origin" not in refused
    assert allowed["Vary"] == refused["Vary"] == "Origin"


def test_a_request_is_logged_under_the_id_that_its_answer_carries(api, server):
    game = Game(api)
    request_id = game.get("/awards").headers["X-Request-Id"]
    [line] = [line for line in server.log_lines if line.get("request_id") == request_id]
    assert (line["route"], line["status"], line["game"]) == ("/v1/games/{id}/awards", 200, game.id)


def test_no_secret_reaches_the_log(own):
    redis = own(RedisServer("--requirepass", "redis-password"))
    url = redis.url.replace("//", "//:redis-password@")
    server = own(ForkedServer(url, api_keys="the-secret-api-key"))
    api = own(connect(server))
    api.headers["X-API-Key"] = "the-secret-api-key"
    game, key = Game(api, players={"west": {"kind": "invite"}}), new_key()
    token = ok(game.claim("west", key=key))["token"]
    hand = ok(game.deal("north"))["game"]["you"]["hand"]
    assert game.get("/stream", None, access_token=token).status_code == 401
    with game.stream(None, access_token=game.tokens["spectator"]) as events:
        next(events)
    api.get(f"/v1/games/{token}/{token}")
    api.get(f"/v1/games/{token}", headers={"X-Request-Id": token})
    api.get(f"/too-long?access_token={token}&padding={'x' * 5000}")
    redis.kill()
    assert game.play("north", hand[0], key=key).status_code == 503
    server.stop()

    secrets = [*game.tokens.values(), *game.invites.values(), token, key]
    secrets += ["the-secret-api-key", "redis-password", *(f'"{card}"' for card in hand)]
    assert [secret for secret in secrets if secret in server.log] == []
    assert len(server.log_lines) == len(server.log.splitlines()) - 1  # Where it listens.


def test_a_failure_is_a_500_that_is_logged_without_its_message(redis, capfd):
    app = create_app(Settings(redis_url=redis.url))
    app.add_url_rule("/fails", view_func=lambda: {}["a secret"])
    response = app.test_client().get("/fails")
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    log = capfd.readouterr().err
    line = json.loads(log.splitlines()[0])
    assert (line["error"], line["request_id"]) == ("KeyError", response.headers["X-Request-Id"])
    assert "a secret" not in log + response.text


def test_metrics_are_summed_over_the_workers(redis, own):
    server = own(ForkedServer(redis.url, workers=3))
    api = own(connect(server))
    api.headers["Connection"] = "close"
    games = [Game.dealt(api) for _ in range(12)]
    ok(games[0].resign())
    games[1].play("east", "stock")
    route = 'method="POST",route="/v1/games/{id}/rounds"'
    assert metric(api, f'ristiklappi_requests_total{{{route},status="201"}}') == 12
    assert metric(api, f"ristiklappi_request_seconds_count{{{route}}}") == 12
    assert metric(api, 'ristiklappi_refusals_total{code="not_your_turn"}') == 1
    assert metric(api, "ristiklappi_games_started_total") == 12
    assert metric(api, "ristiklappi_games_finished_total") == 1
    assert games[0].id not in api.get(server.metrics_url).text


def test_a_commit_on_a_state_that_has_moved_on_is_counted(api, other_api):
    game, before = Game.dealt(api), metric(api, "ristiklappi_commit_conflicts_total")
    ok(game.on(other_api).hand_over("west", "token"))
    ok(game.play("north", "stock"))
    assert metric(api, "ristiklappi_commit_conflicts_total") == before + 1


def test_the_client_is_open_to_just_the_origins_that_the_api_is(api_with):
    api = api_with(cors_origins="https://club.example")
    for origin, allowed in (("https://club.example",) * 2, ("https://other.example", None)):
        answer = api.get("/client.js", headers={"Origin": origin})
        assert answer.headers.get("Access-Control-Allow-Origin") == allowed
        assert answer.headers["Content-Type"].startswith("text/javascript")


@pytest.mark.parametrize(
    ("header", "path"),
    [
        ("/cards", "/cards"),
        ("/cards/", "/cards"),
        ("/club, /v2.0/cards", "/club/v2.0/cards"),
        ("/", ""),
        ("//elsewhere.example", ""),
        ("https://elsewhere.example", ""),
        ('/a"b', ""),
    ],
)
def test_a_location_and_the_documents_server_keep_the_path_of_a_proxy(api, header, path):
    headers = {"X-Forwarded-Prefix": header}
    created = api.post("/v1/games", headers=headers)
    game, host = f"/v1/games/{created.json()['game']['id']}", created.json()["tokens"]["host"]
    dealt = api.post(f"{game}/rounds", headers=headers | {"Authorization": f"Bearer {host}"})
    locations = [each.headers["Location"] for each in (created, dealt)]
    assert locations == [path + game, f"{path}{game}/rounds/1"]
    for name in ("/openapi.json", "/openapi-3.0.json"):
        assert api.get(name, headers=headers).json()["servers"] == [{"url": path or "/"}]
    assert f"\nservers:\n- url: {path or '/'}\n" in api.get("/openapi.yaml", headers=headers).text
