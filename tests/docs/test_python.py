"""The manual's page on the Python API, run as it is written."""

import doctest
import re
import sys

import pytest

from service.engine import Record, replay
from tests.support.client import Game, ok
from tests.support.processes import ROOT, run

PAGE = ROOT / "docs/python.md"
READING, ARENA = re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)


def test_the_prompts_give_what_the_page_shows():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False)
    assert failed == 0 < attempted


def test_a_record_of_the_api_gets_the_awards_of_the_api(api, capsys):
    options = {"rules": {"target": 9, "payouts": {"lappi": 3}}, "game_points": {"east_west": 2}}
    game = Game.dealt(api, ruleset="ristikontra", **options)
    while game.view()["phase"] == "playing":
        game.move()
    ok(game.resign("host", team="east_west"))
    response, awards = game.get("/record"), ok(game.get("/awards"))
    exec(READING, {"Record": Record, "replay": replay, "response": response})
    told = [round["explanation"] for round in awards["rounds"]]
    assert capsys.readouterr().out.splitlines() == [*told, "north_south"]

    [end] = replay(Record.read(response.json()).start, response.json()["rounds"])
    assert end.game_points == awards["game_points"]


@pytest.mark.parametrize("record", [{}, {"format": 2, "first_dealer": "west", "rounds": []}])
def test_what_is_no_known_record_is_refused(record):
    with pytest.raises(ValueError, match="no record of format 1"):
        Record.read(record)


def test_the_arena_tells_a_weak_bot_from_an_equal_one(tmp_path):
    def lead(script):
        (tmp_path / "arena.py").write_text(script.replace("range(100)", "range(20)"))
        return float(run(sys.executable, tmp_path / "arena.py").split()[0])

    assert lead(ARENA) < 0
    assert lead(ARENA.replace("legal_moves(table, hand)[0]", "bots.choose(table, hand)")) == 0
