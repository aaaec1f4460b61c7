#!lua flags=allow-oom
-- Writes a game's commit id again. WAIT covers only what its own connection wrote, and this write
-- reaches a replica after every earlier one.
local latest = redis.call('HGET', KEYS[1], 'commit')
if latest then redis.call('HSET', KEYS[1], 'commit', latest) end
return 0
