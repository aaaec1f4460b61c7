"""Holds today's document to each release's, with Redocly's diff."""

import copy
import json
import subprocess

import pytest
import yaml

from tests.support.contract import DOCUMENT, SPEC
from tests.support.processes import ROOT
from tests.support.release import COMMITS, PREVIOUS, is_in_history
from tests.tools.programs import tool

# The tool reports a change to the events once, at the first operation that has them.
EVENTS = (
    "#/paths/~1v1~1games~1{id}~1resignation/post/responses/200/content/application~1json"
    "/schema/properties/events/items"
)
# CHANGELOG.md gives the upgrade step for each break.
NEW_BREAKS = [
    # It is null in the answer that replaces an unclaimed invite, which used to be refused.
    "#/paths/~1v1~1games~1{id}~1tokens~1{role}/put/responses/200/content/application~1json"
    "/schema/properties/token",
]
EARLIER_BREAKS = [
    "#/paths/~1metrics",
    f"{EVENTS}/discriminator/mapping/game_finished/properties/winner",  # It may be null.
    # These are `game_paused`, `game_resumed` and `last_round_called`. Clients were always told to
    # ignore an unknown type.
    *(f"{EVENTS}/oneOf/{place}" for place in (10, 11, 12)),
    "#/paths/~1v1~1games~1{id}~1stream/get/parameters/2",  # Last-Event-ID is text, not a number.
]


def with_escaped_patterns(value):
    """The tool cannot see that a suit's symbol and its escape make the same pattern."""
    if isinstance(value, dict) and isinstance(pattern := value.get("pattern"), str):
        return value | {"pattern": pattern.encode("ascii", "backslashreplace").decode()}
    if isinstance(value, dict):
        return {key: with_escaped_patterns(each) for key, each in value.items()}
    return list(map(with_escaped_patterns, value)) if isinstance(value, list) else value


def with_only_parameters_of(released, document):
    """Leaves out new optional parameters, as the tool takes one for an old one that was renamed."""
    document = copy.deepcopy(document)
    for path in released["paths"].keys() & document["paths"].keys():
        for method in released["paths"][path].keys() & document["paths"][path].keys() - {
            "parameters"
        }:
            known = {each["name"] for each in released["paths"][path][method]["parameters"]}
            parameters = document["paths"][path][method]["parameters"]
            parameters[:] = [
                each for each in parameters if each["name"] in known or each["required"]
            ]
    return document


@pytest.fixture
def breaks(tmp_path):
    """Returns the breaking changes from a release's document to the one given."""

    def compare(version, document):
        if not is_in_history(COMMITS[version]):
            pytest.skip(f"This copy has no git history with release {version} in it.")
        text = subprocess.check_output(
            ["git", "-C", ROOT, "show", f"{COMMITS[version]}:openapi.yaml"]
        )
        released = with_escaped_patterns(yaml.load(text, yaml.CSafeLoader))
        document = with_only_parameters_of(released, document)
        for name, content in (("old.json", released), ("new.json", document)):
            (tmp_path / name).write_text(json.dumps(content))
        options = ("--format", "json", "--output", "report.json")
        done = tool("redocly", "diff", "old.json", "new.json", *options, folder=tmp_path)
        changes = json.loads((tmp_path / "report.json").read_text())["changes"]
        found = [each["path"] for each in changes if each["impact"] == "major"]
        assert done.returncode == bool(found)
        return found

    return compare


@pytest.mark.parametrize("version", COMMITS)
def test_nothing_that_a_release_offered_is_broken_but_what_the_changelog_names(breaks, version):
    assert set(breaks(version, DOCUMENT)) <= {*NEW_BREAKS, *EARLIER_BREAKS}


@pytest.mark.parametrize(("version", "allowed"), [(PREVIOUS, NEW_BREAKS), ("1.2", EARLIER_BREAKS)])
def test_no_break_is_allowed_that_has_not_been_made(breaks, version, allowed):
    assert set(breaks(version, DOCUMENT)) == set(allowed)


def remove_a_field(schemas):
    del schemas["Game"]["properties"]["next_dealer"]
    schemas["Game"]["required"].remove("next_dealer")


def require_a_new_field(schemas):
    schemas["PlayRequest"]["properties"]["nonce"] = {"type": "string"}
    schemas["PlayRequest"]["required"].append("nonce")


def narrow_a_type(schemas):
    schemas["NewGame"]["properties"]["auto_deal"]["type"] = "boolean"


def narrow_a_range(schemas):
    schemas["NewGame"]["properties"]["turn_seconds"]["maximum"] = 60


@pytest.mark.parametrize(
    ("change", "place"),
    [
        (remove_a_field, "next_dealer"),
        (require_a_new_field, "plays"),
        (narrow_a_type, "auto_deal"),
        (narrow_a_range, "turn_seconds"),
    ],
)
def test_the_guard_fails_on_a_breaking_change(breaks, change, place):
    document = copy.deepcopy(SPEC)
    change(document["components"]["schemas"])
    assert [path for path in breaks(PREVIOUS, document) if place in path]
