# Holds what the node's scripts start its programs with.
set -euo pipefail
mkdir -p /project/logs

# daemon PROGRAM ARGUMENT...: it runs until the node ends.
daemon() {
    "$@" </dev/null >"/project/logs/$1.log" 2>&1 &
}

# wait_for COMMAND...: waits for it to succeed. The last try shows why it does not.
wait_for() {
    local give_up=$((SECONDS + 180))
    while ((SECONDS < give_up)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.3
    done
    "$@"
}
