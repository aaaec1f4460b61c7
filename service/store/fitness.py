"""Whether a Redis can be trusted with games."""

from typing import Any

from redis import Redis
from redis.exceptions import AuthenticationError, ResponseError

from service.store.link import REDIS_TROUBLE, Link

OLDEST_VERSION = 7


class UnfitRedis(Exception):
    """The message is one line for the operator, and never holds the URL's password."""


def examine(url: str) -> list[str]:
    """Refuses a Redis that could lose games. Returns warnings for what it would not tell."""
    try:
        link = Link(url)
    except (ValueError, TypeError):
        raise UnfitRedis(
            "REDIS_URL cannot be read. It looks like redis://:password@host:6379/0, rediss://..., "
            "unix:///path, redis+sentinel://host,host/name or redis+cluster://host,host; "
            "special characters in a password must be percent-encoded."
        ) from None
    try:
        reports = [_report(node) for node in link.primaries()]
        link.client.close()
    except AuthenticationError:
        raise UnfitRedis("Redis refused the user name or password in REDIS_URL.") from None
    except (*REDIS_TROUBLE, TypeError) as error:
        cause = " ".join(str(error).split())
        raise UnfitRedis(f"Redis cannot be reached at REDIS_URL: {cause}") from None
    if any(report.get("cluster_enabled") for report in reports) and "+cluster:" not in url:
        raise UnfitRedis("This Redis is a Cluster node: start REDIS_URL with redis+cluster://.")
    return sorted({warning for report in reports for warning in judge(report)})


def judge(report: dict[str, Any]) -> list[str]:
    """`report` is what the INFO command told."""
    warnings = []
    version, policy = report.get("redis_version"), report.get("maxmemory_policy")
    if version is None:
        warnings.append(f"Redis will not tell its version. It must be {OLDEST_VERSION} or later.")
    elif int(str(version).split(".")[0]) < OLDEST_VERSION:
        raise UnfitRedis(f"Redis {version} is too old: it must be {OLDEST_VERSION} or later.")
    if policy is None:
        warnings.append("Redis will not tell its maxmemory-policy. It must be noeviction.")
    elif policy != "noeviction":
        raise UnfitRedis(
            f"Redis has maxmemory-policy {policy}, which can drop part of a game: "
            "set it to noeviction."
        )
    if report.get("role") == "slave":
        raise UnfitRedis("This Redis is a replica: point REDIS_URL at the primary.")
    if report.get("aof_enabled") == 0:
        warnings.append("Redis has appendonly off, so a restart of it loses the latest moves.")
    return warnings


def _report(node: Redis) -> dict[str, Any]:
    node.ping()
    try:
        return dict(node.info())
    except ResponseError:  # A managed Redis may have INFO renamed or forbidden.
        return {}
