"""Reads the few fields of a game's snapshot that backups need, in any stored format."""

from msgspec import Struct, json

from service.store.copies import SavedGame


class Facts(Struct):
    created_at: int = 0
    expires_at: int = 0
    deadline: int | None = None
    rematch_of: str | None = None
    rematch_id: str | None = None
    seat_changes: int = 0
    grants: dict[str, list[str | None]] = {}  # Each token's digest has its role, and then its seat.


class _Snapshot(Struct):
    sitting: Facts | None = None


def facts_of(game: SavedGame) -> Facts:
    """A deleted game has none, unless messages of it wait."""
    snapshot = game.fields.get("snapshot") or game.fields.get("last_snapshot", b"{}")
    return json.decode(snapshot, type=_Snapshot).sitting or Facts()


def expiry_of(game: SavedGame) -> int:
    """Returns when the game expires. Its keys outlive it while messages of it wait."""
    return min(facts_of(game).expires_at or game.expires_at, game.expires_at)
