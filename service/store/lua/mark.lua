#!lua flags=allow-oom
-- Removes a mark from an agenda, and adds another if one is given.
local old, new, due_at = unpack(ARGV)
redis.call('ZREM', KEYS[1], old)
if new then redis.call('ZADD', KEYS[1], due_at, new) end
return 0
