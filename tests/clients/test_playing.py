"""Generated clients, unedited, play a round against a real server."""

import shutil
from importlib.resources import files
from pathlib import Path

import pytest

from tests.support.later import LaterRelease
from tests.support.processes import clean_environment, run

HERE = Path(__file__).parent


def assert_it_plays(command, server, own):
    """Each program prints the card points, and then the type of every event that it polls."""
    today, later = (
        run(*command, url).split() for url in (server.url, own(LaterRelease(server)).url)
    )
    assert today[0] == later[0] == "120"
    assert today.count("trick_won") == later.count("trick_won") == 13
    assert today[-4:] == ["game_paused", "game_resumed", "game_finished", "rematch_created"]
    assert set(later) - set(today) >= {"seat_swapped"}


def test_go(generate, server, own):
    client = generate("go")
    shutil.copytree(HERE / "go", client / "play")
    offline = clean_environment(CGO_ENABLED="0", GOPROXY="off", GOTOOLCHAIN="local")
    run("go", "build", "-buildvcs=false", "-o", "played", "./play", cwd=client, env=offline)
    assert_it_plays([client / "played"], server, own)


def test_go_compiles_with_default_options_too(server, tmp_path):
    spec = f"{server.url}/openapi-3.0.json"
    run("openapi-generator-cli", "generate", "-i", spec, "-g", "go", cwd=tmp_path)
    run("go", "vet", ".", cwd=tmp_path, env=clean_environment(CGO_ENABLED="0", GOPROXY="off"))


def test_java(generate, server, own):
    client = generate("java")
    jackson = files("openapi_generator_cli") / "openapi-generator.jar"  # It is in there too.
    path = f"{client}/classes:{jackson}:/usr/share/java/geronimo-annotation-1.3-spec.jar"
    sources = [*client.glob("src/main/**/*.java"), HERE / "Play.java"]
    run("javac", "-proc:none", "-cp", path, "-d", client / "classes", *sources)
    assert_it_plays(["java", "-cp", path, "Play"], server, own)


@pytest.mark.parametrize(
    ("generator", "event"), [("swift6", "Event.swift"), ("csharp", "Event.cs")]
)
def test_the_rest_generate_with_no_warning(generate, generator, event):
    assert list(generate(generator).rglob(event))
