-- This part keeps a game's outbox, which says how much of its log has gone to the webhook. Its
-- functions take the game's keys, of which the first is its hash and the second its log.

-- While messages wait, the keys outlive the game by this long, so that each drop can be counted.
-- It is no whole number of seconds, so that no renewal of a game by whole turns can be taken for it.
local GRACE_MS = 7 * 24 * 60 * 60 * 1000 + 1

-- Returns the outbox, the number of events in the log, and the game's restores.
local function read_outbox(keys)
  local stored, packed_events, restores = unpack(redis.call('HMGET', keys[1], 'outbox', 'log', 'restores'))
  local box = cjson.decode(stored or '{"delivered":0,"failures":0,"ends":0}')
  return box, (packed_events or 0) + redis.call('LLEN', keys[2]), restores
end

-- Stores the outbox, and keeps the game's data for just as long as its messages need it.
local function save_outbox(keys, box, is_waiting)
  local game = keys[1]
  local stored_expiry = redis.call('PEXPIRETIME', game)
  local expires_at = stored_expiry - (box.kept_until == stored_expiry and GRACE_MS or 0)
  box.kept_until = is_waiting and expires_at + GRACE_MS or nil

  local tombstone = not is_waiting and redis.call('HGET', game, 'tombstone')
  if tombstone then
    redis.call('DEL', unpack(keys))
    redis.call('HSET', game, 'tombstone', tombstone)
  else
    redis.call('HSET', game, 'outbox', cjson.encode(box))
  end
  local expiry = box.kept_until or expires_at
  if stored_expiry > 0 and (tombstone or expiry ~= stored_expiry) then
    for _, key in ipairs(keys) do redis.call('PEXPIREAT', key, expiry) end
  end
end

-- Counts the log's last events as delivered, unless an earlier one still waits. They have no
-- message, and the next delivery would otherwise have to read them to find that out.
local function skip_events(keys, count)
  local box, length = read_outbox(keys)
  if box.delivered + count == length then box.delivered = length end
  save_outbox(keys, box, length > box.delivered)
end

-- Takes or renews the lease on delivering the game's events. A holder that renews it also says how
-- far it has got. The result is when the lease ends, followed by the outbox's contents if the
-- caller holds it. The end is 0 once everything has been delivered.
local function lease_outbox(keys, holder, duration, delivered, failures)
  local box, length, restores = read_outbox(keys)
  if now < (box.taken_at or 0) then box.ends = 0 end -- Redis's clock has stepped back.
  if box.holder ~= holder and (delivered or box.ends > now) then
    save_outbox(keys, box, length > box.delivered)
    return { math.max(box.ends, now) }
  end

  box.delivered, box.failures = tonumber(delivered or box.delivered), tonumber(failures or box.failures)
  -- The lease ends in the same step that sees the end of the log, so no commit can fall between.
  box.holder, box.taken_at, box.ends = holder, now, length > box.delivered and now + duration or 0
  save_outbox(keys, box, length > box.delivered)
  return { box.ends, box.delivered, box.failures, restores }
end
