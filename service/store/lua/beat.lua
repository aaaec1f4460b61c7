#!lua
-- Notes that a server can write to this Redis now. A long gap since the last beat is stored as an
-- outage. A full Redis refuses this script as it refuses a move, so that counts as an outage too.
-- With a `shortest` of 0 it writes nothing. It returns how far the clock has stepped back since the
-- last beat, and the outages that ended after `since`.
--include now
local uptime, outages = unpack(KEYS)
local shortest, since = tonumber(ARGV[1]), ARGV[2]
local MOST_KEPT = 1000
local stepped_back = 0

if shortest > 0 then
  local last = tonumber(redis.call('HGET', uptime, 'beat')) or now
  redis.call('HSET', uptime, 'beat', now)
  stepped_back = math.max(last - now, 0)
  if now - last >= shortest then
    redis.call('ZADD', outages, now, string.format('[%d,%d]', last, now))
    for _, old in ipairs(redis.call('ZRANGE', outages, 0, -MOST_KEPT - 1)) do
      redis.call('ZREM', outages, old)
    end
  end
end
return { stepped_back, since and redis.call('ZRANGE', outages, since, '+inf', 'BYSCORE') or {} }
