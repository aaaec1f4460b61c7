"""Keeps the service's own signing key in Redis, with every public key that it has had."""

from collections.abc import Mapping
from typing import NamedTuple

from service.store.games import Store
from service.store.keys import KEYRING_KEY
from service.store.scripts import script

_KEYRING = script("keyring")
_PRIVATE = "private"


class StoredKeys(NamedTuple):
    """Holds each key as a JWK's text."""

    private: str | None
    public: dict[str, str]  # These are by their `kid`.


def stored_keys(store: Store) -> StoredKeys:
    keys = {name: jwk.decode() for name, jwk in store.read_hash(KEYRING_KEY).items()}
    return StoredKeys(keys.pop(_PRIVATE, None), keys)


def add_public_keys(store: Store, keys: Mapping[str, str]) -> None:
    for kid, key in keys.items():
        _add(store, kid, key)
        store.await_replicas(KEYRING_KEY, kid)


def offer_private_key(store: Store, private: str, kid: str, public: str) -> None:
    """Stores the pair, unless there is a private key already."""
    _add(store, _PRIVATE, private, kid, public)


def durable_keys(store: Store) -> StoredKeys:
    """Returns the keys, with a private one only if no failover could lose it."""
    before = stored_keys(store).private
    store.await_replicas(KEYRING_KEY, _PRIVATE)
    keys = stored_keys(store)
    return keys if keys.private == before else keys._replace(private=None)


def _add(store: Store, *names_and_keys: str) -> None:
    store.run(_KEYRING, (KEYRING_KEY,), names_and_keys)
