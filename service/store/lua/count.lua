#!lua
-- Counts one more in a window that opens with the first. Returns the count and the seconds left.
local count = redis.call('INCR', KEYS[1])
redis.call('EXPIRE', KEYS[1], ARGV[1], 'NX')
return { count, redis.call('TTL', KEYS[1]) }
