#!lua flags=allow-oom
-- Reads a game at one instant. It has no "no-writes" flag so that a primary which has become a
-- replica refuses it, instead of answering from a past state.
--include now
--include stored
local game, log, rounds = unpack(KEYS)
local commit, tombstone, packed_events, packed_rounds = unpack(
  redis.call('HMGET', game, 'commit', 'tombstone', 'log', 'rounds')
)

-- A WAIT that follows covers only what its own connection wrote, so one field is written again.
if ARGV[8] == '1' and (commit or tombstone) then
  redis.call('HSET', game, commit and 'commit' or 'tombstone', commit or tombstone)
end

-- A packed game has the start of each list in chunks, and only what came later in the list itself.
local function slice(list, name, packed, first, count, chunk_size)
  local last, chunks = first + count - 1, {}
  if last < first then return {}, chunks end
  if first < packed then
    for n = math.floor(first / chunk_size), math.floor(math.min(last, packed - 1) / chunk_size) do
      table.insert(chunks, redis.call('HGET', game, name .. ':' .. n))
    end
  end
  if last < packed then return {}, chunks end
  return redis.call('LRANGE', list, math.max(first - packed, 0), last - packed), chunks
end

local function numbers(from) return tonumber(ARGV[from]), tonumber(ARGV[from + 1]), ARGV[from + 2] end
local events, event_chunks = slice(log, 'log', tonumber(packed_events) or 0, numbers(2))
local past, round_chunks = slice(rounds, 'rounds', tonumber(packed_rounds) or 0, numbers(5))
return { stored_game(ARGV[1]), events, past, event_chunks, round_chunks }
