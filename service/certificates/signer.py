"""Signs certificates, with the operator's key or with one that the service keeps in Redis."""

from collections.abc import Sequence

from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import ECKey
from msgspec import json

from service.certificates import ALGORITHM
from service.redis_io.client import StoreUnavailable
from service.schemas.answers.certificates import Certified, PublicKey
from service.store.games import Store
from service.store.keyring import durable_keys, offer_private_key


class Signer:
    def __init__(self, store: Store, operators_keys: Sequence[str]) -> None:
        self._store = store
        self._operators_keys = list(map(_key_in, operators_keys))

    def sign(self, payload: Certified) -> str:
        """Returns the payload as a compact JWS."""
        return signed(payload, self._keys()[0])

    def public_keys(self) -> list[PublicKey]:
        """Returns every key that a certificate may have been signed with, the current one first."""
        return list(dict.fromkeys(map(public_key_of, self._keys())))

    def _keys(self) -> list[ECKey]:
        """Returns the key that signs, and then the others.

        Redis is asked each time. If it has lost its key, a certificate that was signed with a
        remembered one could never be verified.
        """
        if self._operators_keys:
            return self._operators_keys
        if not (keys := durable_keys(self._store)).private:
            key = ECKey.generate_key("P-256")
            private, public = json.encode(key.as_dict(private=True)), public_key_of(key)
            offer_private_key(
                self._store, private.decode(), public.kid, json.encode(public).decode()
            )
            keys = durable_keys(self._store)
        if not keys.private:
            raise StoreUnavailable("replicas")
        return list(map(_key_in, (keys.private, *sorted(keys.public.values()))))


def signed(payload: Certified, key: ECKey) -> str:
    header = {"alg": ALGORITHM, "kid": key.thumbprint()}
    return jws.serialize_compact(header, json.encode(payload), key, algorithms=[ALGORITHM])


def public_key_of(key: ECKey) -> PublicKey:
    """A key's `kid` is its thumbprint (RFC 7638), which is the same in any form of the key."""
    x, y = (str(key[coordinate]) for coordinate in "xy")
    return PublicKey("EC", key.curve_name, x, y, key.thumbprint(), ALGORITHM, "sig")


def is_whole(key: PublicKey) -> bool:
    """Returns whether this is a real key, and the one that its `kid` names."""
    try:
        return public_key_of(_key_in(json.encode(key).decode())) == key
    except (JoseError, KeyError, ValueError):
        return False


def _key_in(jwk: str) -> ECKey:
    return ECKey.import_key(json.decode(jwk))
