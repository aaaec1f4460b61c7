#!lua flags=no-writes
-- Returns a whole hash. It writes nothing, so a replica can run it too.
return redis.call('HGETALL', KEYS[1])
