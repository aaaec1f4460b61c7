"""Lists keys across all primaries, and notices if they may have moved meanwhile."""

from collections.abc import Iterator

from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from service.redis_io.connections import Node
from service.redis_io.topologies.cluster import Cluster, members_known_to, own_entry
from service.redis_io.topologies.topology import Topology


class Shifted(Exception):
    """Keys may have moved between servers while they were being listed."""


def every_key(topology: Topology, pattern: str) -> Iterator[str]:
    """Yields each key that matches, perhaps twice. Raises `Shifted` if it may have missed one."""
    layout = _layout_of(topology)
    for node in layout:
        cursor = None
        while cursor != b"0":
            cursor, keys = node.ask("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 1000)
            yield from map(bytes.decode, keys)
    if _layout_of(topology) != layout:
        raise Shifted


def _layout_of(topology: Topology) -> dict[Node, object]:
    """Returns a value for each primary, which changes if it restarts or gains or loses a slot."""
    runs = {node: node.info("server").get("run_id") for node in topology.primaries()}
    if not isinstance(topology, Cluster):
        return dict(runs)
    members = {node: own_entry(members_known_to(node)) for node in runs}
    spans = [span.split("-") for member in members.values() for span in member.slots]
    if any(span[0].startswith("[") for span in spans):
        raise Shifted
    if sum(int(span[-1]) - int(span[0]) + 1 for span in spans) != REDIS_CLUSTER_HASH_SLOTS:
        raise Shifted
    return {node: (runs[node], member.epoch, member.slots) for node, member in members.items()}
