#!lua flags=allow-oom
-- Does what a move does, but leaves nothing behind.
redis.call('SPUBLISH', KEYS[1], '')
redis.call('HSET', KEYS[1], 'time', redis.call('TIME')[1])
redis.call('DEL', KEYS[1])
return 0
