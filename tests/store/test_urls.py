import subprocess

from tests.support.client import Game, at_once, connect, ok
from tests.support.processes import RedisServer, Server, free_port


def test_a_game_and_its_stream_work_over_tls_with_a_user_and_password(own, tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate),
        ],
        check=True,
        capture_output=True,
    )
    config = f"""
        tls-port {port}
        tls-cert-file {certificate}
        tls-key-file {key}
        tls-auth-clients no
        user default off
        user referee on >p@ss/word ~ristiklappi:* &ristiklappi:* +@all -@admin
    """
    own(RedisServer(config=config))
    url = f"rediss://referee:p%40ss%2Fword@127.0.0.1:{port}/1?ssl_ca_certs={certificate}"
    game = Game.dealt(own(connect(own(Server(url)))))
    with game.stream(after=2) as events:
        next(events)
        game.move()
        assert next(events)["type"] == "card_played"


def test_more_requests_at_once_than_connections_wait_their_turn(own):
    redis = own(RedisServer())
    server = own(Server(redis.url))
    game = Game(own(connect(server)))
    readers = [game.on(own(connect(server))).get for _ in range(100)]
    redis.client.client_pause(700)
    assert {ok(response)["id"] for response in at_once(readers)} == {game.id}
