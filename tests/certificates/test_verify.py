"""`ristiklappi verify`, on certificates that hold and on those that do not."""

import json
import subprocess
import textwrap
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import closing
from copy import deepcopy

import jwt
import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.certificates.verify import BadCertificate, checked_payload
from service.engine import MAX_ROUNDS, award_round
from service.settings.keys import keys_in
from tests.support.certificates import JWKS, certificate_of, new_pems
from tests.support.client import SEATS, THREE_BOTS, Game, connect, ok
from tests.support.forking import ForkedServer
from tests.support.processes import BIN, clean_environment
from tests.support.rounds import DEFAULT, random_round

PRIVATE, PUBLIC = new_pems()
KEYS = keys_in(PUBLIC)
HEADER = {"kid": KEYS[0].thumbprint()}


@pytest.fixture(scope="module")
def api(redis):
    with closing(ForkedServer(redis.url, signing_keys=PRIVATE)) as server, connect(server) as api:
        yield api


@pytest.fixture(scope="module")
def certificate(api):
    players = THREE_BOTS | {"south": {"name": "Åsa 😀"}}
    game = Game.dealt(api, players=players, seed="verify", game_points={"east_west": 2})
    game.finish_round()
    ok(game.end("forfeit", winner="north_south"))
    return certificate_of(game, "south")


def payload_in(certificate):
    return json.loads(urlsafe_b64decode(certificate.split(".")[1] + "=="))


def encoded(value):
    return urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")


def failure_of(text, keys=KEYS):
    with pytest.raises(BadCertificate) as raised:
        checked_payload(text, keys)
    return str(raised.value)


def paths_in(value):
    """Yields the path to each value that has no parts."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        inner = paths_in(part) if isinstance(part, dict | list) and part else [()]
        yield from ((key, *path) for path in inner)


def changed(payload, path, value):
    payload = part = deepcopy(payload)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return payload


@pytest.fixture
def command(api, tmp_path):
    (tmp_path / "keys.json").write_bytes(api.get(JWKS).content)

    def run(content, *arguments, **variables):
        (tmp_path / "file").write_bytes(content)
        words = [BIN / "ristiklappi", "verify", *(arguments or ("file", "--keys", "keys.json"))]
        options = {"cwd": tmp_path, "env": clean_environment(**variables), "input": content}
        done = subprocess.run(words, capture_output=True, timeout=100, **options)
        return done.returncode, (done.stdout + done.stderr).decode(errors="replace")

    return run


def test_the_command_prints_the_result(command, certificate):
    status, output = command(certificate.encode())
    assert status == 0
    for fact in ("all hold", "issued to   south", "forfeit, won by North and South", "'Åsa 😀'"):
        assert fact in output
    assert "1, dealt: seeded" in output
    answer = json.dumps({"certificate": certificate}, indent=2).encode("utf-16")
    assert command(answer, "-", "--keys", "keys.json") == (0, output)
    assert "\\U0001f600" in command(certificate.encode(), PYTHONIOENCODING="latin-1")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("missing", "--keys", "keys.json"), "missing cannot be read: No such file"),
        (("keys.json", "--keys", "file"), "file must hold keys"),
        (("keys.json", "--keys", "keys.json"), "is no certificate"),
    ],
)
def test_the_command_fails_with_one_line(command, certificate, arguments, cause):
    status, output = command(certificate.encode(), *arguments)
    assert (status, cause in output, output.count("\n")) == (1, True, 1)


def test_it_is_read_as_people_save_it(certificate):
    wrapped = "\r\n".join(textwrap.wrap(certificate, 76, break_on_hyphens=False))
    for text in (f"{certificate}\n", json.dumps(certificate), wrapped):
        assert checked_payload(text, KEYS) == payload_in(certificate)


@given(data=st.data(), value=st.none() | st.booleans() | st.integers() | st.sampled_from(SEATS))
def test_a_change_to_any_one_field_is_found(certificate, data, value):
    header, _, signature = certificate.split(".")
    payload = payload_in(certificate)
    name = data.draw(st.sampled_from(list(payload)))
    path = data.draw(st.sampled_from([path for path in paths_in(payload) if path[0] == name]))
    forged = changed(payload, path, value)
    if json.dumps(forged) != json.dumps(payload):
        text = json.dumps(forged, separators=(",", ":"), ensure_ascii=False)
        content = urlsafe_b64encode(text.encode()).decode().rstrip("=")
        assert "signature does not hold" in failure_of(f"{header}.{content}.{signature}")


@given(data=st.data(), is_an_answer=st.booleans())
def test_a_file_that_is_cut_off_anywhere_fails(certificate, data, is_an_answer):
    text = json.dumps({"certificate": certificate}) if is_an_answer else certificate
    length = data.draw(st.integers(0, len(text) - 1) | st.integers(len(text) - 90, len(text) - 1))
    assert "cut short" in failure_of(text[:length])


def test_only_es256_by_one_of_the_keys_will_do(certificate):
    payload, (other, others_public) = payload_in(certificate), new_pems()
    unsigned = f"{encoded(HEADER | {'alg': 'none'})}.{encoded(payload)}."
    assert failure_of(unsigned) == "It is not signed with ES256, but 'none'."
    assert "but 'HS256'" in failure_of(jwt.encode(payload, "x" * 32, "HS256", HEADER))
    assert "another service" in failure_of(certificate, keys_in(others_public))
    assert "signature does not hold" in failure_of(jwt.encode(payload, other, "ES256", HEADER))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("record", "rounds", 0, "salt"), "other", "do not give its seal"),
        (("record", "first_dealer"), "north", "does not give the result"),
        (("record", "rounds", 0, "moves"), [], "stops after 0 moves"),
        (("record", "ending"), "played", "do not lead to its `ending`"),
        (("game_points", "east_west"), 6, "does not give the result"),
        (("record",), None, "no game's certificate"),
    ],
)
def test_even_a_signed_record_must_replay(certificate, path, value, cause):
    forged = changed(payload_in(certificate), path, value)
    assert cause in failure_of(jwt.encode(forged, PRIVATE, "ES256", HEADER))


@pytest.mark.slow
def test_the_longest_game_is_certified_and_verified(api):
    rounds = (random_round({}, seed)[-1] for seed in range(1000))
    round = next(each for each in rounds if not award_round(DEFAULT, each.table.teams).winner)
    game = Game(api)
    for _ in range(MAX_ROUNDS):
        ok(game.deal(deck=round.deck, moves=round.moves))
    ok(game.end("void"))
    assert len(checked_payload(certificate_of(game), KEYS)["moves_by"]) == MAX_ROUNDS
