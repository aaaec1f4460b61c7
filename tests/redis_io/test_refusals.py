"""What the start-up check says of a Redis that would fail later, and in whose words."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.redis_io.preflight import Demands, UnfitRedis, Unreachable
from tests.support.checks import examine
from tests.support.client import Game, connect, refusal
from tests.support.forking import ForkedServer
from tests.support.manual import add_the_manuals_user
from tests.support.processes import RedisServer, eventually
from tests.support.relay import PEERS, Relay
from tests.support.topologies import NO_DELAY, replicas_of


class Banning(Relay):
    """Mocks a provider's proxy, which does not know a command that Redis behind it allows."""

    def __init__(self, server, command):
        self._command = re.compile(rb"(?<=\r\n)%b(?=\r\n)" % command.encode())
        super().__init__(server)

    def _pass_on(self, data, sink, caller):
        sink.sendall(self._command.sub(lambda name: name[0][:-1] + b"_", data))


@pytest.fixture
def redis(own):
    return own(RedisServer(*NO_DELAY))


@pytest.mark.parametrize("policy", ["everysec", "no"])
def test_a_redis_that_answers_before_its_disk_is_refused_unless_that_is_allowed(redis, policy):
    assert examine(redis.url) == []
    redis.client.config_set("appendfsync", policy)
    with pytest.raises(UnfitRedis, match=f"appendfsync {policy}.*RISTIKLAPPI_ALLOW_LOSSY_REDIS"):
        examine(redis.url)
    assert examine(redis.url, Demands(allows_loss=True)) == []


def test_a_disk_that_may_be_skipped_is_warned_of(redis):
    redis.client.config_set("no-appendfsync-on-rewrite", "yes")
    [warning] = examine(redis.url)
    assert "no-appendfsync-on-rewrite on" in warning
    [warning] = examine(redis.url.replace("//", f"//{add_the_manuals_user(redis)}"))
    assert "Could not check that appendfsync is always" in warning


def test_a_proxy_that_bans_waiting_is_refused_once_it_lists_a_replica(redis, own):
    proxy = own(Banning(redis, "WAIT"))
    [warning] = examine(proxy.url)
    assert "Writes will fail if it gets a replica" in warning
    replicas_of(redis, own, 1)
    with pytest.raises(UnfitRedis, match=r"refused WAIT: unknown command.*WAIT_REPLICAS=0"):
        examine(proxy.url)
    assert examine(proxy.url, Demands(wait_replicas=0)) == []


@pytest.mark.parametrize("command", ["SSUBSCRIBE", "EVALSHA"])
def test_a_proxy_that_bans_another_command_is_refused(redis, own, command):
    with pytest.raises(UnfitRedis, match=f"unknown command '{command[:-1]}"):
        examine(own(Banning(redis, command)).url)


def test_protected_mode_is_told_in_the_words_of_redis(redis, own):
    from_afar = own(Relay(redis))
    from_afar.source = PEERS
    if int(redis.client.info()["redis_version"].partition(".")[0]) > 7:
        pytest.skip("This Redis takes every address of the loopback for its own.")
    for login in ("", ":password@"):
        with pytest.raises(UnfitRedis, match="Redis is running in protected mode"):
            examine(from_afar.url.replace("//", f"//{login}"))


def test_a_redis_with_too_many_clients_says_so_and_is_waited_for(redis):
    redis.client.config_set("maxclients", 1)
    with pytest.raises(Unreachable, match="max number of clients reached"):
        examine(redis.url)


def test_a_primary_that_lacks_its_replicas_serves_reads_and_a_start_waits_for_it(redis, own):
    game = Game.dealt(own(connect(server := own(ForkedServer(redis.url)))))
    log = game.log()
    redis.client.config_set("min-replicas-to-write", 1)
    assert (
        refusal(game.play("north", "stock")) == refusal(game.delete()) == (503, "store_unavailable")
    )
    assert "NOREPLICAS Not enough good replicas" in server.log
    with game.stream() as events:
        assert (game.log(), next(events)) == (log, log[0])

    def refusals():
        return redis.client.info("errorstats")["errorstat_NOREPLICAS"]["count"]

    server.stop()
    with ThreadPoolExecutor(1) as pool:
        before, starting = refusals(), pool.submit(ForkedServer, redis.url, redis_wait_seconds=100)
        eventually(lambda: refusals() > before + 2)
        redis.client.config_set("min-replicas-to-write", 0)
        later = own(starting.result())
    assert "Not enough good replicas to write. Waiting for it." in later.log
    game.on(own(connect(later))).move()


def test_a_primary_that_cannot_save_serves_reads_and_says_why_it_takes_no_writes(redis, own):
    game = Game.dealt(own(connect(own(ForkedServer(redis.url)))))
    (redis.folder / "dump.rdb").mkdir()
    redis.client.bgsave(schedule=True)
    eventually(lambda: redis.client.info()["rdb_last_bgsave_status"] == "err")
    assert (game.play("north", "stock").status_code, game.view()["version"]) == (503, 3)
    with pytest.raises(Unreachable, match="MISCONF"):
        examine(redis.url)
