#!lua
-- Puts back a game from a backup. It returns 'copied', or else changes nothing and says why:
-- 'expired', or unless told to overwrite, 'existing' or 'deleted'.
-- After the first five arguments come the contents of each key: a count, and that many values.
--include now
local game, log, rounds, receipts = unpack(KEYS)
local expires_at, saved_at, commit, encoding, overwrite = unpack(ARGV, 1, 5)
local MOST_RESTORES_KEPT = 10
if tonumber(expires_at) <= now then return 'expired' end

local latest, tombstone = unpack(redis.call('HMGET', game, 'commit', 'tombstone'))
-- A latest commit of our own means that this script is being sent again, after a lost reply.
if overwrite ~= '1' and latest ~= commit then
  if tombstone then return 'deleted' end
  if latest then return 'existing' end
end

redis.call('SPUBLISH', game, '')
local place = 6
for _, key in ipairs(KEYS) do
  local first, last = place + 1, place + ARGV[place]
  if encoding == 'dump' and last == first then
    -- A dump that this Redis cannot read fails here, at the first key, before anything is changed.
    redis.call('RESTORE', key, 0, ARGV[first], 'REPLACE')
  elseif key == log or key == rounds then
    redis.call('DEL', key)
    for n = first, last do redis.call('RPUSH', key, ARGV[n]) end
  else
    redis.call('DEL', key)
    for n = first, last, 2 do redis.call('HSET', key, ARGV[n], ARGV[n + 1]) end
  end
  redis.call('PEXPIREAT', key, expires_at)
  place = last + 1
end

-- The game remembers the time from the backup to this restore, in which nobody could move in it.
local earlier, outbox, snapshot = unpack(redis.call('HMGET', game, 'restores', 'outbox', 'snapshot'))
if snapshot then
  local restores = cjson.decode(earlier or '[]')
  table.insert(restores, { math.min(saved_at, now), now })
  if #restores > MOST_RESTORES_KEPT then table.remove(restores, 1) end
  redis.call('HSET', game, 'commit', commit, 'restores', cjson.encode(restores))
end

-- Whoever was delivering the game's events at the backup no longer holds the lease.
if outbox then
  local box = cjson.decode(outbox)
  box.holder, box.failures, box.ends = nil, 0, 0
  redis.call('HSET', game, 'outbox', cjson.encode(box))
end
return 'copied'
