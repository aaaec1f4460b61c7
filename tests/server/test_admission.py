import json
import select
import socket

import gevent
import pytest

from service.engine import Refusal
from service.referee.quotas import RECORD_BYTES_AT_ONCE, RecordQuota
from service.runtime.pacing import Turnstile
from service.server.admission import UNFINISHED_BYTES
from service.server.room import Evicted, Room
from tests.support.cases import CASES
from tests.support.client import Game, at_once, connect, metric, ok, refusal
from tests.support.floods import answer_on, upload, with_few_files
from tests.support.forking import ForkedServer
from tests.support.processes import Server, eventually

MIB = 2**20


def assert_overloaded(answer):
    assert answer.startswith(b"HTTP/1.1 503")
    assert b"Retry-After: 2" in answer
    assert b'"code":"overloaded"' in answer


def assert_it_serves_a_table(server, game, own):
    api = own(connect(server))
    ok(api.get("/healthz"))
    ok(game.on(api).play("north", "stock"))


def test_unfinished_bodies_are_bounded_and_the_oldest_is_refused(redis, own):
    server = own(ForkedServer(redis.url, request_seconds=200))
    game = Game.dealt(own(connect(server)))
    count = UNFINISHED_BYTES // MIB + 10
    lines = [own(upload(server, "/v1/rulings/record", MIB - 1, MIB)) for _ in range(count)]
    eventually(lambda: len(select.select(lines, [], [], 0)[0]) >= 10)
    for line in select.select(lines, [], [], 0)[0]:
        assert_overloaded(answer_on(line))
    assert_it_serves_a_table(server, game, own)


def test_the_last_connections_are_kept_for_probes_and_plays(redis, own):
    server = own(Server(redis.url, request_seconds=200, popen=with_few_files()))
    game = Game.dealt(own(connect(server)))
    lines = [own(upload(server)) for _ in range(140)]
    assert_overloaded(answer_on(lines[-1]))
    assert refusal(own(connect(server)).get("/v1/rulesets")) == (503, "overloaded")
    assert_it_serves_a_table(server, game, own)


@pytest.mark.parametrize("start", [b"", b"GET /healthz HTTP/1.1\r\nX-Slow: "], ids=repr)
def test_more_silent_clients_than_connections_push_out_the_oldest(redis, own, start):
    server = own(Server(redis.url, request_seconds=200, popen=with_few_files()))
    game, lines = Game.dealt(own(connect(server))), []
    for _ in range(300):
        lines.append(own(socket.create_connection(("127.0.0.1", server.port), timeout=30)))
        lines[-1].sendall(start)
        if len(lines) == 1:
            game.view()  # By its answer, the worker has read what the first client sent.
    assert lines[0].recv(12) == (b"HTTP/1.1 503" if start else b"")
    assert_it_serves_a_table(server, game, own)


def test_a_pipelining_client_takes_turns_with_the_others(redis, own):
    server = own(ForkedServer(redis.url))
    line = own(socket.create_connection(("127.0.0.1", server.port), timeout=30))
    probe = own(socket.create_connection(("127.0.0.1", server.port), timeout=30))
    [worker] = server.workers
    worker.suspend()
    line.sendall(b"OPTIONS /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 100)
    probe.sendall(b"GET /v1/rulesets HTTP/1.1\r\nHost: x\r\n\r\n")
    worker.resume()
    eventually(lambda: server.log.count('"OPTIONS"') == 100)
    methods = [each["method"] for each in server.log_lines if each["message"] == "request"]
    assert methods[-50:] == ["OPTIONS"] * 50
    assert "/v1/rulesets" in server.log


def test_records_beyond_the_budget_are_refused_and_the_budget_comes_back(api, server, own):
    overloaded = 'ristiklappi_refusals_total{code="overloaded"}'
    draw, before = CASES["sixty_all_is_drawn"], metric(api, overloaded)
    record = {"format": 1, "ruleset": draw["ruleset"], "first_dealer": draw["dealer"]}
    record["rounds"] = [{"deck": draw["deck"], "moves": draw["moves"]}] * 50
    request = {
        "content": json.dumps(record).ljust(MIB),
        "headers": {"Content-Type": "application/json"},
    }
    apis = [own(connect(server)) for _ in range(12)]
    calls = [lambda api=api: api.post("/v1/rulings/record", **request) for api in apis]
    assert {response.status_code for response in at_once(calls)} == {200, 503}
    assert metric(api, overloaded) > before
    ok(calls[0]())


def test_the_budget_for_records_is_exact():
    quota = RecordQuota(0)
    with quota.holding(RECORD_BYTES_AT_ONCE), pytest.raises(Refusal, match="Try again"):
        quota.holding(1).__enter__()


def test_a_turnstile_lets_each_through_in_turn():
    turnstile, order = Turnstile(1), []

    def work(name):
        for _ in range(3):
            turnstile.enter()
            order.append(name)

    gevent.joinall([gevent.spawn(work, name) for name in "ab"])
    assert "".join(order) == "aababb"


def test_a_full_room_evicts_only_as_many_as_it_must():
    room = Room(10)

    def wait(weight):
        try:
            return room.wait(weight, gevent.sleep, 0.05) or "stayed"
        except Evicted:
            return "evicted"

    waiters = [gevent.spawn(wait, weight) for weight in (3, 3, 3, 5)]
    assert [each.get() for each in waiters] == ["evicted", "evicted", "stayed", "stayed"]
