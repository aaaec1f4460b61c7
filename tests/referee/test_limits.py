import socket
from contextlib import ExitStack, closing

import pytest

from tests.support.client import Game, connect, new_key, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually

FIRST, SECOND = "the-first-api-key", "the-second-api-key"
RECORD = {"format": 1, "first_dealer": "west", "rounds": []}


@pytest.fixture
def redis(own):
    """Counts of new games must not carry over from other tests."""
    return own(RedisServer())


def create(api, **headers):
    return api.post("/v1/games", headers={n.replace("_", "-"): v for n, v in headers.items()})


def test_with_api_keys_only_a_create_needs_one(api_with):
    api = api_with(api_keys=f"{FIRST}, {SECOND}")
    assert refusal(create(api)) == (401, "api_key_required")
    assert refusal(create(api, X_API_Key=f"{FIRST}, {SECOND}")) == (401, "api_key_required")
    created = ok(create(api, X_API_Key=SECOND))
    ok(Game.existing(api, created["game"]["id"], created["tokens"]).deal())


def test_the_limit_on_new_games_is_shared_by_servers_and_counts_rematches(api_with):
    one, other = api_with(creates_per_minute=3), api_with(creates_per_minute=3)
    first, second = Game(one), Game(other)
    ok(first.resign())
    ok(second.resign())
    ok(first.rematch())
    ok(first.rematch())
    for response in (create(one), create(other), second.rematch()):
        assert refusal(response) == (429, "rate_limited")
        assert 1 <= int(response.headers["Retry-After"]) <= 60
    assert second.view()["rematch_id"] is None


def test_each_address_that_shares_a_key_has_a_limit_of_its_own_that_a_replay_does_not_use(api_with):
    api, key = api_with(api_keys=FIRST, creates_per_minute=1, trusted_proxies=1), new_key()
    api.headers["X-API-Key"] = FIRST
    for _ in range(2):
        ok(create(api, X_Forwarded_For="192.0.2.1", Idempotency_Key=key))
    assert create(api, X_Forwarded_For="192.0.2.1").status_code == 429
    ok(create(api, X_Forwarded_For="192.0.2.2"))


def test_an_address_is_one_client_however_a_proxy_writes_it(api_with):
    api = api_with(creates_per_minute=1, records_per_minute=1, trusted_proxies=1)
    for first, *others in [
        ("[2001:db8::1]:50123", "[2001:DB8::1]:50124", "[2001:db8::2]", "2001:db8::1:50125"),
        ("192.0.2.1:50123", "192.0.2.1:50124", "192.0.2.1", "[::ffff:192.0.2.1]:1"),
        ("fe80::1%eth0", '"[fe80::1%eth1]:1"'),
        ("_hidden1", "_hidden2", "unknown:50123"),
    ]:
        for address, status in [(first, 2), *((other, 4) for other in others)]:
            headers = {"X-Forwarded-For": address}
            assert api.post("/v1/games", headers=headers).status_code // 100 == status
            ruling = api.post("/v1/rulings/record", json=RECORD, headers=headers)
            assert ruling.status_code // 100 == status


def test_a_forwarded_address_does_not_count_without_a_proxy(api_with):
    api = api_with(creates_per_minute=1)
    ok(create(api, X_Forwarded_For="192.0.2.1"))
    assert create(api, X_Forwarded_For="192.0.2.2").status_code == 429


def test_behind_a_proxy_only_the_address_that_it_added_counts(api_with):
    api = api_with(creates_per_minute=1, trusted_proxies=1)
    ok(create(api, X_Forwarded_For="192.0.2.1"))
    ok(create(api, X_Forwarded_For="192.0.2.2"))
    assert create(api, X_Forwarded_For="192.0.2.3, 192.0.2.1").status_code == 429
    ok(create(api, X_Forwarded_For="2001:db8::1"))
    assert create(api, X_Forwarded_For="2001:db8::2").status_code == 429


def test_rulings_and_their_limit_work_while_redis_is_down(api_with, redis):
    api = api_with(records_per_minute=2)
    redis.kill()
    for _ in range(2):
        ok(api.post("/v1/rulings/record", json=RECORD))
    assert refusal(api.post("/v1/rulings/record", json=RECORD)) == (429, "rate_limited")
    ok(api.get("/v1/rulesets"))
    ok(api.post("/v1/rulings/trick", json={"cards": list("2524")}))
    ok(api.post("/v1/rulings/position", json={"dealer": "west", "plays": []}))
    pile = {"cards": [], "trick_count": 0}
    ok(api.post("/v1/rulings/award", json={"teams": {"east_west": pile}}))
    assert refusal(api.get("/readyz")) == (503, "store_unavailable")


def test_a_seat_that_leaks_streams_takes_none_from_the_others(api_with):
    game = Game.dealt(api_with(streams_per_game=1))
    with ExitStack() as stack:
        for who in ("north", "south", "host"):
            stack.enter_context(game.stream(who))
            assert refusal(game.get("/stream", who)) == (429, "too_many_streams")


def test_a_snapshot_does_not_grow_along_rematches(api_with, redis):
    game, sizes = Game(api_with()), set()
    for _ in range(3):
        for _ in range(5):
            ok(game.claim("east", ok(game.hand_over("east", "invite"))["invite"]))
        ok(game.resign())
        game.id = ok(game.rematch())["game"]["rematch_id"]
        sizes.add(redis.client.hstrlen(*redis.client.keys(f"*{game.id[16:]}"), "snapshot"))
    assert len(sizes) == 1


def test_streams_are_capped_for_each_token_and_each_worker(api_with):
    api = api_with(streams_per_game=2, streams_per_worker=4)
    game, other = Game.dealt(api), Game(api)
    with ExitStack() as stack:
        for who in ("spectator", "spectator", "north"):
            stack.enter_context(game.stream(who))
        assert refusal(game.get("/stream")) == (429, "too_many_streams")
        assert refusal(game.get("/events", after=3, wait=5)) == (429, "too_many_streams")
        stack.enter_context(other.stream())
        assert refusal(other.get("/stream")) == (429, "too_many_streams")
        game.move()
    eventually(lambda: other.get("/events", after=1, wait=0.01).is_success)


@pytest.fixture(scope="module")
def impatient_server():
    with (
        closing(RedisServer()) as redis,
        closing(ForkedServer(redis.url, request_seconds=1)) as server,
    ):
        yield server


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        (b"", b""),
        (b"GET /healthz HTTP/1.1\r\nHost: x\r\nX-Slow: ", b""),
        (b"POST /v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\n", b"request_timeout"),
    ],
    ids=["silent", "slow headers", "slow body"],
)
def test_a_slow_client_cannot_hold_a_connection(impatient_server, own, start, answer):
    server, received = impatient_server, bytearray()
    line = own(socket.create_connection(("127.0.0.1", server.port), timeout=0.1))
    line.sendall(start)

    def is_closed():
        try:
            data = line.recv(9999)
        except TimeoutError:
            line.sendall(b" " if start else b"")
            return False
        except ConnectionError:
            return True
        received.extend(data)
        return not data

    eventually(is_closed, seconds=20, ignoring=(ConnectionError,))
    assert answer in received
    ok(own(connect(server)).get("/healthz"))
