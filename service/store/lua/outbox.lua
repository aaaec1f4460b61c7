#!lua flags=allow-oom
-- Takes or renews the lease on delivering a game's events, and notes how far its holder has got.
-- Returns nothing if the game is gone, and only the lease's end if somebody else holds it.
local game, log = unpack(KEYS)
local holder, lease, delivered, failures = unpack(ARGV)
if redis.call('HGET', game, 'commit') == false then return nil end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local box = cjson.decode(redis.call('HGET', game, 'outbox') or '{"delivered":0,"failures":0,"ends":0}')
if box.holder ~= holder and (delivered or box.ends > now) then return { math.max(box.ends, now) } end

box.delivered, box.failures = tonumber(delivered or box.delivered), tonumber(failures or box.failures)
-- Letting go in the same step as seeing the log's end leaves no gap for a commit to fall into.
local has_more = (redis.call('HGET', game, 'log') or 0) + redis.call('LLEN', log) > box.delivered
box.holder, box.ends = holder, has_more and now + lease or 0
redis.call('HSET', game, 'outbox', cjson.encode(box))
return { box.ends, box.delivered, box.failures }
