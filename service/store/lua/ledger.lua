-- This part keeps a ledger: a number of bytes that fades as the games which it counts expire.

local function balance_of(ledger, lifetime)
  local bytes, at = unpack(redis.call('HMGET', ledger, 'bytes', 'at'))
  return (bytes or 0) * math.exp(-math.max(now - (at or now), 0) / lifetime)
end

local function set_balance(ledger, lifetime, bytes)
  redis.call('HSET', ledger, 'bytes', math.max(math.floor(bytes), 0), 'at', now)
  redis.call('PEXPIREAT', ledger, now + lifetime)
end
