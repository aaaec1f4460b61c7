"""Sets up a primary that has all the games, in a network that a test can cut."""

import shutil

from tests.support.processes import REDIS_SERVER, RedisServer, eventually, free_port
from tests.support.relay import PEERS, PRIMARY, Relay
from tests.support.topologies import NO_DELAY, cluster, cluster_url, sentinel_url

TIME_OUT = 3  # A node that is silent for this many seconds counts as dead.
# With these options a replica goes on loading its copy until `finish_loading`.
SLOW_TO_LOAD = ("--key-load-delay", 20_000, "--loading-process-events-interval-bytes", 1024)


class PlainUrl:
    """Has nobody to watch the primary. The URL leads to whichever server the test promotes."""

    def __init__(self, own, program=REDIS_SERVER):
        self._own, self._program = own, program
        self.door = own(Relay())  # Both clients and replicas reach the primary through this.
        self._ways_in, self._ways_out = [self.door], []
        self.primary = self._start_primary()
        self.door.target = self.primary.port
        self.url = self._start_watchers()

    def add_replica(self, *options):
        following = ("--replicaof", "127.0.0.1", self.door.port, "--protected-mode", "no")
        announcing = ("--replica-announce-ip", "127.0.0.1", "--bind-source-addr", PEERS)
        self.replica = self._start(*following, *announcing, *options)
        self._introduce_replica()

    def replace_replica(self):
        """Puts an empty replica at the same address."""
        self.replica.kill()
        shutil.rmtree(self.replica.folder / "appendonlydir")
        for file in ("dump.rdb", "nodes.conf"):
            (self.replica.folder / file).unlink(missing_ok=True)
        self.replica.start()
        self._introduce_replica()

    def fill(self):
        """Gives a replica enough to load for minutes, if it is slow to."""
        script = "for n = 1, 20000 do redis.call('SET', KEYS[1] .. n, n) end"
        self.primary.client.eval(script, 1, "{bulk}")

    def finish_loading(self):
        self.replica.client.config_set("key-load-delay", 0)

    def await_in_step(self):
        """Returns once the replica has confirmed a write, and its watchers would promote it."""
        with self.primary.client.client() as client:
            eventually(lambda: client.set("{bulk}", 1) and client.wait(1, 500), 60)
        eventually(self._is_replica_ready, 60)

    def break_the_link(self):
        """Leaves the replica alive, but with a password that its primary does not know."""
        self.replica.client.config_set("masterauth", "stale")
        self.primary.client.client_kill_filter(_type="replica")

    def cut_off_the_primary(self, hangs_up=False):
        for relays, address in ((self._ways_in, PEERS), (self._ways_out, PRIMARY)):
            for relay in relays:
                relay.hangs_up = hangs_up
                relay.cut_off.add(address)

    def fail_over(self):
        """Returns once the replica has taken over from a primary that is dead or cut off."""
        self.replica.client.replicaof("NO", "ONE")
        self.door.target = self.replica.port
        self.primary.kill()

    def _start(self, *options, **more):
        return self._own(RedisServer(*options, program=self._program, **more))

    def _start_primary(self):
        return self._start(*NO_DELAY)

    def _start_watchers(self):
        return f"redis://127.0.0.1:{self.door.port}"

    def _introduce_replica(self):
        pass

    def _is_replica_ready(self):
        return True


class UnderSentinel(PlainUrl):
    def fail_over(self):
        eventually(lambda: self.replica.client.info()["role"] == "master", 90)

    def _start_watchers(self):
        config = f"""
            bind-source-addr {PEERS}
            sentinel announce-ip 127.0.0.1
            sentinel monitor games 127.0.0.1 {self.door.port} 2
            sentinel down-after-milliseconds games {TIME_OUT * 1000}
            sentinel failover-timeout games 5000
        """
        self.sentinels = [self._start("--sentinel", config=config) for _ in range(3)]
        for each in self.sentinels:  # They would otherwise look for news every 10 seconds.
            each.client.execute_command("SENTINEL", "DEBUG", "INFO-PERIOD", 1000)
        self._await_all(lambda client: len(client.sentinel_sentinels("games")) == 2)
        return sentinel_url(self.sentinels)

    def _is_replica_ready(self):
        def links(sentinel):
            [_, [_, *cached]] = sentinel.client.execute_command("SENTINEL", "INFO-CACHE", "games")
            return [b"master_link_status:up" in (info or b"") for _, info in cached]

        return all(any(links(each)) for each in self.sentinels)

    def _await_all(self, condition):
        eventually(lambda: all(condition(each.client) for each in self.sentinels), 60)


class InACluster(PlainUrl):
    VOTERS = 2  # These other primaries have one slot each.

    def add_replica(self, *options):
        self.replica = self._start_node(PEERS, "--replica-announce-ip", "127.0.0.1", *options)
        self._introduce_replica()

    fail_over = UnderSentinel.fail_over

    def _start_node(self, address, *options):
        bus = self._own(Relay())
        bus.target = free_port()
        (self._ways_in if address == PRIMARY else self._ways_out).append(bus)
        options += ("--cluster-enabled", "yes", "--cluster-node-timeout", TIME_OUT * 1000)
        options += ("--cluster-port", bus.target, "--cluster-announce-bus-port", bus.port)
        options += ("--cluster-announce-ip", "127.0.0.1", "--bind-source-addr", address)
        return self._start(*options, *NO_DELAY)

    def _start_primary(self):
        return self._start_node(PRIMARY, "--cluster-announce-port", self.door.port)

    def _start_watchers(self):
        self._voters = [self._start_node(PEERS) for _ in range(self.VOTERS)]
        cluster(self.primary, "ADDSLOTSRANGE", self.VOTERS, 16383)
        for slot, voter in enumerate(self._voters):
            cluster(voter, "ADDSLOTS", slot)
        self._meet(*self._voters)
        return cluster_url(self._voters or [self.door])

    def _introduce_replica(self):
        self._meet(self.replica)
        cluster(self.replica, "REPLICATE", cluster(self.primary, "MYID"))

    def _meet(self, *newcomers):
        for each in newcomers:
            cluster(each, "MEET", "127.0.0.1", self.door.port, self._ways_in[1].port)
        nodes = [self.primary, *self._voters, *newcomers]
        eventually(lambda: all(b"cluster_state:ok" in cluster(each, "INFO") for each in nodes), 60)

    def _is_replica_ready(self):
        own_id = cluster(self.replica, "MYID").decode()
        return all(own_id in str(cluster(each, "SLOTS")) for each in (self.primary, *self._voters))


class InAClusterOfOne(InACluster):
    VOTERS = 0


def with_a_replica(kind, own, *options):
    group = kind(own)
    group.add_replica(*options)
    group.await_in_step()
    return group
