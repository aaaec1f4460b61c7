#!lua flags=allow-oom
-- Replaces a game by its tombstone, which lasts until the game would have expired. It returns 0 if
-- the game has changed since it was read. Deleting must work in a full Redis, as it makes room.
local game = KEYS[1]
local parent, tombstone = unpack(ARGV)
local latest = redis.call('HGET', game, 'commit')
if latest and latest ~= parent then return 0 end

local expires_at = redis.call('PEXPIRETIME', game)
redis.call('SPUBLISH', game, '')
redis.call('DEL', unpack(KEYS))
redis.call('HSET', game, 'tombstone', tombstone)
redis.call('PEXPIREAT', game, expires_at)
return 1
