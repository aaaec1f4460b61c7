"""Checks that a Redis can be reached, and can be trusted with games."""

from contextlib import ExitStack, suppress
from typing import NamedTuple

from msgspec import json
from redis.exceptions import AskError, AuthenticationError, ClusterDownError, ResponseError

from service.redis_io.client import RedisClient, error_text
from service.redis_io.connections import REDIS_TROUBLE, Node
from service.redis_io.scripts import TAKES_NO_WRITES, own_script
from service.redis_io.tags import HashTags
from service.redis_io.topologies.cluster import Cluster
from service.runtime.certificates import remedy_for
from service.settings import Settings

OLDEST_VERSION = 7
_RIGHTS, _TRIAL = own_script("rights"), own_script("trial")
_SOME_KEY = "ristiklappi:{0}0"
# The store runs these commands, with a game's key in place of `*`. Each has all its arguments,
# because Redis 7.0 crashes if it is asked about a command with too few.
NEEDED_COMMANDS = (
    "DEL *", "EVAL 0 1 *", "EVALSHA 0 1 *", "EXPIRE * 0", "HDEL * 0", "HGET * 0", "HGETALL *",
    "HMGET * 0", "HSET * 0 0", "INCR *", "LLEN *", "LRANGE * 0 0", "PEXPIREAT * 0", "PEXPIRETIME *",
    "RPUSH * 0", "SPUBLISH * 0", "SSUBSCRIBE *", "SUNSUBSCRIBE *", "TIME", "TTL *", "ZADD * 0 0",
    "ZRANGE * 0 0", "ZREM * 0", "ZSCORE * 0",
)  # fmt: skip
_OR_ACCEPT = "or set RISTIKLAPPI_ALLOW_LOSSY_REDIS=true if you can answer for that yourself"
_PASSING = (*TAKES_NO_WRITES, "BUSY")  # A refusal that starts like this may end by itself.
_TRIAL_WAIT_MS = 500


class Demands(NamedTuple):
    """Says what a command asks of Redis."""

    writes: bool = True  # A backup only reads, so it takes a Redis that is not fit to keep games.
    every_shard: bool = False
    allows_loss: bool = False
    wait_replicas: int | None = None
    checks_rights: bool = True

    def under(self, settings: Settings) -> "Demands":
        return self._replace(
            allows_loss=settings.allow_lossy_redis, wait_replicas=settings.wait_replicas
        )


class UnfitRedis(Exception):
    """Redis cannot be used. The message is one line for the operator, and holds no password."""


class Unreachable(UnfitRedis):
    """Redis does not answer or take writes now, but may do so soon."""


def reach(url: str) -> RedisClient:
    """Returns a client of the Redis at this URL, or raises `UnfitRedis`."""
    try:
        redis = RedisClient(url)
        redis.topology.refresh()
    except REDIS_TROUBLE as error:
        raise unfit(error) from None
    except (ValueError, TypeError):
        raise UnfitRedis(
            "REDIS_URL cannot be read. It looks like redis://:password@host:6379/0, rediss://..., "
            "unix:///path, redis+sentinel://host,host/name or redis+cluster://host,host; "
            "special characters in a password must be percent-encoded."
        ) from None
    return redis


def unfit(error: BaseException) -> UnfitRedis:
    """Turns an error from Redis into one that tells the operator what to change."""
    words = error_text(error).rstrip(".")
    if isinstance(error, AuthenticationError):
        return UnfitRedis(f"Redis refused the user name or password in REDIS_URL: {words}.")
    if isinstance(error, ResponseError):
        return (Unreachable if words.startswith(_PASSING) else UnfitRedis)(
            f"Redis refused a command: {words}."
        )
    if "CERTIFICATE_VERIFY_FAILED" in words:
        trusting = "REDIS_URL's ?ssl_ca_certs=/path/to/ca.pem must name the CA that signed it."
        remedy = remedy_for(words, trusting, "REDIS_URL takes ?ssl_check_hostname=false.")
        return UnfitRedis(f"Redis's certificate is not accepted: {words}. {remedy}")
    return Unreachable(f"Redis cannot be reached at REDIS_URL: {words}.")


def examine(redis: RedisClient, demands: Demands) -> list[str]:
    """Refuses a Redis that does not meet the demands. Returns warnings."""
    warnings: set[str] = set()
    failures: list[UnfitRedis] = []
    primaries = redis.topology.primaries()
    for node in primaries:
        try:
            warnings.update(examine_one(redis, node, demands))
        except REDIS_TROUBLE as error:
            failures.append(unfit(error))
            if demands.every_shard or not isinstance(failures[-1], Unreachable):
                raise failures[-1] from None
            warnings.add(
                f"The shard {node.name} is down, and so are its games: {error_text(error)}"
            )
    if len(failures) == len(primaries):
        raise failures[0]
    return sorted(warnings)


def check_info(report: dict[str, str], demands: Demands) -> None:
    """Checks the fields of Redis's INFO, which are missing if it is forbidden."""
    version = report.get("redis_version")
    if version and int(version.split(".")[0]) < OLDEST_VERSION:
        raise UnfitRedis(f"Redis {version} is too old: it must be {OLDEST_VERSION} or later.")
    is_in_step = report.get("master_link_status") == "up"
    if report.get("role") == "slave" and (demands.writes or not is_in_step):
        raise UnfitRedis("This Redis is a replica: point REDIS_URL at the primary.")
    if not demands.writes:
        return
    if (policy := report.get("maxmemory_policy", "noeviction")) != "noeviction":
        raise UnfitRedis(
            f"Redis has maxmemory-policy {policy}, which can drop part of a game: "
            "set it to noeviction."
        )
    if demands.allows_loss:
        return
    if not {"maxmemory_policy", "aof_enabled"} <= report.keys():
        raise UnfitRedis(
            "Redis will not tell its maxmemory-policy or whether it has an append-only file, so it "
            f"might lose games: let this user run INFO, {_OR_ACCEPT}."
        )
    if report["aof_enabled"] == "0":
        raise UnfitRedis(
            "Redis has no append-only file, so a restart of it loses games: run `CONFIG SET "
            f"appendonly yes` and add `appendonly yes` to its configuration, {_OR_ACCEPT}."
        )


