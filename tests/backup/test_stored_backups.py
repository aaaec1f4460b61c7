"""Backups of each format. The fixtures stand for users' data: never make them again."""

import json
from pathlib import Path

import pytest

from service.backup.format import FORMAT
from tests.support.backups import shell
from tests.support.client import Game
from tests.support.processes import RedisServer
from tests.support.stored import assert_opens_whole


@pytest.fixture
def redis(own):
    return own(RedisServer())


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_a_stored_backup_restores_whole_from_a_file_or_a_pipe(redis, api_with, format):
    api, folder = api_with(), Path(__file__).with_name(f"format_{format}")
    playing, packed = json.loads((folder / "games.json").read_text())

    def sh(script):
        return shell(script, folder, REDIS_URL=redis.url)

    assert sh("ristiklappi restore empty.backup") == (0, "Games copied: 0\n")
    for restore in ("ristiklappi restore games.backup", "cat games.backup | ristiklappi restore -"):
        redis.client.flushall()
        assert sh(restore) == (0, "Games copied: 2\n")
        assert_opens_whole(playing, api)
        assert_opens_whole(packed, api)
    Game.existing(api, playing["id"], playing["tokens"]).finish_round()
