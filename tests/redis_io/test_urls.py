import sys
from textwrap import dedent

import pytest

from service.redis_io.connections import CONNECTIONS, PATIENCE_SECONDS
from service.redis_io.preflight import UnfitRedis, Unreachable
from tests.support.checks import examine
from tests.support.client import Game, at_once, connect, ok
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer, Server, eventually, free_port, run
from tests.support.topologies import cluster


def tls(certificate, port):
    return f"""
        tls-port {port}
        tls-cert-file {certificate}
        tls-ca-cert-file {certificate}
        tls-key-file {certificate.with_name("key.pem")}
        tls-auth-clients no
    """


def sentinel_over_tls(own, certificate):
    primary, port = free_port(), free_port()
    own(RedisServer(config=tls(certificate, primary)))
    watching = f"tls-replication yes\nsentinel monitor games 127.0.0.1 {primary} 1"
    own(RedisServer("--sentinel", config=tls(certificate, port) + watching))
    return f"rediss+sentinel://localhost:{port}/games"


def cluster_over_tls(own, certificate):
    port = free_port()
    options = ("--cluster-enabled", "yes", "--cluster-port", free_port(), "--tls-cluster", "yes")
    node = own(
        RedisServer(*options, "--cluster-announce-ip", "127.0.0.1", config=tls(certificate, port))
    )
    cluster(node, "ADDSLOTSRANGE", 0, 16383)
    eventually(lambda: b"cluster_state:ok" in cluster(node, "INFO"), seconds=120)
    return f"rediss+cluster://localhost:{port}"


def api_over_tls(url, own):
    """A handshake can outlast the service's time limits on a busy machine, so this waits for it."""
    url += "&socket_connect_timeout=60&socket_timeout=60"
    api = own(connect(own(ForkedServer(url, redis_wait_seconds=100))))
    eventually(lambda: api.get("/readyz").is_success, seconds=120)
    return api


@pytest.mark.parametrize("set_up", [sentinel_over_tls, cluster_over_tls])
def test_a_certificate_that_is_not_accepted_comes_with_its_remedy(set_up, certificate, own):
    url = set_up(own, certificate)
    trusting = f"{url}?ssl_ca_certs={certificate}"
    with pytest.raises(UnfitRedis, match="ssl_ca_certs="):
        eventually(lambda: examine(url), seconds=120, ignoring=(Unreachable,))
    with pytest.raises(UnfitRedis, match="ssl_check_hostname=false"):
        eventually(lambda: examine(trusting), seconds=120, ignoring=(Unreachable,))
    Game.dealt(api_over_tls(f"{trusting}&ssl_check_hostname=false", own)).move()


def one_server_over_tls(own, certificate):
    own(RedisServer(config=tls(certificate, port := free_port())))
    return f"rediss://localhost:{port}"


@pytest.mark.parametrize("set_up", [one_server_over_tls, sentinel_over_tls, cluster_over_tls])
def test_tls_works_though_the_master_has_collected_no_garbage(set_up, certificate, own):
    url = f"{set_up(own, certificate)}?ssl_ca_certs={certificate}&ssl_check_hostname=false"
    command = [sys.executable, "-c", "import gc, service.cli; gc.disable(); service.cli.main()"]
    api = own(connect(own(Server(url, command=[*command, "serve"], redis_wait_seconds=100))))
    eventually(lambda: api.post("/v1/games").is_success, seconds=120)


def test_a_game_and_its_stream_work_over_tls_with_a_user_and_password(own, certificate):
    port, user = free_port(), "referee on >p@ss/word ~ristiklappi:* &ristiklappi:* +@all -@admin"
    own(RedisServer(config=f"{tls(certificate, port)}\nuser default off ~* &* +@all\nuser {user}"))
    url = f"rediss://referee:p%40ss%2Fword@localhost:{port}/1?ssl_ca_certs={certificate}"
    game = Game.dealt(api_over_tls(url, own))
    with game.stream(after=2) as events:
        next(events)
        game.move()
        assert next(events)["type"] == "card_played"


def test_more_requests_at_once_than_connections_wait_their_turn(redis, server, own):
    game = Game(own(connect(server)))
    readers = [game.on(own(connect(server))).get for _ in range(100)]
    redis.client.client_pause(700)
    assert {ok(response)["id"] for response in at_once(readers)} == {game.id}


def test_time_in_our_own_queue_does_not_count_against_redis(own):
    """Redis takes a third of the time limit over each call, and the last ones queue for longer."""
    script = f"""
        from gevent import monkey, spawn
        monkey.patch_all()
        from service.redis_io.topologies.urls import topology_of
        node = topology_of("{own(RedisServer()).url}").node_of("")
        slow = ("BLPOP", "nothing", {PATIENCE_SECONDS / 3:.2f})
        calls = [spawn(node.ask, *slow) for _ in range({4 * CONNECTIONS + 1})]
        print(set(call.get() for call in calls))
    """
    assert run(sys.executable, "-c", dedent(script)) == "{None}\n"


@pytest.mark.parametrize(
    "options",
    [
        "timeout=5&max_connections=10",
        "protocol=3&decode_responses=true",
        "client_name=referee&health_check_interval=30&socket_keepalive=true&retry_on_timeout=true",
    ],
)
def test_a_url_may_carry_the_options_of_redis_py(own, options):
    game = Game.dealt(own(connect(own(ForkedServer(f"{own(RedisServer()).url}?{options}")))))
    with game.stream(after=2) as events:
        next(events)
        game.move()
        assert next(events)["type"] == "card_played"
