#!lua
-- Counts one more in a window that opens with the first. Returns the count and the seconds left.
local count = redis.call('INCR', KEYS[1])
-- LT also shortens a window that has grown, as it does when Redis's clock steps back.
redis.call('EXPIRE', KEYS[1], ARGV[1], 'LT')
return { count, redis.call('TTL', KEYS[1]) }
