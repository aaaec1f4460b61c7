from secrets import token_hex

import pytest

from service.redis_io.client import RedisClient
from service.store.games import Commit, Landed, Store, TooLate

FAR_FUTURE = 4 * 10**12


@pytest.fixture
def store(redis):
    return Store(RedisClient(redis.url))


def commit(parent, name, **more):
    return Commit(parent, name, FAR_FUTURE, [name], [], f"key {name}", f"receipt {name}", **more)


def stored(store, game_id):
    reading = store.read(game_id, events=range(10))
    return reading.snapshot, reading.events


def test_a_commit_that_is_sent_twice_is_stored_once_and_succeeds_twice(store):
    game_id = token_hex(16)
    replies = [store.commit(game_id, b"1", commit("", "first")) for _ in range(2)]
    assert list(map(type, replies)) == [Landed, Landed]
    assert stored(store, game_id) == (b"1", [b"first"])


def test_a_commit_on_another_parent_gets_the_game_as_it_stands(store):
    game_id = token_hex(16)
    store.commit(game_id, b"1", commit("", "first"))
    reading = store.commit(game_id, b"2", commit("other", "second"))
    assert (reading.commit, reading.snapshot) == (b"first", b"1")
    assert stored(store, game_id) == (b"1", [b"first"])


def test_a_commit_that_comes_too_late_is_not_stored(store):
    game_id = token_hex(16)
    now = store.commit(game_id, b"1", commit("", "first")).now
    with pytest.raises(TooLate):
        store.commit(game_id, b"2", commit("first", "second", not_after=now - 1))
    assert stored(store, game_id) == (b"1", [b"first"])


def test_a_commit_does_not_bring_back_a_deleted_game(store):
    game_id = token_hex(16)
    store.commit(game_id, b"1", commit("", "first"))
    assert store.delete(game_id, "another", "{}", has_webhook=False) == "changed"
    assert store.delete(game_id, "first", "{}", has_webhook=False) == "deleted"
    assert store.commit(game_id, b"1", commit("", "first")).tombstone
    assert store.commit(game_id, b"2", commit("first", "second")).snapshot is None
    assert stored(store, game_id) == (None, [])
