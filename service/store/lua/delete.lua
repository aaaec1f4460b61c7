#!lua flags=allow-oom
-- Replaces a game by its tombstone, which lasts until the game would have expired. If messages
-- still wait for the webhook, what they are made from stays until they have been sent.
-- It returns 'changed', 'deleted' or 'still_sending'. It must work in a full Redis, to make room.
--include now
--include lease
local game, _, rounds, receipts = unpack(KEYS)
local parent, tombstone, has_webhook = ARGV[1], ARGV[2], ARGV[3] == '1'
local latest, snapshot, stored = unpack(redis.call('HMGET', game, 'commit', 'snapshot', 'tombstone'))
if latest ~= parent and not stored then return 'changed' end

local box, length = read_outbox(KEYS)
local is_waiting = has_webhook and length > box.delivered
redis.call('SPUBLISH', game, '')
redis.call('HSET', game, 'tombstone', stored or tombstone)
if snapshot then redis.call('HSET', game, 'last_snapshot', snapshot) end
redis.call('HDEL', game, 'commit', 'snapshot', 'receipts')
redis.call('DEL', rounds, receipts)
save_outbox(KEYS, box, is_waiting)
return is_waiting and 'still_sending' or 'deleted'
