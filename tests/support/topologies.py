"""Sets up replicas, Sentinel groups and Clusters of real Redis servers."""

from tests.support.processes import RedisServer, eventually, free_port

NO_DELAY = ("--repl-diskless-sync-delay", 0)
SLOTS = ((0, 5460), (5461, 10922), (10923, 16383))


def replicas_of(primary, own, count):
    options = ("--replicaof", "127.0.0.1", primary.port, *NO_DELAY)
    replicas = [own(RedisServer(*options)) for _ in range(count)]
    eventually(lambda: primary.client.set("probe", 1) and primary.client.wait(count, 500) == count)
    return replicas


def sentinels_of(primary, own):
    """Gives the primary two replicas, and returns three sentinels that watch it."""
    replicas_of(primary, own, 2)
    config = f"""
        sentinel monitor games 127.0.0.1 {primary.port} 2
        sentinel down-after-milliseconds games 1500
        sentinel failover-timeout games 5000
    """
    sentinels = [own(RedisServer("--sentinel", config=config)) for _ in range(3)]

    def are_acquainted():
        known = [each.client.sentinel_master("games") for each in sentinels]
        return all((each["num-slaves"], each["num-other-sentinels"]) == (2, 2) for each in known)

    eventually(are_acquainted, seconds=60)
    return sentinels


def sentinel_url(sentinels):
    return f"redis+sentinel://{_hosts(sentinels)}/games"


def cluster(node, *command):
    return node.client.execute_command("CLUSTER", *command)


def new_node(own, known=None, *options):
    options = ("--cluster-node-timeout", 2000, *NO_DELAY, *options)
    bus = free_port()
    node = own(RedisServer("--cluster-enabled", "yes", "--cluster-port", bus, *options))
    if known:
        cluster(known, "MEET", "127.0.0.1", node.port, bus)
    return node


def new_cluster(own, *options):
    first = new_node(own, None, *options)
    nodes = [first, new_node(own, first, *options), new_node(own, first, *options)]
    for node, slots in zip(nodes, SLOTS, strict=True):
        cluster(node, "ADDSLOTSRANGE", *slots)
    eventually(lambda: all(b"cluster_slots_ok:16384" in cluster(n, "INFO") for n in nodes), 60)
    eventually(lambda: all(b"cluster_state:ok" in cluster(node, "INFO") for node in nodes), 60)
    return nodes


def cluster_url(nodes):
    return f"redis+cluster://{_hosts(nodes[:2])}"


def _hosts(servers):
    return ",".join(f"127.0.0.1:{each.port}" for each in servers)
