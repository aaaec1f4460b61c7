"""Decides which replicas a write must wait for. It is given all that it needs, even the time.

A primary cannot tell a dead replica from being cut off itself. So it has a roll of the replicas
that have been in step with it, and one that is gone stays on the roll for as long as it could be
promoted. Sentinel or a Cluster can judge that. Without them, it stays for a set time.

Every replica that is in step is on the roll, even one that could never be promoted. WAIT only
counts confirmations, so that replica's would otherwise pass for another's.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

FAILOVER_MS = 60_000  # A failover that nobody tells us of is taken to be over after this long.
_LONGEST_LAG_SECONDS = 2  # A healthy replica reports to its primary every second.


class Link(NamedTuple):
    """Holds what a primary says of one replica that is connected to it."""

    address: str
    has_confirmed: bool  # It has loaded its copy. Redis calls it `online` before that.
    lag: int  # It was last heard from this many seconds ago.

    @property
    def is_silent(self) -> bool:
        return self.lag > _LONGEST_LAG_SECONDS

    @property
    def is_in_step(self) -> bool:
        return self.has_confirmed and not self.is_silent


class Standing(IntEnum):
    """Says how near to a promotion the sentinels or the Cluster find a replica."""

    DEAD = auto()
    BARRED = auto()  # It is alive, but they would not promote it.
    EMPTY = auto()  # It has not been in step since it started.
    UNKNOWN = auto()
    READY = auto()


class Member(NamedTuple):
    """Holds what a sentinel or a Cluster says of one replica."""

    standing: Standing
    heard_ms_ago: int
    address: str  # Behind NAT, this is not the address that the primary sees.
    server: str = ""  # This is the server's id, if that is known.


class Watch(NamedTuple):
    """Holds what the sentinels or the Cluster see. It may name a server more than once."""

    members: Sequence[Member]
    patience_ms: float  # They do not promote a replica that has been cut off for longer.
    doubts_primary: bool = False


class Entry(Struct, frozen=True, omit_defaults=True):
    """Holds one replica of the roll. Redis stores it, for all workers to share."""

    address: str
    gone_since: int = 0  # This is 0 while the replica is in step.
    is_awaited: bool = True
    is_hearsay: bool = False  # Only the sentinels or the Cluster have told of it.


def links_in(info: Mapping[str, str]) -> list[Link]:
    """Returns the replicas that the fields of a primary's INFO list."""
    links = []
    for number in range(int(info.get("connected_slaves", 0))):
        pairs = (pair.partition("=") for pair in info.get(f"slave{number}", "").split(","))
        if "ip" in (fields := {name: value for name, _, value in pairs}):
            # A provider's proxy may list its replica with no address, and never with an offset.
            has_data = int(fields.get("offset", 0)) > 0 or fields["ip"] == "0.0.0.0"
            has_confirmed = fields["state"] == "online" and has_data
            address = f"{fields['ip']}:{fields['port']}"
            links.append(Link(address, has_confirmed, int(fields.get("lag", 0))))
    return links


def call_the_roll(
    before: Sequence[Entry] | None, links: Sequence[Link], watch: Watch | None, now: int
) -> list[Entry]:
    """Returns the roll as it is now. `before` is None for a primary that has had no roll yet."""
    present = sorted(link.address for link in links if link.is_in_step)
    known = _first_roll(links, now) if before is None else before
    gone = _gone_from(known, present, now)
    if watch is None:
        unreplaced = gone[: max(len(known) - len(present), 0)]
        gone = [entry for entry in unreplaced if now - entry.gone_since < FAILOVER_MS]
        return [*map(Entry, present), *gone]

    addresses = [*present, *(entry.address for entry in gone), *(link.address for link in links)]
    members, heeded = _each_server_once(watch.members, addresses), {Standing.READY}
    # Those who doubt the primary may be cut off with it, so they cannot declare a replica dead.
    if not watch.doubts_primary:
        gone = _promotable(gone, members, links, now)
        gone = [_given_up_by(now - watch.patience_ms, entry) for entry in gone]
    elif before is None:
        heeded.add(Standing.DEAD)
    return [*map(Entry, present), *gone, *_hearsay(gone, members, heeded, links, now)]


def _first_roll(links: Iterable[Link], now: int) -> list[Entry]:
    return [
        Entry(link.address, gone_since=now - link.lag * 1000 if link.is_silent else 0)
        for link in links
        if link.has_confirmed
    ]


def _gone_from(roll: Sequence[Entry], present: Iterable[str], now: int) -> list[Entry]:
    """Returns the entries that are not present, latest first. Replicas can share an address."""
    unclaimed, gone = Counter(present), []
    for entry in sorted(roll, key=lambda entry: -(entry.gone_since or now + 1)):
        if unclaimed[entry.address]:
            unclaimed[entry.address] -= 1
        else:
            gone.append(replace(entry, gone_since=min(entry.gone_since or now, now)))
    return gone


def _each_server_once(members: Iterable[Member], known: Sequence[str]) -> dict[str, Member]:
    """Returns the highest standing of each server, under an address that is known if it has one."""
    by_address = {member.address: member for member in sorted(members)}
    by_server: dict[str, list[Member]] = {}
    for member in by_address.values():
        by_server.setdefault(member.server or member.address, []).append(member)
    once = {}
    for aliases in by_server.values():
        addresses = [alias.address for alias in aliases]
        address = next((each for each in known if each in addresses), addresses[0])
        once[address] = max(aliases)
    return once


def _promotable(
    gone: Sequence[Entry], members: Mapping[str, Member], links: Sequence[Link], now: int
) -> list[Entry]:
    """Returns those of the entries that could be promoted, but for any that is loading again."""

    def could_be_promoted(member: Member, entry: Entry) -> bool:
        if member.standing is Standing.EMPTY:  # It may have come in step after it was last heard.
            return now - member.heard_ms_ago <= entry.gone_since
        return member.standing > Standing.EMPTY

    linked = {link.address for link in links if not link.is_silent}
    absent = {address: member for address, member in members.items() if address not in linked}
    named = [entry for entry in gone if entry.address in members and not entry.is_hearsay]
    unnamed = [entry for entry in gone if entry not in named]
    kept = [
        entry
        for entry in named
        if (member := absent.pop(entry.address, None)) and could_be_promoted(member, entry)
    ]
    if not unnamed:
        return kept
    # Any other entry could be any member that is left, and so could a replica that is in step
    # under an address which no member has. Only their numbers can be compared.
    strangers = sum(link.is_in_step and link.address not in members for link in links)
    living = sum(member.standing is not Standing.DEAD for member in absent.values())
    promotable = sum(could_be_promoted(member, unnamed[0]) for member in absent.values())
    return kept + unnamed[: max(min(promotable, living - strangers), 0)]


def _given_up_by(time: float, entry: Entry) -> Entry:
    """Stops waiting for an entry that was gone by then. It stays, or hearsay would add it again."""
    return replace(entry, is_awaited=False) if entry.gone_since <= time else entry


def _hearsay(
    gone: Sequence[Entry],
    members: Mapping[str, Member],
    standings: set[Standing],
    links: Sequence[Link],
    now: int,
) -> list[Entry]:
    """Returns new entries for the members of these standings that nothing else accounts for."""
    accounted = [*(link.address for link in links if not link.is_silent)]
    accounted += [entry.address for entry in gone if not entry.is_hearsay]
    others = sum(address not in members for address in accounted)
    others += sum(entry.is_hearsay for entry in gone)
    missing = [
        Entry(address, now, is_hearsay=True)
        for address, member in members.items()
        if member.standing in standings and address not in accounted
    ]
    return missing[others:]
