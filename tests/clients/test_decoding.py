"""Generated models decode every answer of a real game, and encode it again with nothing lost."""

import json
import re
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from tests.support.apps import App
from tests.support.client import THREE_BOTS, Game, ok, types
from tests.support.contract import EVENT_TYPES, OPERATIONS, SPEC_3_0, operation_of
from tests.support.forking import ForkedServer
from tests.support.later import from_a_later_release
from tests.support.processes import run
from tests.support.rounds import stack

HERE = Path(__file__).parent
GSON = "/usr/share/java/gson.jar"


def type_of(response):
    method, path = operation_of(response.request)
    content = SPEC_3_0["paths"][path][method.lower()]["responses"][str(response.status_code)][
        "content"
    ]
    return next(iter(content.values()))["schema"]["$ref"].rpartition("/")[2]


def play_a_game(api):
    deck, moves = stack("2KKK *K")  # A barred card is turned up.
    game = Game(
        api,
        players={"west": {"kind": "invite", "ref": "user 4"}},
        rules={"target": 1},
        turn_seconds=600,
        bank_seconds=60,
    )
    game.tokens["west"] = ok(game.claim("west", name="Väinö"))["token"]
    ok(game.deal(deck=deck))
    for move in moves:
        view = game.view()
        ok(game.play(view["round"]["turn"], move, expected_version=view["version"]))
    for path in ("/legal-moves", "/hint"):
        ok(game.get(path, game.view()["round"]["turn"]))
    game.play("host", "junk")
    for seat in THREE_BOTS:
        ok(game.hand_over(seat, "bot"))
    ok(game.pause())
    ok(game.resume())
    game.tokens["south"] = ok(game.replace_token("south"))["token"]
    ok(game.end("time", after_round=True))
    game.finish()
    ok(game.rematch())
    ok(api.post("/v1/rulings/record", json=ok(game.get("/record"))))
    for (method, path), operation in OPERATIONS.items():
        if "/rulings/" in path:
            api.post(path, json=operation["requestBody"]["content"]["application/json"]["example"])
        elif method == "GET" and not path.endswith(("/stream", "/docs")):
            api.get(path.format(id=game.id, number=1), headers=game.headers("south"))
    assert set(types(game.log("south"))) == set(EVENT_TYPES)


@pytest.fixture(scope="module")
def answers(redis):
    """Each with the name of its type."""
    responses = []
    app = App()
    with closing(ForkedServer(redis.url, **app.settings)) as server, app.on(server) as api:
        api.event_hooks["response"].append(responses.append)
        play_a_game(api)
    return [(type_of(each), each.json()) for each in responses]


def substance(value):
    """Languages differ on how they write a time, and on null against empty."""
    if isinstance(value, dict):
        kept = {name: substance(each) for name, each in value.items()}
        return {name: each for name, each in kept.items() if each not in (None, [], {})}
    if isinstance(value, list):
        return list(map(substance, value))
    is_time = isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\dT", value)
    return datetime.fromisoformat(value) if is_time else value


def assert_it_decodes(command, answers):
    def again(typed):
        lines = "".join(f"{name}\t{json.dumps(answer)}\n" for name, answer in typed)
        return [json.loads(line) for line in run(*command, input=lines).splitlines()]

    assert substance(again(answers)) == substance([answer for _, answer in answers])
    later = json.dumps(again((name, from_a_later_release(answer)) for name, answer in answers))
    assert all(word in later for word in ("seat_swapped", "alien", "wind", "rout"))


def test_kotlin(generate, answers):
    client = generate("kotlin") / "src/main"
    models = [
        *client.rglob("models/*.kt"),
        *client.rglob("*Adapter.kt"),
        *client.rglob("Serializer.kt"),
    ]
    run("kotlinc", "-nowarn", "-cp", GSON, "-d", client / "classes", *models, HERE / "Decode.kt")
    assert_it_decodes(["kotlin", "-cp", f"{GSON}:{client}/classes", "DecodeKt"], answers)


def test_dart(generate, answers):
    """Its library's root imports packages, so the models are given another root."""
    library = generate("dart") / "lib"
    parts = [f"part 'model/{path.name}';" for path in library.glob("model/*.dart")]
    names = sorted({name for name, _ in answers})
    root = (HERE / "decode.dart").read_text().replace("// PARTS", "\n".join(parts))
    decoders = ", ".join(f"'{name}': {name}.fromJson" for name in names)
    (library / "api.dart").write_text(root.replace("/* DECODERS */", decoders))
    assert_it_decodes(["dart", "run", "--enable-asserts", library / "api.dart"], answers)
    assert "this.cards,\n" in (library / "model/pile.dart").read_text(), (
        "It must not default to []."
    )
