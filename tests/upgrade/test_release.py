"""Each release beside today's code, on one Redis, and programs written for it."""

import json
import shutil
import sys
import time
from itertools import cycle
from pathlib import Path

import pytest
import yaml

from service.engine import PACK
from service.jobs.packing import pack
from service.referee.referee import Referee
from service.settings import Settings
from service.store.link import Link
from tests.support.client import Game, new_key, ok, refusal, until
from tests.support.contract import SPEC, only_known_fields, resolved
from tests.support.processes import ROOT, run
from tests.support.refusals import every_refusal
from tests.support.release import COMMITS


@pytest.fixture(params=["old to new", "new to old"])
def first_and_second(request, old_api, api):
    return (old_api, api) if request.param == "old to new" else (api, old_api)


def assert_alike(one, other):
    """Alike in every field that the older of the two answers has."""
    old, new = sorted((one, other), key=lambda answer: len(json.dumps(answer)))
    assert only_known_fields(new, old) == old


@pytest.mark.parametrize("ruleset", ["ristikontra", "ristiklappi_strict"])
def test_both_play_one_game_in_turn(api, old_api, ruleset):
    players, rules = {"east": {"kind": "bot"}}, {"target": 2}
    game = Game.dealt(api, ruleset=ruleset, players=players, rules=rules, auto_deal=True)
    for _, server in zip(range(3000), cycle((old_api, api))):
        if game.on(server).move()["game"]["winner"]:
            break
    assert game.view()["phase"] == "finished"
    for path in ("", "/events", "/awards", "/record", "/rounds/1", "/legal-moves"):
        assert_alike(ok(game.get(path, "south")), ok(game.on(old_api).get(path, "south")))


def test_pushes_cross(first_and_second):
    writing, reading = first_and_second
    game = Game.dealt(writing)
    with game.on(reading).stream("north") as events:
        until(events, 3)
        for _ in range(2):  # Twice, as the read that comes every 15 s could explain one.
            version, start = game.move()["game"]["version"], time.monotonic()
            assert until(events, version)[-1]["seq"] == version
            assert time.monotonic() - start < 6


def test_a_keyed_retry_of_each_kind_of_write_crosses(first_and_second):
    first, second = first_and_second

    def sent_to_both(send):
        key = new_key()
        answer, again = ok(send(first, key)), send(second, key)
        assert again.headers["Idempotent-Replayed"] == "true"
        assert_alike(answer, ok(again))
        return answer

    players = {"north": {"name": "Ö"}, "east": {"kind": "invite"}, "west": {"kind": "bot"}}
    options = {"ruleset": "ristikontra", "rules": {"payouts": {"lappi": 3}}, "turn_seconds": 600}
    for body in ({}, {"players": players, "first_dealer": "west", "auto_deal": True, **options}):
        created = sent_to_both(
            lambda api, key, body=body: api.post(
                "/v1/games", json=body, headers={"Idempotency-Key": key}
            )
        )
    game = Game.existing(first, created["game"]["id"], created["tokens"])
    invite = created["invites"]["east"]
    sent_to_both(lambda api, key: game.on(api).claim("east", invite, key, name="Itä"))
    sent_to_both(lambda api, key: game.on(api).deal(key=key, deck=PACK))
    sent_to_both(lambda api, key: game.on(api).play("north", "AS", key, expected_version=4))
    for kind in ("bot", "invite", "token"):
        sent_to_both(lambda api, key, kind=kind: game.on(api).hand_over("south", kind, key=key))
    sent_to_both(lambda api, key: game.on(api).resign("host", key, team="east_west"))
    sent_to_both(lambda api, key: game.on(api).rematch(key=key))


def test_it_refuses_only_the_games_that_it_would_misread(api, old_api, release, redis):
    hard = {"north": {"kind": "bot", "level": "hard"}}
    games = [Game(api, seed="x"), Game(api, seats_may=[]), Game(api, players=hard), Game(api)]
    ok(games[-1].resign())
    pack(Referee(Settings(), Link(redis.url)).games, games[-1].id)
    expected = (503, "newer_format") if release.version == "1.0" else (200, None)
    assert {refusal(game.on(old_api).get("/events")) for game in games} == {expected}


