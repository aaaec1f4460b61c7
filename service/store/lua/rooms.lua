-- This part counts the rounds for which room is kept. A sorted set holds their games' ids, by the
-- time when the room lapses, and a hash holds their number.
local rounds, tally = KEYS[1], KEYS[2]

-- Adds to the number of rounds, forgets those that have lapsed, and returns how many are left.
local function count_rounds(added)
  local count = (redis.call('HGET', tally, 'rounds') or 0) + added
  for _, game in ipairs(redis.call('ZRANGE', rounds, 0, now, 'BYSCORE')) do
    count = count - redis.call('ZREM', rounds, game)
  end
  if count > 0 then redis.call('HSET', tally, 'rounds', count) else redis.call('DEL', tally) end
  return math.max(count, 0)
end
