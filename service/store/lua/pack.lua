#!lua flags=allow-oom
-- Swaps a game's lists and receipts for their packed form, if the game is still as it was read.
local game, log, rounds, receipts = unpack(KEYS)
local parent, kept_receipts = ARGV[1], cjson.decode(ARGV[2])
if redis.call('HGET', game, 'commit') ~= parent then return 0 end

redis.call('DEL', log, rounds, receipts)
redis.call('HSET', game, unpack(ARGV, 3))
for id, receipt in pairs(kept_receipts) do redis.call('HSET', receipts, id, receipt) end
redis.call('PEXPIREAT', receipts, redis.call('PEXPIRETIME', game))
return 1
