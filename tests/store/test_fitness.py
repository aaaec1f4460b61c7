import pytest

from service.store.fitness import UnfitRedis, judge

FIT = {"redis_version": "7.0.0", "maxmemory_policy": "noeviction", "aof_enabled": 1}


def test_a_durable_redis_7_gets_no_warning():
    assert judge(FIT) == judge(FIT | {"redis_version": "10.1.0"}) == []


@pytest.mark.parametrize(
    ("told", "cause"), [({"redis_version": "6.2.14"}, "too old"), ({"role": "slave"}, "replica")]
)
def test_an_unfit_redis_is_refused(told, cause):
    with pytest.raises(UnfitRedis, match=cause):
        judge(FIT | told)


def test_a_redis_without_an_append_only_file_gets_a_warning():
    [warning] = judge(FIT | {"aof_enabled": 0})
    assert "appendonly" in warning
