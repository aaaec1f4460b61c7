#!lua flags=allow-oom
-- Reads a game at one instant. It has no "no-writes" flag so that a primary which has become a
-- replica refuses it, instead of answering from a past state.
local game, log, rounds, receipts = unpack(KEYS)
local receipt_id, events_from, events_count, rounds_from, rounds_count = unpack(ARGV)

local function slice(list, from, count)
  if count == '0' then return {} end
  return redis.call('LRANGE', list, from, from + count - 1)
end

local time = redis.call('TIME')
local state = redis.call('HMGET', game, 'commit', 'snapshot')
return {
  time[1] * 1000 + math.floor(time[2] / 1000),
  state[1],
  state[2],
  redis.call('HGET', receipts, receipt_id),
  slice(log, events_from, events_count),
  slice(rounds, rounds_from, rounds_count),
}
