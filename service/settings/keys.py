"""Reads signing keys as operators save them. A ValueError says what the text must be."""

import json
import re

from joserfc.errors import JoseError
from joserfc.jwk import ECKey

# This finds each PEM block and each JWK, whatever list or key set is around it.
_KEY = re.compile(r"-----BEGIN ([A-Z ]*KEY)-----.*?-----END \1-----|\{[^{}]*\}", re.S)
_WANTED = "keys on the curve P-256, as PEM with no passphrase or as JWK"


def keys_in(text: str) -> list[ECKey]:
    """Returns the keys in their order. The error quotes none of them."""
    text = re.sub(r"(\\r)?\\n", "\n", text)  # A file of settings has each value on one line.
    found = [match[0] for match in _KEY.finditer(text)]
    if not found or re.search('KEY-----|"(crv|x|y|d)"', _KEY.sub("", text)):
        raise ValueError(f"{_WANTED}, and none may be cut short")
    return [_key_in(each, number) for number, each in enumerate(found, start=1)]


def signing_keys_in(text: str) -> tuple[str, ...]:
    """Returns each key as a JWK's text."""
    keys = keys_in(text)
    if not keys[0].is_private:
        raise ValueError("a private key first, as that one signs. Only the others may be public")
    return tuple(json.dumps(key.as_dict(private=key.is_private)) for key in keys)


def _key_in(text: str, number: int) -> ECKey:
    try:
        key = ECKey.import_key(json.loads(text) if text.startswith("{") else text)
        if key.curve_name == "P-256":
            return ECKey.import_key(key.raw_value)  # A JWK's other members could forbid its use.
    except (JoseError, ValueError, TypeError, KeyError):
        pass
    raise ValueError(f"{_WANTED}, and key {number} is not")
