"""Reads what the sentinels say of a primary's replicas."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.redis_io.connections import Node, fields_of_info
from service.redis_io.roll import Member, Standing, Watch

Fields = dict[str, str]

# A replica counts as dead only after this long. A sentinel that is cut off, or whose primary is,
# has noticed that by then.
_DEAD_AFTER_MS = 2000
# Sentinel promotes no replica whose link has been down for this many times `down-after`.
_STALE_FACTOR = 10
_NOTICING_MS = 60_000  # By default, a replica takes this long to notice that its link is silent.
_INFO_PERIOD_MS = 10_000  # Sentinel asks each replica for INFO at least this often.


class Census(NamedTuple):
    """Holds one sentinel's replies."""

    primary: Fields
    replicas: list[Fields]  # A replica with `replica-announced no` is left out.
    peers: list[Fields]
    infos: list[tuple[int, Fields]]  # Each is a replica's latest INFO, after its age.


def census_by(sentinel: Node, name: str) -> Census:
    questions = (("SENTINEL", each, name) for each in ("MASTER", "REPLICAS", "SENTINELS"))
    master, *lists = sentinel.exchange(*questions)
    primary, (replicas, peers) = fields_of(master), (list(map(fields_of, each)) for each in lists)
    has_hidden = int(primary["num-slaves"]) > len(replicas)
    cache = has_hidden and sentinel.ask_if_allowed("SENTINEL", "INFO-CACHE", name)
    infos = [(age, fields_of_info(info)) for age, info in cache[1][1:]] if cache else []
    return Census(primary, replicas, peers, infos)


def fields_of(reply: list[bytes]) -> Fields:
    texts = list(map(bytes.decode, reply))
    return dict(zip(texts[::2], texts[1::2], strict=True))


def watch_in(censuses: Sequence[Census], address: str) -> Watch:
    """Sums up the sentinels that can be believed about this primary, or else all of them."""
    believed = [each for each in censuses if _is_believed(each, address)]
    flags = [each.primary["flags"] for each in believed]
    is_failing_over = any("o_down" in each or "failover" in each for each in flags)
    members = [member for census in believed or censuses for member in _members_in(census)]
    return Watch(
        [member for member in members if member.address != address],
        patience_ms=_NOTICING_MS + _STALE_FACTOR * max(map(_down_after, censuses)),
        doubts_primary=is_failing_over or "master" not in flags,
    )


def _is_believed(census: Census, address: str) -> bool:
    """Returns whether the sentinel reaches most of the others, and names the same primary as we."""
    reached = 1 + sum("s_down" not in peer["flags"] for peer in census.peers)
    return 2 * reached > 1 + len(census.peers) and _address_in(census.primary) == address


def _members_in(census: Census) -> Iterator[Member]:
    hidden = list(_hidden_in(census))
    for replica in [*census.replicas, *hidden]:
        # The primary itself can be listed, under another of its addresses.
        if not replica["runid"] or replica["runid"] != census.primary["runid"]:
            standing, age = _standing_of(replica, _down_after(census)), int(replica["info-refresh"])
            yield Member(standing, age, _address_in(replica), replica["runid"])
    for number in range(int(census.primary["num-slaves"]) - len(census.replicas) - len(hidden)):
        yield Member(Standing.READY, 0, f"hidden:{number + 1}")


def _hidden_in(census: Census) -> Iterator[Fields]:
    """Yields what SENTINEL REPLICAS would have said of each replica that it leaves out."""
    for age, info in census.infos:
        if info.get("replica_announced") == "0":
            yield {
                "ip": f"hidden-{info['run_id'][:8]}",
                "port": info["tcp_port"],
                "runid": info["run_id"],
                "info-refresh": str(age),
                "s-down-time": str(age - _INFO_PERIOD_MS - _down_after(census)),
                "role-reported": info["role"],
                "slave-priority": info["slave_priority"],
                "master-link-down-time": f"{info.get('master_link_down_since_seconds', 0)}000",
            }


def _standing_of(replica: Fields, down_after: int) -> Standing:
    link_down_for = int(replica["master-link-down-time"])
    if int(replica.get("s-down-time", 0)) > _DEAD_AFTER_MS:
        return Standing.DEAD
    # It has not answered yet, or it is the old primary of a failover or the new one.
    if not replica["runid"] or replica["role-reported"] == "master":
        return Standing.UNKNOWN
    if replica["slave-priority"] == "0" or link_down_for > _STALE_FACTOR * down_after:
        return Standing.BARRED
    return Standing.EMPTY if link_down_for < 0 else Standing.READY


def _address_in(fields: Fields) -> str:
    return f"{fields['ip']}:{fields['port']}"


def _down_after(census: Census) -> int:
    return int(census.primary["down-after-milliseconds"])
