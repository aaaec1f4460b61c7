#!lua flags=allow-oom
-- Names those of the given commands that this user may not run, or that this Redis does not have.
local missing = {}
for _, command in ipairs(cjson.decode(ARGV[1])) do
  local is_known, is_allowed = pcall(redis.acl_check_cmd, unpack(command))
  if not (is_known and is_allowed) then table.insert(missing, command[1]) end
end
return missing
