"""Lists keys across all primaries, and notices if they may have moved meanwhile."""

from collections.abc import Iterator

from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from service.redis_io.connections import Node
from service.redis_io.topologies.cluster import Cluster, own_row, rows_in
from service.redis_io.topologies.topology import Topology


class Shifted(Exception):
    """Keys may have moved between servers while they were being listed."""


def every_key(topology: Topology, pattern: str) -> Iterator[str]:
    """Yields each key that matches, perhaps twice. Raises `Shifted` if it may have missed one."""
    layout = _layout_of(topology)
    for node in layout:
        yield from keys_on(node, pattern)
    if _layout_of(topology) != layout:
        raise Shifted


def keys_on(node: Node, pattern: str) -> Iterator[str]:
    """Yields each of one server's keys that matches, perhaps twice."""
    cursor = None
    while cursor != b"0":
        cursor, keys = node.ask("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 1000)
        yield from map(bytes.decode, keys)


def _layout_of(topology: Topology) -> dict[Node, object]:
    """Returns a value for each primary, which changes if it restarts or gains or loses a slot."""
    runs = {node: node.info("server").get("run_id") for node in topology.primaries()}
    if not isinstance(topology, Cluster):
        return dict(runs)
    rows = {node: own_row(rows_in(node.ask("CLUSTER", "NODES"))) for node in runs}
    spans = [span.split("-") for row in rows.values() for span in row.slots]
    if any(span[0].startswith("[") for span in spans):
        raise Shifted
    if sum(int(span[-1]) - int(span[0]) + 1 for span in spans) != REDIS_CLUSTER_HASH_SLOTS:
        raise Shifted
    return {node: (runs[node], row.epoch, row.slots) for node, row in rows.items()}
