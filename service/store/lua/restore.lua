#!lua
-- Puts a game or a tombstone from a backup in place of what Redis has, if that is still as it was
-- read. It returns 1, or else 0 and changes nothing.
-- After the first four arguments come the contents of each key: a count, and that many values.
--include now
local game, log, rounds, receipts = unpack(KEYS)
local parent, commit, expires_at, saved_at = unpack(ARGV, 1, 4)
local MOST_RESTORES_KEPT = 10

local latest, tombstone = unpack(redis.call('HMGET', game, 'commit', 'tombstone'))
-- A latest commit of our own means that this script is being sent again, after a lost reply.
if (latest or tombstone or '') ~= parent and (latest or tombstone) ~= commit then return 0 end

redis.call('SPUBLISH', game, '')
local place = 5
for _, key in ipairs(KEYS) do
  local first, last = place + 1, place + ARGV[place]
  redis.call('DEL', key)
  if key == log or key == rounds then
    for n = first, last do redis.call('RPUSH', key, ARGV[n]) end
  else
    for n = first, last, 2 do redis.call('HSET', key, ARGV[n], ARGV[n + 1]) end
  end
  place = last + 1
end

-- The game remembers the time from the backup to this restore, in which nobody could move in it.
local earlier, outbox, snapshot = unpack(redis.call('HMGET', game, 'restores', 'outbox', 'snapshot'))
if snapshot then
  local restores = cjson.decode(earlier or '[]')
  table.insert(restores, { math.min(saved_at, now), now })
  while #restores > MOST_RESTORES_KEPT do table.remove(restores, 1) end
  redis.call('HSET', game, 'commit', commit, 'restores', cjson.encode(restores))
end

-- Whoever was delivering the game's events at the backup no longer holds the lease.
if outbox then
  local box = cjson.decode(outbox)
  box.holder, box.failures, box.ends = nil, 0, 0
  redis.call('HSET', game, 'outbox', cjson.encode(box))
end
for _, key in ipairs(KEYS) do redis.call('PEXPIREAT', key, expires_at) end
return 1
