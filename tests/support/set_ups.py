"""Starts each kind of Redis that the manual names, and returns its URL."""

from tests.support.manual import add_the_manuals_user
from tests.support.processes import RedisServer
from tests.support.topologies import NO_DELAY, cluster_url, new_cluster, sentinel_url, sentinels_of


def embedded(own):
    return ""


def password(own):
    return own(RedisServer("--requirepass", "secret")).url.replace("//", "//:secret@")


def acl_user(own):
    redis = own(RedisServer())
    return redis.url.replace("//", f"//{add_the_manuals_user(redis)}") + "/2"


def sentinel(own):
    return sentinel_url(sentinels_of(own(RedisServer(*NO_DELAY)), own))


def cluster(own):
    nodes = new_cluster(own)
    [user] = set(map(add_the_manuals_user, nodes))
    return cluster_url(nodes).replace("//", f"//{user}")


SET_UPS = [embedded, password, acl_user, sentinel, cluster]
