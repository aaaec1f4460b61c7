-- This part returns all that a game's four keys hold.
local function contents_of(game, log, rounds, receipts)
  return {
    redis.call('HGETALL', game),
    redis.call('LRANGE', log, 0, -1),
    redis.call('LRANGE', rounds, 0, -1),
    redis.call('HGETALL', receipts),
  }
end
