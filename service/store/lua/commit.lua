#!lua
-- Writes one change to a game, if the game is still as the writer read it. Returns Redis's time
-- in milliseconds, or else what the read script would, or nil if the change must wait for room.
-- The first line makes a full Redis refuse the whole script, and every check comes before the first
-- write: nothing is ever half done.
local game, log, rounds, receipts, rematch_game, rematch_log = unpack(KEYS)
local change = cmsgpack.unpack(ARGV[1])
local snapshot = ARGV[2]

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local latest = redis.call('HGET', game, 'commit')
local receipt = redis.call('HGET', receipts, change.receipt_id)

if receipt == change.receipt then
  -- This very commit, sent again after its reply was lost. Write, so that WAIT has work to wait for.
  redis.call('HSET', receipts, change.receipt_id, receipt)
  return now
end
if receipt or (latest or '') ~= change.parent or now > (change.not_after or now) then
  local stored = redis.call('HMGET', game, 'snapshot', 'receipts')
  return { now, latest, stored[1], receipt, stored[2], {}, {} }
end

local function is_nearly_full()
  local info = redis.pcall('INFO', 'memory') -- A managed Redis may forbid it.
  if type(info) ~= 'string' then return false end
  local cap = tonumber(info:match('maxmemory:(%d+)') or 0)
  return cap > 0 and tonumber(info:match('used_memory:(%d+)')) > 0.8 * cap
end
if change.can_wait and is_nearly_full() then return nil end

local function append(list, items)
  for _, item in ipairs(items) do redis.call('RPUSH', list, item) end
end

-- First, as an ACL can forbid this alone. Nobody can act on it before the script ends.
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
return now
