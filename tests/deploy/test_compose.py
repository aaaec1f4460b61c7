"""compose.yaml under a real Docker, started as the manual says."""

import json
from contextlib import closing
from secrets import token_hex
from types import SimpleNamespace

import pytest

from tests.deploy.leftovers import watched_node
from tests.deploy.machines import Machine, has_docker
from tests.deploy.tables import play_on, tables_in_play
from tests.support.client import THREE_BOTS, Game, connect, ok, refusal
from tests.support.installs import assert_it_referees
from tests.support.processes import eventually, free_port
from tests.support.receiver import as_back_end

pytestmark = pytest.mark.timeout(1200)

START, UPDATE = "docker compose up --build", "docker compose up --wait"


@pytest.fixture(scope="module")
def machine():
    if has_docker():
        with closing(Machine()) as machine:
            yield machine
    else:
        with watched_node() as node, node.network():
            node.sh("/scripts/start-docker")
            yield node


@pytest.fixture(scope="module")
def service(machine):
    """It has a name and a port of its own, so it meets nothing else that this Docker runs."""
    port = free_port()
    machine.edit("compose.yaml", "127.0.0.1:8000:", f"127.0.0.1:{port}:")
    (machine.folder / ".env").write_text(f"COMPOSE_PROJECT_NAME=ristiklappi-{token_hex(4)}\n")
    try:
        machine.follow(START)
        key = (machine.folder / "apps.env").read_text().strip().partition("=")[2]
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", key=key)
    finally:
        print(
            machine.sh("docker compose logs --tail 20; docker compose down --volumes --rmi local")
        )


def container(machine, name):
    return json.loads(machine.sh(f"docker inspect $(docker compose ps --quiet {name})"))[0]


def test_the_image_runs_as_its_own_user_and_within_bounds(machine, service):
    assert machine.sh("docker compose exec -T referee id -u") == "10001\n"
    referee, redis = (container(machine, name)["HostConfig"] for name in ("referee", "redis"))
    assert referee["ReadonlyRootfs"]
    assert (referee["Memory"], redis["Memory"]) == (4 * 640 * 2**20, 2 * 2**30)
    for each in (referee, redis):
        assert each["LogConfig"]["Config"] == {"max-size": "10m", "max-file": "5"}
    assert '"warning"' not in machine.sh("docker compose logs referee")


def test_the_health_check_fails_when_nothing_answers(machine, service):
    referee = container(machine, "referee")
    assert referee["State"]["Health"]["Status"] == "healthy"
    code = referee["Config"]["Healthcheck"]["Test"][-1]
    with pytest.raises(AssertionError, match="ConnectionRefusedError"):
        machine.sh("docker compose exec -T --env PORT=8001 referee python3", input=code)


def test_a_setting_from_the_shell_lets_anybody_play_a_whole_game(machine, service):
    machine.sh("RISTIKLAPPI_ANONYMOUS_GAMES=true docker compose up --wait")
    try:
        assert_it_referees(service)
    finally:
        machine.follow(UPDATE)


def test_keys_from_the_env_file_are_enforced_and_a_change_takes_effect(machine, service, own):
    club = token_hex(16)
    anybody, as_club = own(connect(service)), own(as_back_end(service, club))
    assert refusal(anybody.post("/v1/games")) == (401, "api_key_required")
    assert refusal(as_club.post("/v1/games")) == (401, "api_key_required")

    machine.sh(f"echo RISTIKLAPPI_APP_CLUB_KEYS={club} >> apps.env")
    machine.follow(UPDATE)
    game = Game(as_club)
    assert [each["id"] for each in ok(as_club.get("/v1/games"))["games"]] == [game.id]
    assert refusal(anybody.post("/v1/games")) == (401, "api_key_required")
    ok(own(as_back_end(service, service.key)).post("/v1/games"))


@pytest.mark.parametrize(
    "command",
    ["restart referee", "restart redis", "kill referee", "kill redis", "down"],
)
def test_games_in_play_survive(machine, service, command):
    def started():
        return {container(machine, name)["State"]["StartedAt"] for name in ("referee", "redis")}

    before = started()
    with tables_in_play(service, service.key):
        machine.sh(f"docker compose {command}")
        machine.follow(UPDATE)
    assert len(started() - before) == (2 if command == "down" else 1)


def test_a_container_that_ends_by_itself_comes_back(machine, service):
    with tables_in_play(service, service.key) as tables:
        for name in ("referee", "redis"):
            # The command may end with the container, and then it fails.
            machine.sh(f"docker compose exec -T {name} sh -c 'kill 1' || true")
            eventually(
                lambda name=name: container(machine, name)["RestartCount"], 60, (AssertionError,)
            )
            play_on(tables)


def test_a_backup_goes_out_and_comes_back(machine, service, own):
    game = Game.dealt(own(as_back_end(service, service.key)), players=THREE_BOTS)
    log = game.log("south")
    restore = machine.back_up("docker compose exec -T referee")
    machine.sh("docker compose down --volumes")
    machine.follow(UPDATE)
    assert refusal(game.get()) == (404, "game_not_found")
    machine.sh(restore)
    assert game.log("south") == log
    game.move()
