#!lua flags=allow-oom
-- Returns how many of a game's events the webhook has yet to get past, the failed tries so far,
-- and how many events it has got past.
--include now
--include lease
local box, length = read_outbox(KEYS)
return { length - box.delivered, box.failures, box.delivered }
