#!lua flags=allow-oom
-- Keeps room for a game's round until a given time. A time that has passed frees the room.
--include now
--include rooms
local game, lapses_at = unpack(ARGV)
return count_rounds(redis.call('ZADD', rounds, lapses_at, game))
