"""Holds today's document to each release's, with Redocly's diff."""

import copy
import json
import subprocess

import pytest
import yaml

from tests.support.contract import SPEC
from tests.support.processes import ROOT
from tests.support.release import COMMITS, PREVIOUS, is_in_history
from tests.tools.programs import tool

# CHANGELOG.md gives the upgrade step for each of these.
ALLOWED_BREAKS = ["#/paths/~1metrics"]


def with_escaped_patterns(value):
    """The tool cannot see that a suit's symbol and its escape make the same pattern."""
    if isinstance(value, dict) and isinstance(pattern := value.get("pattern"), str):
        return value | {"pattern": pattern.encode("ascii", "backslashreplace").decode()}
    if isinstance(value, dict):
        return {key: with_escaped_patterns(each) for key, each in value.items()}
    return list(map(with_escaped_patterns, value)) if isinstance(value, list) else value


@pytest.fixture
def breaks(tmp_path):
    """Returns the breaking changes from a release's document to the one given."""

    def compare(version, document):
        if not is_in_history(version):
            pytest.skip(f"This copy has no git history with release {version} in it.")
        text = subprocess.check_output(
            ["git", "-C", ROOT, "show", f"{COMMITS[version]}:openapi.yaml"]
        )
        released = with_escaped_patterns(yaml.load(text, yaml.CSafeLoader))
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
    assert breaks(version, SPEC) == ALLOWED_BREAKS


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
