#!lua
-- Returns what Redis's DUMP of each of a game's keys holds. It leaves its spare keys empty again.
--include contents
for place, key in ipairs(KEYS) do
  -- A dump that this Redis cannot read fails here, at the first key, before anything is written.
  if ARGV[place] ~= '' then redis.call('RESTORE', key, 0, ARGV[place], 'REPLACE') end
end
local contents = contents_of(unpack(KEYS))
redis.call('DEL', unpack(KEYS))
return contents
