-- This part reads what every caller needs of a game. The first keys must be the game's.

-- Returns the time and the game with one of its receipts, in the order of `RawGame`'s fields.
local function stored_game(receipt_id)
  local game, receipts = KEYS[1], KEYS[4]
  local commit, snapshot, last_snapshot, restores, tombstone = unpack(
    redis.call('HMGET', game, 'commit', 'snapshot', 'last_snapshot', 'restores', 'tombstone')
  )
  local receipt = redis.call('HGET', receipts, receipt_id)
  local packed_receipts = receipt_id ~= '' and redis.call('HGET', game, 'receipts')
  return { now, commit, snapshot or last_snapshot, receipt, packed_receipts, restores, tombstone }
end
