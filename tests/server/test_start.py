import socket
import subprocess
from threading import Timer

import pytest

from service.server.listening import listen
from tests.support.client import Game, connect, ok
from tests.support.processes import BIN, RedisServer, Server, clean_environment, free_port
from tests.support.receiver import API_KEY, SECRET

HOOK = {
    "RISTIKLAPPI_WEBHOOK_URL": "http://127.0.0.1:1/",
    "RISTIKLAPPI_WEBHOOK_SECRETS": SECRET,
    "RISTIKLAPPI_API_KEYS": API_KEY,
}


def refusal_to_start(*flags, **variables):
    command = [BIN / "ristiklappi", "serve", "--port", "0", *map(str, flags)]
    run = subprocess.run(
        command, env=clean_environment(**variables), capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stdout) == (1, "")
    [line] = run.stderr.splitlines()
    return line


def test_it_says_where_it_listens(server, api):
    assert f"listening on {server.url}\n" in server.log
    assert ok(api.get("/healthz")) == ok(api.get("/readyz")) == {"status": "ok"}


def test_a_busy_port_is_one_line(own):
    port = own(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    assert f"port {port}: Address already in use" in refusal_to_start("--port", port)


def test_an_unreachable_redis_is_one_line_without_the_password():
    line = refusal_to_start(REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert "Redis cannot be reached" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"RISTIKLAPPI_GAME_TTL_SECONDS": "a month"}, "GAME_TTL_SECONDS must be a whole number"),
        ({"RISTIKLAPPI_WORKERS": "0"}, "from 1 to 256"),
        ({"RISTIKLAPPI_API_KEYS": " , "}, "only commas"),
        ({"RISTIKLAPPI_LOG_LEVEL": "loud"}, "info, warning or error"),
        ({"REDIS_URL": "127.0.0.1:6379"}, "REDIS_URL cannot be read"),
        ({"REDIS_URL": "redis://:pass/word@127.0.0.1"}, "percent-encoded"),
        (HOOK | {"RISTIKLAPPI_WEBHOOK_URL": "example.com/hook"}, "WEBHOOK_URL must be a URL"),
        (HOOK | {"RISTIKLAPPI_WEBHOOK_URL": "http://a:port/"}, "WEBHOOK_URL must be a URL"),
        (HOOK | {"RISTIKLAPPI_WEBHOOK_URL": ""}, "WEBHOOK_URL must be a URL"),
        (HOOK | {"RISTIKLAPPI_WEBHOOK_SECRETS": ""}, "WEBHOOK_SECRETS must be"),
        (HOOK | {"RISTIKLAPPI_WEBHOOK_SECRETS": f"{SECRET},whsec_ä"}, "WEBHOOK_SECRETS must be"),
        (HOOK | {"RISTIKLAPPI_WEBHOOK_SECRETS": "whsec_AAAA"}, "WEBHOOK_SECRETS must be"),
        (HOOK | {"RISTIKLAPPI_API_KEYS": ""}, "anybody could report a win"),
        (HOOK | {"http_proxy": "socks5://127.0.0.1:1", "no_proxy": ""}, "HTTP_PROXY must be"),
        ({"RISTIKLAPPI_REDIS_PASSWORD": "secret"}, "needs REDIS_URL"),
        ({"RISTIKLAPPI_API_KEY": API_KEY}, "The nearest is RISTIKLAPPI_API_KEYS"),
        ({"REDIS_URL": "redis://127.0.0.1:1/games"}, "REDIS_URL cannot be read"),
        ({"REDIS_URL": "redis://:1#word@127.0.0.1:1"}, "percent-encoded"),
        ({"PATH": ""}, "No redis-server"),
    ],
)
def test_a_bad_setting_is_one_line(variables, cause):
    assert cause in refusal_to_start(**variables)


def test_a_wrong_password_is_one_line(own):
    redis = own(RedisServer("--requirepass", "right"))
    assert "password" in refusal_to_start("--redis-url", redis.url.replace("//", "//:wrong@"))


