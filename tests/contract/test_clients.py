import importlib
import shutil
import sys

from tests.support.client import new_key
from tests.support.processes import BIN, ROOT, run


def test_the_example_plays_a_game_to_seven_points(server):
    last_line = run(sys.executable, ROOT / "examples/play_a_game.py", server.url).splitlines()[-1]
    winner = last_line.split()[0]
    assert f"'{winner}': 7" in last_line


def test_the_generated_python_client_plays_a_round(server, tmp_path, monkeypatch):
    run(
        *(BIN / "openapi-python-client", "generate", "--path", ROOT / "openapi.yaml"),
        *("--meta", "none", "--output-path", tmp_path / "generated", "--fail-on-warning"),
    )
    assert list(tmp_path.glob("generated/models/*_type_*")) == [], "A type has no name."
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    generated, models, create_game, deal, play = (
        importlib.import_module(f"generated{name}")
        for name in (
            "",
            ".models",
            ".api.games.create_game",
            ".api.rounds.deal",
            ".api.rounds.play",
        )
    )

    bot = models.NewPlayer(kind=models.Kind.BOT)
    options = models.NewGame(
        ruleset=models.RulesetName.RISTIKONTRA,
        players=models.NewPlayers(north=bot, east=bot, west=bot),
    )
    with generated.Client(server.url) as anybody:
        created = create_game.sync(client=anybody, body=options, idempotency_key=new_key())
    with generated.AuthenticatedClient(server.url, created.tokens.south) as south:
        outcome = deal.sync(created.game.id, client=south)
        refused = play.sync(created.game.id, client=south, body=models.PlayRequest(move="?"))
        for _ in range(13):
            move = models.PlayRequest(move=outcome.game.you.legal_moves[0])
            outcome = play.sync(created.game.id, client=south, body=move)

    assert refused.errors[0].pointer == "#/move"
    assert isinstance(outcome.events[-1], models.RoundFinished)
    assert outcome.events[-1].result == outcome.game.round_.result


def test_the_typescript_example_type_checks_and_follows_the_stream(server, tmp_path):
    example, original = tmp_path / "examples/typescript", ROOT / "examples/typescript"
    shutil.copytree(original, example, ignore=shutil.ignore_patterns("node_modules", "dist"))
    (example / "node_modules").symlink_to(original / "node_modules")
    shutil.copy(ROOT / "openapi.yaml", tmp_path)

    assert "warn" not in run("npm", "run", "--silent", "build", cwd=example).lower()
    output = run("npm", "start", "--silent", "--", server.url, cwd=example)
    assert sum(int(line.split()[2]) for line in output.splitlines()[:13]) == 120
