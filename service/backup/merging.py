"""Decides what a restore does with a game, from the backup's copy of it and Redis's own."""

from enum import StrEnum

from msgspec import json

from service.backup.snapshots import expiry_of, facts_of
from service.referee.stored.format import read_receipt, read_tombstone
from service.store.copies import SavedGame

_SILENT_ROLES = ("host", "spectator")  # A new token for one of these adds no event to the log.


class Verdict(StrEnum):
    """Each value is how a restore reports the games that got this verdict."""

    COPY = "Games copied"
    BRING_FORWARD = "brought forward"
    DELETE = "deleted"
    EXISTING = "skipped as existing"
    DELETED = "skipped as deleted"
    EXPIRED = "skipped as expired"
    DIVERGED = "skipped as diverged"

    @property
    def writes(self) -> bool:
        return self in (Verdict.COPY, Verdict.BRING_FORWARD, Verdict.DELETE)


def judge(backed_up: SavedGame, stored: SavedGame, overwrite: bool) -> Verdict:
    """Returns the verdict. Either copy may be a tombstone, and `stored` may be nothing at all."""
    if backed_up.expires_at <= stored.saved_at:
        return Verdict.EXPIRED
    if not stored.exists or (overwrite and not backed_up.is_deleted):
        return Verdict.COPY
    if stored.is_deleted:
        return Verdict.DELETED
    if backed_up.is_deleted:
        return Verdict.EXISTING if _has_outlived(stored, backed_up) else Verdict.DELETE
    if _leads_to(backed_up, stored):
        return Verdict.EXISTING
    return Verdict.BRING_FORWARD if _leads_to(stored, backed_up) else Verdict.DIVERGED


def _has_outlived(game: SavedGame, tombstone: SavedGame) -> bool:
    """Returns whether the game has been changed or restored since it was deleted."""
    times = [json.decode(game.whole_log()[-1])[0], *(at for _, at in game.restores)]
    # A write that adds no event shows only in the expiry, and only while no clock is running.
    is_renewed = facts_of(game).deadline is None and expiry_of(game) > expiry_of(tombstone)
    return is_renewed or max(times) > read_tombstone(tombstone.fields["tombstone"]).deleted_at


def _leads_to(earlier: SavedGame, later: SavedGame) -> bool:
    """Returns whether `later` has all that has happened in `earlier`."""
    start, log = earlier.whole_log(), later.whole_log()
    if log[: len(start)] != start:
        return False
    if _silent_holders(earlier) == _silent_holders(later):
        return True
    # One of the two has replaced a token. It must be the later one, and that one alone.
    changes = facts_of(later).seat_changes - facts_of(earlier).seat_changes
    announced = sum(map(_changes_hands, log[len(start) :]))
    return changes > announced and _silent_writes(earlier) <= _silent_writes(later)


def _silent_holders(game: SavedGame) -> set[str]:
    return {digest for digest, (role, *_) in facts_of(game).grants.items() if role in _SILENT_ROLES}


def _silent_writes(game: SavedGame) -> set[str]:
    """Returns the ids of the writes that issued a token with no event. Packing keeps those."""
    receipts = ((id, read_receipt(stored)) for id, stored in game.receipts.items())
    return {id for id, each in receipts if each.has_secrets and each.after == each.version}


def _changes_hands(entry: bytes) -> bool:
    """Returns whether the event may have raised `seat_changes`."""
    match json.decode(entry):
        case [_, ["seat_changed", _, player, *_], *_]:
            return not player.get("away")
    return False
