"""One address fills a small Redis in every way that it can, and the others play on."""

from contextlib import closing
from itertools import islice

import pytest

from tests.support.client import SEATS, THREE_BOTS, Game, connect, new_key, ok, refusal
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import API_KEY

MEGABYTES = 6
FOUR_BOTS = {seat: {"kind": "bot", "level": "easy"} for seat in SEATS}
LARGEST = {f"{n:<40}": "😀" * 500 for n in range(20)}
LONG = {"rules": {"target": 21}}


@pytest.fixture(scope="module")
def redis():
    with closing(RedisServer("--maxmemory", f"{MEGABYTES}mb")) as redis:
        yield redis


@pytest.fixture(scope="module")
def server(redis):
    with closing(ForkedServer(redis.url, trusted_proxies=1, api_keys=API_KEY)) as server:
        yield server


@pytest.fixture
def client_at(server, redis, own):
    """Every client has the same API key, as the phones of one app do."""
    redis.client.flushall()

    def client_at(address):
        api = own(connect(server, holds_to_spec=False))
        api.headers.update({"X-API-Key": API_KEY, "X-Forwarded-For": address})
        return api

    return client_at


def creating(api, **options):
    """Yields each answer, and returns the game if it was created."""
    yield (response := api.post("/v1/games", json=options))
    return response.is_success and Game.existing(
        api, response.json()["game"]["id"], response.json()["tokens"]
    )


def large_games(api, dealt):
    while game := (yield from creating(api, metadata=LARGEST, turn_seconds=1, away_after=1)):
        yield game.deal()
        dealt.append(game)


def rounds_left_to_the_clock(api, dealt):
    options = {"players": FOUR_BOTS | {"south": {}}, "turn_seconds": 1, "away_after": 1}
    while game := (yield from creating(api, **options)):
        yield game.deal()
        dealt.append(game)


def rounds_of(game, play):
    for _ in range(20):
        yield game.deal()
        play(game)


def rounds_of_bots(api, _):
    while game := (yield from creating(api, players=FOUR_BOTS, **LONG)):
        yield from rounds_of(game, lambda _: None)


def rounds_with_one_move(api, _):
    def play(game):
        game.move()
        game.hand_over("south", "bot", "south")
        game.tokens["south"] = game.hand_over("south", "token").json().get("token")

    while game := (yield from creating(api, players=THREE_BOTS, **LONG)):
        yield from rounds_of(game, play)


def rounds_with_every_move(api, _):
    while game := (yield from creating(api, players=THREE_BOTS, auto_deal=True, **LONG)):
        yield game.deal()
        for _ in range(20):
            if game.finish_round()["game"]["phase"] != "playing":
                yield game.deal()  # The automatic deal was held back.


def handovers(api, _):
    games = [Game(api) for _ in range(40)]
    for game in games * 200:
        yield game.hand_over("north", "token", name="😀" * 64)


def rematches(api, _):
    game = Game(api, metadata=LARGEST)
    while True:
        ok(game.resign())
        yield (response := game.rematch())
        game.id = response.json()["game"]["rematch_id"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "fill",
    [
        large_games,
        rounds_left_to_the_clock,
        rounds_of_bots,
        rounds_with_one_move,
        rounds_with_every_move,
        handovers,
        rematches,
    ],
)
def test_only_the_address_that_fills_redis_is_refused(client_at, redis, fill):
    greedy, other, dealt = client_at("192.0.2.1"), client_at("192.0.2.2"), []
    in_play = Game.dealt(greedy, players=THREE_BOTS, auto_deal=True)
    answers = islice(fill(greedy, dealt), 10_000)
    refused = next(response for response in answers if response.is_error)
    assert refusal(refused) == (429, "rate_limited")
    assert "has used its share" in refused.json()["detail"]

    for game in dealt:
        eventually(lambda game=game: game.view()["phase"] == "awaiting_deal", 60)
    in_play.finish_round()
    assert 0.4 < redis.client.info()["used_memory"] / 2**20 / MEGABYTES < 0.8
    assert Game(other, players=THREE_BOTS, seed="a whole game").finish()["winner"]


def test_a_client_is_not_held_back_while_redis_has_room(client_at):
    api = client_at("192.0.2.1")
    for _ in range(250):  # Together they would fill Redis more than twice.
        assert Game.dealt(api, metadata=LARGEST).delete().status_code == 204


def test_a_nearly_full_redis_takes_no_new_game_and_still_lets_rounds_finish(client_at, redis):
    api = client_at("192.0.2.1")
    people = Game.dealt(api, players=THREE_BOTS, auto_deal=True)
    timed = Game.dealt(api, players=THREE_BOTS, turn_seconds=1, away_after=1)

    def fill_to(part):
        for _ in range(10_000):
            if redis.client.info("memory")["used_memory"] > part * MEGABYTES * 2**20:
                break
            redis.client.set(new_key(), bytes(8000))

    fill_to(0.85)
    assert "nearly out of memory" in api.post("/v1/games").json()["detail"]
    eventually(lambda: timed.view()["phase"] == "awaiting_deal")
    assert people.finish_round()["game"]["phase"] == "playing"
    fill_to(0.955)
    assert people.finish_round()["game"]["phase"] == "awaiting_deal"
    assert refusal(people.come_back("south")) == (503, "store_unavailable")
    assert ok(timed.resign("south"))["game"]["winner"]