def test_it_refuses_a_game_with_a_starting_score_or_unaided_and_shares_one_from_a_position(
    api, old_api
):
    for options in ({"game_points": {"east_west": 1}}, {"unaided": True}):
        assert refusal(Game(api, **options).on(old_api).get("/events")) == (503, "newer_format")
    game = Game(api, game_points={"east_west": 0}, unaided=False)
    ok(game.deal(hands={"north": ["AS"]}, moves=["AS"]))
    seen = game.view()["version"]
    game.on(old_api).move()
    seat, move = game.next_move()
    assert refusal(game.play(seat, move, expected_version=seen)) == (409, "stale_version")
    ok(game.resign())
    assert_alike(game.log(), game.on(old_api).log())
    assert [event["holder"] for event in game.log() if "card" in event] == ["north", None]


def test_refusals_are_worded_as_they_were(api, old_api):
    for old, new in zip(every_refusal(old_api), every_refusal(api), strict=True):
        if old.is_success:
            assert new.json()["refused"] == old.json()["refused"]
        else:
            assert only_known_fields(new.json(), old.json()) == old.json()


@pytest.mark.parametrize("minority_wins", [True, False])
def test_results_are_worded_as_they_were(api, old_api, minority_wins):
    rules = {"minority_wins": minority_wins, "sweep_bonus": 2, "payouts": {"lappi": 3}}
    piles = ["", "J", "Q", "QK", "AAAAKQQQQ", "AAAATTTTQ"]
    for ours in [{"cards": [], "trick_count": 0}] + [
        {"cards": list(cards), "trick_count": 5, "dirty": dirty and "Q" in cards}
        for cards in piles
        for dirty in (False, True)
    ]:
        for theirs in ({}, {"dirty": True}):
            body = {"rules": rules, "teams": {"north_south": ours, "east_west": theirs}}
            assert_alike(
                *(each.post("/v1/rulings/award", json=body).json() for each in (api, old_api))
            )


@pytest.mark.timeout(900)
def test_their_example_clients_play_a_game_against_todays_server(installed, server):
    examples = [installed(version).source / "examples/play_a_game.py" for version in COMMITS]
    for program in {each.read_text() for each in examples}:
        assert "win the game" in run(sys.executable, "-c", program, server.url)


# One of those tests lists every ruleset. It goes on holding those that were released.
_HIDE_LATER_RULESETS = """
from service.engine.rules import RULESETS
import service
assert service.__file__.startswith({root!r})
if {version!r} == "1.0":
    del RULESETS["ristiklappi_strict"]
"""


@pytest.mark.timeout(900)
def test_its_engine_tests_pass_against_todays_engine(release, tmp_path):
    shutil.copytree(release.source / "tests", tmp_path / "tests")
    shutil.copy(release.source / "pyproject.toml", tmp_path)
    shutil.copy(release.source / "openapi.yaml", tmp_path)
    conftest = _HIDE_LATER_RULESETS.format(root=str(ROOT), version=release.version)
    (tmp_path / "conftest.py").write_text(conftest)
    options = ["-q", "--disable-plugin-autoload", "-p", "timeout"]
    if release.version == "1.0":  # Release 1.1 has the same properties, with the same helpers.
        options.append("--ignore=tests/engine/test_properties.py")
    assert " passed" in run(sys.executable, "-m", "pytest", *options, "tests/engine", cwd=tmp_path)


def test_its_python_names_and_arguments_are_all_still_there(release):
    old, new = (
        json.loads(run(python, Path(__file__).with_name("python_api.py")))
        for python in (release.python, sys.executable)
    )
    assert len(old) > 200
    assert set(old) - set(new) == set()
    for name, parameters in old.items():
        if parameters:
            assert new[name][: len(parameters)] == parameters, name
            assert not any(is_required for _, is_required in new[name][len(parameters) :]), name


def lost_from(old, new, path=""):
    """What the old document says and the new one does not, but for prose and examples."""
    if "/headers/" in path and isinstance(old, dict) and "$ref" in old:
        return lost_from(resolved(old), resolved(new), path)
    if path.endswith("/pattern") and new != {}:
        old, new = (each.encode("ascii", "backslashreplace") for each in (old, new))
    if isinstance(old, dict):
        if not isinstance(new, dict):
            return [path]
        return [
            lost
            for key in old.keys() - {"description", "summary", "example", "examples"}
            for lost in lost_from(old[key], new.get(key, {}), f"{path}/{key}")
        ]
    if isinstance(old, list):
        return [f"{path}/{item}" for item in old if all(lost_from(item, each) for each in new)]
    is_wider = path.endswith("/minItems") and new != {} and new < old
    return [] if old == new or is_wider else [path]


def test_its_openapi_document_has_only_grown(release):
    old = yaml.load((release.source / "openapi.yaml").read_text(), yaml.CSafeLoader)
    del old["info"]["version"]
    assert lost_from(old, SPEC) == []
    assert lost_from(old, SPEC | {"paths": {}}) != []