def examine_one(redis: RedisClient, node: Node, demands: Demands) -> list[str]:
    """Refuses a primary that does not meet the demands. Returns warnings."""
    node.ask("PING")
    report, is_cluster = node.info(), isinstance(redis.topology, Cluster)
    if not is_cluster and _is_in_a_cluster(node, report):
        raise UnfitRedis("This Redis is a Cluster node: start REDIS_URL with redis+cluster://.")
    check_info(report, demands)
    if not demands.writes:
        return []
    warnings = [] if demands.allows_loss else _check_syncing(node)
    if report.get("aof_enabled") == "1":
        _check_replay(node)
    if demands.wait_replicas is None:
        redis.topology.watch_on(node)  # This fails if the user may not ask.
    if demands.checks_rights:
        _check_rights(node)
        _try_a_move(node, HashTags(redis).on(node))
        if demands.wait_replicas != 0:
            warnings += _try_waiting(
                node, demands.wait_replicas or int(report.get("connected_slaves", 0))
            )
    return warnings + (_check_coverage(node) if is_cluster and not demands.every_shard else [])


def _check_syncing(node: Node) -> list[str]:
    """Refuses a Redis that answers a write before its disk has it. Returns warnings."""
    policy = _setting(node, "appendfsync")
    if policy is None:
        return [
            "Could not check that appendfsync is always, as this user may not read Redis's "
            "settings. With any other value, a crash of Redis can lose moves."
        ]
    if policy != "always":
        raise UnfitRedis(
            f"Redis has appendfsync {policy}, so a crash of it can lose moves: run `CONFIG SET "
            f"appendfsync always` and add `appendfsync always` to its configuration, {_OR_ACCEPT}."
        )
    if _setting(node, setting := "no-appendfsync-on-rewrite") == "yes":
        return [f"Redis has {setting} on, so a power cut during a rewrite can lose moves."]
    return []


def _try_a_move(node: Node, tag: int) -> None:
    """Writes, publishes and subscribes, as a proxy may ban what Redis's own rights allow."""
    key = f"ristiklappi:trial:{{{tag}}}"
    # A Cluster may be down, or be moving the key's slot, and neither must stop a start.
    with suppress(AskError, ClusterDownError), ExitStack() as stack:
        _TRIAL.run(node, (key,), ())
        stack.callback((connection := node.new_connection()).disconnect)
        connection.send_command("SSUBSCRIBE", key)
        connection.read_response()


def _try_waiting(node: Node, replicas: int) -> list[str]:
    """Refuses a Redis that has replicas but bans WAIT, and warns of one that has none yet.

    The wait also has the replicas confirm the trial's write. On a primary that has had no other,
    they would otherwise seem to be loading still.
    """
    try:
        node.ask("WAIT", replicas, _TRIAL_WAIT_MS)
    except ResponseError as error:
        cause = f"Redis refused WAIT: {error_text(error).rstrip('.:')}."
        step = "Allow it, or set RISTIKLAPPI_WAIT_REPLICAS=0 if a failover may lose moves."
        if replicas:
            raise UnfitRedis(f"{cause} Every write must wait for the replicas. {step}") from None
        return [f"{cause} Writes will fail if it gets a replica. {step}"]
    return []


def _is_in_a_cluster(node: Node, report: dict[str, str]) -> bool:
    if "cluster_enabled" in report:
        return report["cluster_enabled"] == "1"
    return node.ask_if_allowed("CLUSTER", "SLOTS") is not None


def _check_replay(node: Node) -> None:
    """Refuses a Redis that would skip our writes when it reads its append-only file.

    It replays a script's writes with the rights of the user `default`, even if that user is off.
    """
    key = _SOME_KEY
    for command in (("HSET", key, 0, 0), ("RPUSH", key, 0), ("DEL", key), ("ZADD", key, 0, 0)):
        if node.ask_if_allowed("ACL", "DRYRUN", "default", *command) not in (None, b"OK"):
            raise UnfitRedis(
                "Redis's user `default` may not write, so Redis would skip every game when it "
                "restarts: give it `~* &* +@all`. It can stay `off`, so that nobody can log in."
            )


def _check_coverage(node: Node) -> list[str]:
    """Returns a warning unless the Cluster is known to go on while one shard is down."""
    setting = "cluster-require-full-coverage"
    match _setting(node, setting):
        case "no":
            return []
        case "yes":
            return [f"Redis has {setting} on, so one dead shard stops all games."]
    return [f"Could not check that {setting} is no, as this user may not read Redis's settings."]


def _setting(node: Node, name: str) -> str | None:
    """Returns the value of one of Redis's settings, or None if it will not tell."""
    told = node.ask_if_allowed("CONFIG", "GET", name)
    return told[1].decode() if told else None


def _check_rights(node: Node) -> None:
    key = _SOME_KEY
    asked = json.encode([command.replace("*", key).split() for command in NEEDED_COMMANDS])
    [missing] = _RIGHTS.run(node, (), (asked,))
    if missing:
        raise UnfitRedis(
            f"Redis does not let this user run {b', '.join(missing).decode()}. It needs those on "
            "the keys ~ristiklappi:* and the channels &ristiklappi:*."
        )
