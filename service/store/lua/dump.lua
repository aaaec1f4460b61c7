#!lua flags=no-writes
-- A game's expiry, and each of its keys as DUMP gives it.
local saved = { redis.call('PEXPIRETIME', KEYS[1]) }
for _, key in ipairs(KEYS) do table.insert(saved, redis.call('DUMP', key) or '') end
return saved
