#!lua
-- Writes one change to a game, if the game is still as the writer read it. It returns one of:
--   { 'landed', time, outbox }  the change is stored
--   { 'changed', game }         the game has changed, and is now as given
--   { 'too_late' }              the change's time limit has passed
-- The first line makes a full Redis refuse the whole script, and every check comes before the first
-- write, so nothing is ever half done.
--include now
--include lease
--include stored
local game, log, rounds, receipts, rematch_game, rematch_log = unpack(KEYS)
local keys = { game, log, rounds, receipts }
local change = cmsgpack.unpack(ARGV[1])
local snapshot = ARGV[2]

local function landed()
  return { 'landed', now, change.lease and lease_outbox(keys, unpack(change.lease)) or false }
end

local latest, tombstone = unpack(redis.call('HMGET', game, 'commit', 'tombstone'))
local receipt = redis.call('HGET', receipts, change.receipt_id)
if latest == change.commit or receipt == change.receipt then
  -- This commit is stored already, but its reply was lost. WAIT covers only what its own
  -- connection wrote, so one field is written again.
  redis.call('HSET', game, 'commit', latest)
  return landed()
end
if receipt or tombstone or (latest or '') ~= change.parent then
  return { 'changed', stored_game(change.receipt_id) }
end
if now > (change.not_after or now) then return { 'too_late' } end

local function append(list, items)
  for _, item in ipairs(items) do redis.call('RPUSH', list, item) end
end

-- The publishing comes first, as an ACL can forbid it alone. Nobody can act on it before the script ends.
local news = { now, change.parent, change.commit, snapshot, change.events }
redis.call('SPUBLISH', game, cmsgpack.pack(news))
redis.call('HSET', game, 'commit', change.commit, 'snapshot', snapshot)
append(log, change.events)
append(rounds, change.rounds)
if change.receipt then
  redis.call('HSET', receipts, change.receipt_id, change.receipt)
end
if change.rematch then
  redis.call('HSET', rematch_game, 'commit', change.commit, 'snapshot', change.rematch.snapshot)
  append(rematch_log, change.rematch.events)
end
for _, key in ipairs(KEYS) do redis.call('PEXPIREAT', key, change.expires_at) end
if change.skips_delivery then skip_events(keys, #change.events) end
if change.rematch and change.rematch.skips_delivery then
  skip_events({ rematch_game, rematch_log }, #change.rematch.events)
end
return landed()
