#!lua flags=allow-oom
-- Makes every mark of a queue due earlier, by a given time.
local marks = redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORES')
for place = 1, #marks, 2 do
  redis.call('ZADD', KEYS[1], math.max(marks[place + 1] - ARGV[1], 0), marks[place])
end
return 0
