#!lua
-- Replaces a game with what the dump script gave. A dump that this Redis cannot read fails at the
-- first key, before anything is changed.
redis.call('SPUBLISH', KEYS[1], '')
for place, key in ipairs(KEYS) do
  local dump = ARGV[place + 1] or ''
  if dump == '' then
    redis.call('DEL', key)
  else
    redis.call('RESTORE', key, ARGV[1], dump, 'REPLACE', 'ABSTTL')
  end
end
return 0
