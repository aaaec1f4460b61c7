"""Turns what Redis has returned into a game, and fills in what its snapshot leaves out."""

from msgspec.structs import replace

from service.referee.stored import format
from service.referee.stored.format import Receipt
from service.referee.stored.loaded import LoadedGame
from service.referee.stored.log import StoredLog
from service.runtime.pacing import in_steps
from service.sitting.events import GameCreated, TurnStarted
from service.sitting.state import Sitting
from service.sitting.turns import waiting_for_a_person
from service.store.games import RawGame, restores_in

# A long loop handles this many items before it lets other requests in. Such a step takes less time
# than a move.
EVENTS_IN_A_STEP, ROUNDS_IN_A_STEP = 64, 8


def decoded(raw: RawGame, log: StoredLog, receipt_id: str = "") -> LoadedGame:
    assert raw.snapshot
    sitting, restores = format.read_sitting(raw.snapshot), restores_in(raw.restores)
    if not sitting.created_at:
        sitting = _upgraded(sitting, log)
    if restores and restores[-1][1] != sitting.restored_at:
        sitting = _restored(sitting, log, restored_at=restores[-1][1])
    entries = map(format.read_entry, in_steps(raw.events, EVENTS_IN_A_STEP))
    return LoadedGame(
        sitting,
        (raw.commit or b"").decode(),
        raw.now,
        _receipt_in(raw, receipt_id),
        tuple(log.with_lineup(sitting, entry) for entry in entries),
        tuple(map(format.read_past_round, in_steps(raw.rounds, ROUNDS_IN_A_STEP))),
        restores,
    )


def _upgraded(sitting: Sitting, log: StoredLog) -> Sitting:
    """Fills in the fields that an earlier release did not store."""
    first, last = (log.entry(sitting.id, seq) for seq in (1, sitting.version))
    assert isinstance(first.event, GameCreated)
    return replace(
        sitting, created_at=first.at, rematch_of=first.event.rematch_of, stamp=last.stamp
    )


def _restored(sitting: Sitting, log: StoredLog, restored_at: int) -> Sitting:
    """Takes note of a restore, which leaves the snapshot as it was, and stops the round's clock."""
    sitting = replace(sitting, restored_at=restored_at)
    if not sitting.game.round_in_play:
        return sitting
    # An earlier release may have played on without noting the restore in the snapshot.
    has_played_on = log.latest(sitting.id, TurnStarted, sitting.version).at > restored_at
    return sitting if has_played_on else waiting_for_a_person(sitting)


def _receipt_in(raw: RawGame, receipt_id: str) -> Receipt | None:
    if raw.receipt:
        return format.read_receipt(raw.receipt)
    return format.find_receipt(receipt_id, raw.packed_receipts or b"")
