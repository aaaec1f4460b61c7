"""Which key signs, and which keys are served."""

import json
from functools import partial

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import PrivateFormat
from joserfc.jwk import ECKey

from service.settings import BadSetting, read_settings
from tests.support.certificates import JWKS, certificate_of, new_pems, verified
from tests.support.client import Game, at_once, connect, ok
from tests.support.forking import ForkedServer
from tests.support.processes import RedisServer

PRIVATE, PUBLIC = new_pems()
OTHER, OTHERS_PUBLIC = new_pems(layout=PrivateFormat.TraditionalOpenSSL)
PARAMETERS = "-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----\n"


@pytest.fixture
def redis(own):
    return own(RedisServer())


def finished(api):
    game = Game(api)
    ok(game.resign())
    return game


def kids_of(api):
    return [key["kid"] for key in ok(api.get(JWKS))["keys"]]


def test_servers_that_start_at_once_agree_on_one_key_which_no_answer_or_log_has(redis, own):
    servers = [own(ForkedServer(redis.url, workers=2)) for _ in range(2)]
    apis = [own(connect(server)) for server in servers]
    game = finished(apis[0])
    certificates = at_once([partial(certificate_of, game.on(api)) for api in apis * 6])
    assert len(kids_of(apis[1])) == 1
    assert {verified(each, apis[1])["game_id"] for each in certificates} == {game.id}
    secret = json.loads(redis.client.hget("ristiklappi:signing-keys", "private"))["d"]
    assert secret not in "".join([apis[0].get(JWKS).text, *(server.log for server in servers)])


def test_a_server_does_not_sign_with_a_key_that_redis_has_lost(api_with, redis):
    api = api_with()
    lost = certificate_of(finished(api))
    redis.client.flushall()
    assert verified(certificate_of(finished(api)), api)
    with pytest.raises(KeyError):
        verified(lost, api)


def test_a_certificate_outlives_a_change_of_key_until_its_key_is_withdrawn(api_with, redis):
    plain = api_with()
    game = finished(plain)
    first = certificate_of(game)
    changed = api_with(signing_keys=PRIVATE + plain.get(JWKS).text)
    second = certificate_of(game.on(changed))
    assert kids_of(changed)[1:] == kids_of(plain)
    assert verified(first, changed) == verified(second, changed)

    last = api_with(signing_keys=OTHER + PUBLIC)
    assert verified(second, last) == verified(certificate_of(game.on(last)), last)
    with pytest.raises(KeyError):
        verified(first, last)
    redis.kill()
    assert len(kids_of(last)) == 2


def jwk(pem, **members):
    key = ECKey.import_key(pem)
    return key.as_dict(private=key.is_private) | members


def read(text):
    return read_settings({"RISTIKLAPPI_SIGNING_KEYS": text}, {}).signing_keys


@pytest.mark.parametrize(
    "text",
    [
        f"{PARAMETERS}{OTHER}\n{PUBLIC}",
        f"{OTHER},{PUBLIC}".replace("\n", "\r\n"),
        f'"{OTHER}{PUBLIC}"'.replace("\n", "\\n"),
        f"{OTHER}{PUBLIC}".replace("\n", " "),
        f"{OTHER}{PUBLIC}".replace("\n", ""),
        json.dumps([OTHER, PUBLIC]),
        json.dumps({"keys": [jwk(OTHER, kid="mine", key_ops=["verify"]), jwk(PUBLIC)]}, indent=2),
        f"\ufeff{json.dumps(jwk(OTHER))}, {PUBLIC}",
    ],
    ids=range(8),
)
def test_keys_are_read_as_people_save_them(text):
    assert read(text) == read(OTHER + PUBLIC)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PUBLIC + OTHER, "a private key first"),
        (PRIVATE + OTHER[:150], "cut short"),
        (PRIVATE + json.dumps(jwk(OTHER))[:-20], "cut short"),
        ("/run/secrets/key.pem", "as PEM"),
        (PRIVATE + new_pems(ec.SECP384R1)[0], "key 2 is not"),
        (json.dumps({"kty": "oct", "k": "c2VjcmV0"}), "key 1 is not"),
        (json.dumps(jwk(PRIVATE, d=jwk(OTHER)["d"])), "key 1 is not"),
        (PRIVATE.replace("MIG", "AAA"), "key 1 is not"),
    ],
    ids=range(8),
)
def test_a_bad_key_stops_the_start_and_is_not_quoted(text, cause):
    with pytest.raises(BadSetting, match=f"RISTIKLAPPI_SIGNING_KEYS must be .*{cause}") as raised:
        read(text)
    assert not any(line in str(raised.value) for line in text.splitlines() if len(line) > 30)
