#!lua flags=allow-oom
-- Adds to the room that is kept for rounds in play, or takes from it.
--include now
--include ledger
local lifetime, bytes = unpack(ARGV)
set_balance(KEYS[1], lifetime, balance_of(KEYS[1], lifetime) + bytes)
return 0
