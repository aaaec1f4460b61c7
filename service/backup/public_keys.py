"""Carries the public signing keys in a backup, so that old certificates verify after a restore."""

from collections.abc import Sequence

from msgspec import json

from service.schemas.answers.certificates import PublicKey
from service.store.games import Store
from service.store.keyring import add_public_keys, stored_keys


def public_keys_in(store: Store) -> list[PublicKey]:
    return [json.decode(jwk, type=PublicKey) for jwk in sorted(stored_keys(store).public.values())]


def put_keys_back(store: Store, keys: Sequence[PublicKey]) -> None:
    """Adds the keys, and names each one, as the service vouches for them from now on."""
    add_public_keys(store, {key.kid: json.encode(key).decode() for key in keys})
    for key in keys:
        print(f"Public key: {key.kid}")
