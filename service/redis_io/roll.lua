#!lua flags=allow-oom
-- Stores a primary's roll of replicas, unless another worker has changed it since it was read.
local before, after = unpack(ARGV)
if (redis.call('HGET', KEYS[1], 'roll') or '') == before then redis.call('HSET', KEYS[1], 'roll', after) end
return 0
