#!lua flags=allow-oom
-- Deleting must work in a full Redis, as it is how room is made.
redis.call('DEL', unpack(KEYS))
redis.call('SPUBLISH', KEYS[1], '')
return 0
