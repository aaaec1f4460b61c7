#!lua flags=allow-oom
-- Charges a client for the memory that its write will take, unless there is no room for it.
-- Between `open_below` and `closed_above` bytes, a client gets no more in all than is still free,
-- so one that has taken much is refused long before the others. Its charges fade as the games that
-- they were for expire. The script returns 'charged', 'over_share' or 'nearly_full'.
--include now
--include rooms
local client = KEYS[3]
local lifetime, size, used, round_size = unpack(ARGV)
local open_below, closed_above = tonumber(ARGV[5]), tonumber(ARGV[6])

local bytes, at = unpack(redis.call('HMGET', client, 'bytes', 'at'))
local charged = (bytes or 0) * math.exp(-math.max(now - (at or now), 0) / lifetime) + size
local taken = used + count_rounds(0) * round_size + size
if taken > closed_above then return 'nearly_full' end
if taken > open_below and charged > closed_above - taken then return 'over_share' end
redis.call('HSET', client, 'bytes', math.floor(charged), 'at', now)
redis.call('PEXPIREAT', client, now + lifetime)
return 'charged'
