"""Which replicas are waited for, by the replies of real servers and by some that are made up."""

import json
from math import inf
from pathlib import Path

import pytest

from service.redis_io.roll import Entry, Link, Member, Standing, Watch, call_the_roll, links_in
from service.redis_io.topologies import census, cluster

# These are the replicas that are waited for behind a plain URL, under Sentinel and in a Cluster.
AWAITED = {
    "added": (0, 0, 0),
    "loading": (0, 0, 0),
    "in step": (1, 1, 1),
    "link broken": (1, 1, 1),
    "barred": (1, 0, 0),
    "hidden": (1, 1, 1),
    "frozen": (1, 0, 0),
    "replaced": (1, 0, 0),
    "in step again": (1, 1, 1),
}
NOW = 10**9


def awaited(roll):
    return sum(entry.is_awaited for entry in roll)


def watch_in(line, now):
    if "census" in line:
        return census.watch_in([census.Census(*line["census"])], line["address"])
    if "nodes" in line:
        slots = [
            [first, last, *([host, port, id.encode()] for host, port, id, *_ in servers)]
            for first, last, *servers in line["slots"]
        ]
        return cluster.watch_in(line["nodes"].encode(), slots, now, patience_ms=inf)
    return None


@pytest.mark.parametrize("server", ["redis_7.0", "redis_8.8", "valkey_9.1"])
@pytest.mark.parametrize(
    ("column", "set_up"), list(enumerate(["PlainUrl", "UnderSentinel", "InACluster"]))
)
def test_a_replicas_life_in_the_words_of_real_servers(server, column, set_up):
    lines = (Path(__file__).parent / "replies" / f"{server}.jsonl").read_text().splitlines()
    roll, counts = None, {}
    for line in (each for each in map(json.loads, lines) if each["set_up"] == set_up):
        now = int(line["info"]["server_time_usec"]) // 1000
        roll = call_the_roll(roll, links_in(line["info"]), watch_in(line, now), now)
        counts[line["step"]] = awaited(roll)
    assert counts == {step: row[column] for step, row in AWAITED.items()}


def after(known, present, members=None, seconds=1, **watching):
    """Returns how many are waited for, some seconds after only `present` were left of `known`."""
    links = [Link(address, has_confirmed=True, lag=0) for address in present]
    watch = None if members is None else Watch(members, 100_000, **watching)
    roll = None if known is None else list(map(Entry, known))
    for now in (NOW, NOW + seconds * 1000, NOW + seconds * 1000 + 1):
        roll = call_the_roll(roll, links, watch, now)
    return awaited(roll)


def seen(standing, address, server="", heard_ms_ago=0):
    return Member(Standing[standing], heard_ms_ago, address, server)


@pytest.mark.parametrize(
    ("known", "present", "seconds", "count"),
    [("a", "", 59, 1), ("a", "", 60, 0), ("a", "b", 1, 1), ("ab", "c", 1, 2), ("aa", "a", 1, 2)],
)
def test_behind_a_plain_url_a_minute_or_a_replacement_ends_the_wait(known, present, seconds, count):
    assert after(known, present, seconds=seconds) == count


def test_the_first_roll_has_a_replica_that_has_lately_fallen_silent():
    links = [Link("a", True, lag=59), Link("b", True, lag=60), Link("c", False, lag=9)]
    assert [entry.address for entry in call_the_roll(None, links, None, NOW)] == ["a"]


def test_a_providers_replica_that_has_no_address_or_offset_is_waited_for():
    info = {"connected_slaves": "1", "slave0": "ip=0.0.0.0,port=0,state=online,offset=0,lag=0"}
    assert awaited(call_the_roll(None, links_in(info), None, NOW)) == 1


CASES = {
    "one that cannot take over is no stand-in": ("ab", "b", [("READY", "a"), ("BARRED", "b")], 2),
    "nor is one that nobody lists": ("ab", "b", [("READY", "a")], 2),
    "nor is a replacement": ("a", "b", [("READY", "a"), ("READY", "b")], 2),
    "a server with two addresses": ("a", "a", [("READY", "x", "1"), ("READY", "a", "1")], 1),
    "a server that has moved": ("a", "b", [("DEAD", "a", "1"), ("READY", "b", "1")], 1),
    "one sentinel of two still reaches it": ("a", "", [("DEAD", "a"), ("READY", "a")], 1),
    "it has never been seen in step": (None, "", [("READY", "a")], 1),
    "it has never been in step": (None, "", [("EMPTY", "a"), ("UNKNOWN", "b")], 0),
    "it has restarted": ("a", "", [("EMPTY", "a")], 0),
    "that it is empty is old news": ("a", "", [("EMPTY", "a", "", 5000)], 1),
    "it is being promoted": ("a", "", [("UNKNOWN", "a")], 1),
    "behind NAT, all are in step": (None, "ab", [("READY", "x"), ("READY", "y")], 2),
    "behind NAT, one is cut off": ("ab", "a", [("READY", "x"), ("READY", "y")], 2),
    "behind NAT, one is dead": ("ab", "a", [("READY", "x"), ("DEAD", "y")], 1),
    "behind NAT, one is barred": ("ab", "a", [("READY", "x"), ("BARRED", "y")], 2),
}


@pytest.mark.parametrize(("known", "present", "members", "count"), CASES.values(), ids=CASES)
def test_a_replica_is_waited_for_while_it_could_be_promoted(known, present, members, count):
    assert after(known, present, [seen(*member) for member in members]) == count


@pytest.mark.parametrize("known", ["a", None])
def test_one_that_is_too_stale_to_be_promoted_is_given_up_for_good(known):
    assert [after(known, "", [seen("READY", "a")], seconds) for seconds in (99, 100)] == [1, 0]


@pytest.mark.parametrize(("known", "count"), [("a", 1), (None, 1), ("", 0)])
def test_nobody_is_given_up_or_called_back_while_the_primary_is_in_doubt(known, count):
    assert after(known, "", [seen("DEAD", "a")], seconds=1000, doubts_primary=True) == count
