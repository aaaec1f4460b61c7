#!lua flags=allow-oom
-- Charges a client for the memory that its write will take, unless there is no room for it.
-- `open_below` and `closed_above` are parts of Redis's cap. Between the two, a client gets no more
-- in all than is still free, so one that has taken much is refused long before the others.
-- It returns 'uncapped', 'charged', 'over_share' or 'nearly_full'.
--include now
--include ledger
local reserved, client = unpack(KEYS)
local lifetime, size, open_below, closed_above = unpack(ARGV)

local info = redis.pcall('INFO', 'memory') -- A managed Redis may forbid it.
local cap = type(info) == 'string' and tonumber(info:match('maxmemory:(%d+)')) or 0
if cap == 0 then return 'uncapped' end

local taken = info:match('used_memory:(%d+)') + balance_of(reserved, lifetime) + size
local charged = balance_of(client, lifetime) + size
if taken > closed_above * cap then return 'nearly_full' end
if taken > open_below * cap and charged > closed_above * cap - taken then return 'over_share' end
set_balance(client, lifetime, charged)
return 'charged'
