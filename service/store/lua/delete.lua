#!lua flags=allow-oom
-- Deleting must work in a full Redis, as it is how room is made.
redis.call('SPUBLISH', KEYS[1], '')
redis.call('DEL', unpack(KEYS))
return 0
