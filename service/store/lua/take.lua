#!lua flags=allow-oom
-- Puts off an agenda's due marks by a lease. Returns how late the oldest was, and then the marks.
local most, lease = unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local oldest = redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]
local taken = redis.call('ZRANGE', KEYS[1], 0, now, 'BYSCORE', 'LIMIT', 0, most)
for _, mark in ipairs(taken) do redis.call('ZADD', KEYS[1], now + lease, mark) end
return { math.max(0, now - (oldest or now)), unpack(taken) }
