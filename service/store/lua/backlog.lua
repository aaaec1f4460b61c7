#!lua flags=allow-oom
-- Returns how many of a game's events the webhook has yet to get past, and the failed tries so far.
--include now
--include lease
local box, length = read_outbox(KEYS)
return { length - box.delivered, box.failures }
