import re

import pytest

from service.redis_io.preflight import NEEDED_COMMANDS, Demands, UnfitRedis, check_info
from tests.support.processes import ROOT

FIT = {"redis_version": "7.0.0", "maxmemory_policy": "noeviction", "aof_enabled": "1"}


@pytest.mark.parametrize("version", ["7.0.0", "10.1.0"])
def test_a_durable_redis_from_7_on_passes(version):
    assert check_info(FIT | {"redis_version": version}, Demands()) is None


@pytest.mark.parametrize(
    ("told", "cause"),
    [
        ({"redis_version": "6.2.14"}, "too old"),
        ({"role": "slave", "master_link_status": "up"}, "replica"),
        ({"maxmemory_policy": "volatile-lru"}, "noeviction"),
    ],
)
def test_an_unfit_redis_is_refused_even_if_loss_is_allowed(told, cause):
    with pytest.raises(UnfitRedis, match=cause):
        check_info(FIT | told, Demands(allows_loss=True))


def test_start_up_asks_about_every_command_that_the_scripts_run():
    paths = (ROOT / "service/store/lua").glob("*.lua")
    sources = "".join(path.read_text() for path in paths if path.stem != "undump")
    run = set(re.findall(r"redis\.call\('(\w+)'", sources))
    assert {"HSET"} < run <= {command.split()[0] for command in NEEDED_COMMANDS}


def test_each_of_those_has_the_number_of_arguments_that_redis_wants(redis):
    known = redis.client.command()
    for name, *arguments in map(str.split, NEEDED_COMMANDS):
        arity, count = known[name.lower()]["arity"], 1 + len(arguments)
        assert count == arity or 0 < -arity <= count
