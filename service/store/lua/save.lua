#!lua flags=no-writes
-- Returns the time, a game's expiry, and all that its keys hold.
--include now
--include contents
return { now, redis.call('PEXPIRETIME', KEYS[1]), contents_of(unpack(KEYS)) }