def test_a_redis_that_evicts_is_refused(own):
    redis = own(RedisServer("--maxmemory-policy", "allkeys-lru"))
    assert "set it to noeviction" in refusal_to_start(REDIS_URL=redis.url)


def test_waiting_for_replicas_needs_a_redis_that_can_have_them(tmp_path):
    line = refusal_to_start("--data-dir", tmp_path, RISTIKLAPPI_WAIT_REPLICAS="1")
    assert "needs REDIS_URL" in line


def test_a_data_folder_serves_one_server(own, tmp_path):
    own(Server(data_dir=tmp_path))
    assert "Another server is using" in refusal_to_start("--data-dir", tmp_path)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("appendonly no", "add `appendonly yes`"),
        ('rename-command INFO ""\nmaxmemory-policy allkeys-lru', "let this user run INFO"),
    ],
)
def test_a_redis_that_can_lose_games_is_refused_unless_that_is_allowed(own, config, cause):
    redis = own(RedisServer(config=config))
    line = refusal_to_start(REDIS_URL=redis.url)
    assert cause in line
    assert "RISTIKLAPPI_ALLOW_LOSSY_REDIS=true" in line
    Game.dealt(own(connect(own(Server(redis.url, allow_lossy_redis="true"))))).move()


def test_a_redis_that_would_skip_the_games_at_a_restart_is_refused(own):
    redis = own(RedisServer(config="user default off\nuser referee on >secret ~* &* +@all"))
    line = refusal_to_start(REDIS_URL=redis.url.replace("//", "//referee:secret@"))
    assert "user `default` may not write" in line


def test_an_empty_flag_does_not_fall_back_to_another_redis():
    assert "--redis-url is empty" in refusal_to_start("--redis-url", "")


def test_a_star_listens_on_both_kinds_of_address():
    with listen("*", 0) as listener:
        port = listener.getsockname()[1]
        for host in ("127.0.0.1", "::1")[: 1 + socket.has_dualstack_ipv6()]:
            with socket.create_connection((host, port), timeout=20) as line:
                assert line.getpeername()[0] == host


@pytest.mark.parametrize(
    ("rights", "missing"),
    [
        ("~* +@all", "run SPUBLISH, SSUBSCRIBE."),
        ("~* &* +@all -pexpireat -time", "run PEXPIREAT, TIME."),
        ("~other:* &* +@all", "HGET, HGETALL, HMGET, HSET"),
        ("~* &* +@all -@scripting", "evalsha"),
    ],
)
def test_a_user_who_lacks_a_right_is_told_which(own, rights, missing):
    redis = own(RedisServer(config=f"user referee on >secret {rights}"))
    assert missing in refusal_to_start(REDIS_URL=redis.url.replace("//", "//referee:secret@"))


def test_a_command_that_has_been_renamed_is_named(own):
    redis = own(RedisServer(config='rename-command RPUSH ""'))
    assert "run RPUSH." in refusal_to_start(REDIS_URL=redis.url)


def test_it_can_be_told_to_wait_for_redis(own):
    redis = own(RedisServer())
    redis.kill()
    Timer(3, redis.start).start()
    server = own(Server(redis.url, redis_wait_seconds=100))
    Game.dealt(own(connect(server))).move()


def test_the_wait_for_redis_ends_at_its_limit_or_at_sigterm():
    command = [BIN / "ristiklappi", "serve", "--port", "0"]
    for seconds, status in (("1", 1), ("1000", 0)):
        url = f"redis://127.0.0.1:{free_port()}"
        variables = clean_environment(REDIS_URL=url, RISTIKLAPPI_REDIS_WAIT_SECONDS=seconds)
        with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE) as waiting:
            assert b"Waiting for it" in waiting.stderr.readline()
            if status == 0:
                waiting.terminate()
            assert waiting.wait(30) == status
