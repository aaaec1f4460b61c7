"""Keeps the service's own signing key in Redis, with every public key that it has had."""

from collections.abc import Mapping
from itertools import chain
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
    return _with_added(store, {})


def add_public_keys(store: Store, keys: Mapping[str, str]) -> None:
    _with_added(store, keys)
    for kid in keys:
        store.await_replicas(KEYRING_KEY, kid)


def offer_private_key(store: Store, private: str, kid: str, public: str) -> None:
    """Stores the pair, unless there is a private key already."""
    _with_added(store, {_PRIVATE: private, kid: public})


def durable_keys(store: Store) -> StoredKeys:
    """Returns the keys, with a private one only if no failover could lose it."""
    before = stored_keys(store).private
    store.await_replicas(KEYRING_KEY, _PRIVATE)
    keys = stored_keys(store)
    return keys if keys.private == before else keys._replace(private=None)


def _with_added(store: Store, fields: Mapping[str, str]) -> StoredKeys:
    pairs = store.run(_KEYRING, (KEYRING_KEY,), tuple(chain.from_iterable(fields.items())))
    texts = list(map(bytes.decode, pairs))
    keys = dict(zip(texts[::2], texts[1::2], strict=True))
    return StoredKeys(keys.pop(_PRIVATE, None), keys)
