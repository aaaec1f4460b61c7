"""A packed game answers exactly as before."""

import json

import pytest

from service.jobs.packing import pack
from service.redis_io.client import StoreUnavailable
from service.store.chunks import CHUNK_SIZES
from tests.support.client import SEATS, THREE_BOTS, Game, new_key, ok, refusal, stored_of, until
from tests.support.contract import EVENT_TYPES
from tests.support.forking import ForkedServer
from tests.support.parts import parts_on
from tests.support.processes import RedisServer, eventually
from tests.support.receiver import Receiver, as_back_end, told_of

BOTS = {seat: {"kind": "bot"} for seat in SEATS}


@pytest.fixture
def games(redis):
    return parts_on(redis.url).games


def keys_of(game, redis):
    return sorted(redis.client.keys(f"*}}{game.id[16:]}*"))


def is_packed(game, redis):
    snapshot = json.loads(redis.client.hget(keys_of(game, redis)[0], "snapshot"))
    return snapshot["sitting"].get("is_packed", False)


def long_game(api):
    """Of more than one chunk of rounds, and several of events."""
    game = Game(api, players=BOTS, rules={"target": 21}, seed="long")
    for _ in range(CHUNK_SIZES["rounds"] + 2):
        ok(game.deal())
    game.tokens["south"] = ok(game.hand_over("south", "token"))["token"]
    ok(game.deal())
    game.move(2)
    ok(game.resign())
    return game


def every_read(game):
    paths = ["", "/legal-moves", "/awards", "/record", "/hint", "/rounds/17/review"]
    paths += [f"/rounds/{number}" for number in (1, 16, 17, 18, 19, 20)]
    version = game.view()["version"]
    cursors = (0, 1, 511, 512, 513, 1020, version - 1, version, version + 1)
    return [
        *(game.get(path, who).json() for path in paths for who in game.tokens),
        *(game.get("/events", "south", after=at, limit=n).json() for at in cursors for n in (1, 7)),
        game.log("south"),
    ]


def test_every_read_is_as_before_and_so_is_a_stream_from_any_cursor(api, redis, games):
    game = long_game(api)
    before = every_read(game)
    assert pack(games, game.id) is None
    assert is_packed(game, redis)
    assert not [key for key in keys_of(game, redis) if key.endswith((b":log", b":rounds"))]
    assert every_read(game) == before

    log = before[-1] + ok(game.rematch("south"))["events"]
    for cursor in (0, 511, 512, len(log) - 2, len(log) - 1):
        with game.stream("south", after=cursor) as events:
            assert until(events, len(log)) == log[cursor:]


def test_every_key_replays_with_its_secrets_and_no_key_can_be_reused(api, redis, games):
    game, keys = Game(api, players=THREE_BOTS), [new_key() for _ in range(5)]
    invite = ok(game.hand_over("north", "invite", key=keys[0]))["invite"]
    game.tokens["north"] = ok(game.claim("north", invite, keys[1]))["token"]
    ok(game.deal(key=keys[2]))
    seat, move = game.next_move()
    writes = [
        lambda: game.hand_over("north", "invite", key=keys[0]),
        lambda: game.claim("north", invite, keys[1]),
        lambda: game.deal(key=keys[2]),
        lambda: game.play(seat, move, keys[3]),
        lambda: game.resign(key=keys[4]),
    ]
    for write in writes:
        ok(write())
    before = [ok(write()) for write in writes]
    pack(games, game.id)
    assert is_packed(game, redis)
    assert [ok(write()) for write in writes] == before
    assert refusal(game.play(seat, move, keys[3], expected_version=1)) == (
        409,
        "idempotency_key_reused",
    )
    assert refusal(game.play(seat, move, new_key())) == (409, "game_finished")
    assert len({redis.client.pexpiretime(key) for key in keys_of(game, redis)}) == 1


def test_a_worker_that_last_saw_the_game_in_play_replays_a_packed_move(api, other_api, games):
    game, key = Game.dealt(api), new_key()
    played = ok(game.on(other_api).play("north", "stock", key))
    ok(game.on(other_api).resign())
    pack(games, game.id)
    assert ok(game.play("north", "stock", key))["events"] == played["events"]


def test_a_packed_game_takes_a_handover_and_a_rematch_and_can_be_deleted(api, redis, games):
    game = Game.dealt(api)
    ok(game.resign())
    pack(games, game.id)
    token = ok(game.hand_over("north", "token"))["token"]
    rematch = Game.existing(api, ok(game.rematch())["game"]["rematch_id"], game.tokens)
    assert pack(games, game.id) is None
    assert [event["seq"] for event in game.log(token)] == [1, 2, 3, 4, 5, 6]
    assert (is_packed(game, redis), is_packed(rematch, redis)) == (True, False)
    ok(rematch.deal(token))
    game.ask("DELETE", "", "host")
    assert stored_of(game, redis) == ["tombstone"]


def test_a_write_that_races_the_packing_or_a_failure_in_it_loses_nothing(api, redis, games):
    game, key, really = Game.dealt(api), new_key(), games.store.pack
    ok(game.resign())

    def die(*_):
        raise StoreUnavailable("unreachable")

    games.store.pack = die
    with pytest.raises(StoreUnavailable):
        pack(games, game.id)
    games.store.pack = lambda *arguments: ok(game.rematch(key=key)) and really(*arguments)
    assert pack(games, game.id), "It must ask to be tried again."
    assert not is_packed(game, redis)
    log = game.log()
    assert pack(games, game.id) is None
    assert (game.log(), log[-1]["type"]) == (log, "rematch_created")
    assert ok(game.rematch(key=key))["events"] == log[-1:]


def test_a_server_packs_a_finished_game_whose_messages_then_still_come(own):
    redis, receiver = own(RedisServer()), own(Receiver())
    api = own(as_back_end(own(ForkedServer(redis.url, pack_after_seconds=1, **receiver.settings))))
    receiver.status_for = lambda _: 500
    playing, game = (
        Game.dealt(api),
        Game(api, players=BOTS, rules={"target": 1}, notify=EVENT_TYPES),
    )
    eventually(lambda: ok(game.deal())["game"]["winner"])
    eventually(lambda: is_packed(game, redis))
    receiver.status_for = lambda _: 204
    receiver.await_events(game, told_of(game.log(), EVENT_TYPES))
    assert not is_packed(playing, redis)
