#!lua flags=allow-oom
-- Adds an entry to an app's index or removes one, or returns a page of entries, newest first.
-- Every score is 0, so the entries sort by their text.
local action, entry, most = unpack(ARGV)
if action == 'add' then return redis.call('ZADD', KEYS[1], 0, entry) end
if action == 'remove' then return redis.call('ZREM', KEYS[1], entry) end
local start = entry == '' and '+' or '(' .. entry
return redis.call('ZRANGE', KEYS[1], start, '-', 'BYLEX', 'REV', 'LIMIT', 0, most)
