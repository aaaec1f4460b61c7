#!lua flags=allow-oom
return redis.call('HGETALL', KEYS[1])
