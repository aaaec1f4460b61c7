"""Records what real servers say of a replica at each step of its life, for `test_roll.py`.

Run `python -m tests.redis_io.replies.record PROGRAM > tests/redis_io/replies/NAME.jsonl`.
"""

import json
import re
import sys
import time
from contextlib import ExitStack, closing

from service.redis_io.topologies.census import census_by
from service.redis_io.topologies.urls import topology_of
from tests.support.groups import SLOW_TO_LOAD, TIME_OUT, InACluster, PlainUrl, UnderSentinel
from tests.support.processes import eventually

_WANTED = re.compile(
    "run_id|tcp_port|role|server_time_usec|(connected_)?slave|replica_|master_link"
)


def life_of(group):
    """Yields the name of each step, after bringing it about."""
    primary = group.primary.client
    group.fill()
    primary.config_set("repl-diskless-sync-delay", 600)
    group.add_replica(*SLOW_TO_LOAD)
    replica = group.replica.client
    yield "added"
    primary.config_set("repl-diskless-sync-delay", 0)
    eventually(lambda: replica.info()["loading"])
    yield "loading"
    group.finish_loading()
    group.await_in_step()
    yield "in step"
    group.break_the_link()
    yield "link broken"
    replica.config_set("replica-priority", 0, "cluster-replica-no-failover", "yes")
    yield "barred"
    replica.config_set("replica-priority", 100, "cluster-replica-no-failover", "no")
    replica.config_set("masterauth", "", "replica-announced", "no")
    group.await_in_step()
    yield "hidden"
    group.replica.freeze()
    time.sleep(10 + TIME_OUT)
    yield "frozen"
    group.replace_replica()
    eventually(lambda: replica.info()["loading"])
    yield "replaced"
    group.finish_loading()
    group.await_in_step()
    yield "in step again"


def replies_of(group):
    def node(server):
        return topology_of(server.url).node_of("")

    def wanted(info):
        return {name: value for name, value in info.items() if _WANTED.match(name)}

    primary = node(group.primary)
    replies = {"address": f"127.0.0.1:{group.door.port}"}
    if isinstance(group, UnderSentinel):
        census = census_by(node(group.sentinels[0]), "games")
        peers = [{"flags": peer["flags"]} for peer in census.peers]
        infos = [(age, wanted(info)) for age, info in census.infos]
        replies["census"] = census._replace(peers=peers, infos=infos)
    if isinstance(group, InACluster):
        replies["nodes"], replies["slots"] = (primary.ask("CLUSTER", x) for x in ("NODES", "SLOTS"))
    return replies | {"info": wanted(primary.info("server", "replication"))}


if __name__ == "__main__":
    for kind in (PlainUrl, UnderSentinel, InACluster):
        with ExitStack() as stack:
            group = kind(lambda thing: stack.enter_context(closing(thing)), sys.argv[1])
            for step in life_of(group):
                time.sleep(TIME_OUT)  # The news takes a while to spread.
                line = {"set_up": kind.__name__, "step": step, **replies_of(group)}
                print(json.dumps(line, default=bytes.decode))
