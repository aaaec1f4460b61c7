#!lua
-- Returns the value that was offered first under this key. It is remembered for a given time.
local offered, seconds = unpack(ARGV)
local first = redis.call('HGET', KEYS[1], 'first') or offered
redis.call('HSET', KEYS[1], 'first', first)
redis.call('EXPIRE', KEYS[1], seconds)
return first
