#!lua flags=allow-oom
-- Adds the fields that the hash of signing keys lacks. A private key comes first, and the public
-- key after it is added only if that private key is.
for place = 1, #ARGV, 2 do
  local name, key = ARGV[place], ARGV[place + 1]
  if not redis.call('HGET', KEYS[1], name) then
    redis.call('HSET', KEYS[1], name, key)
  elseif name == 'private' then
    break
  end
end
