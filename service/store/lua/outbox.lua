#!lua flags=allow-oom
-- Takes or renews the lease on a game's outbox. It returns nothing if the game's log is gone.
--include now
--include lease
local commit, last_snapshot = unpack(redis.call('HMGET', KEYS[1], 'commit', 'last_snapshot'))
if not (commit or last_snapshot) then return nil end
return lease_outbox(KEYS, unpack(ARGV))
