"""Reads certificates as an outsider does, with a JOSE library that the service does not use."""

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.client import ok

JWKS = "/.well-known/jwks.json"


def certificate_of(game, who="spectator"):
    return ok(game.get("/certificate", who))["certificate"]


def verified(certificate, api):
    """Returns the payload, if the signature holds by the keys that the service now gives."""
    key = jwt.PyJWKSet.from_dict(ok(api.get(JWKS)))[jwt.get_unverified_header(certificate)["kid"]]
    return jwt.decode(certificate, key, algorithms=["ES256"])


def payload_of(game, who="spectator"):
    return verified(certificate_of(game, who), game.api)


def new_pems(curve=ec.SECP256R1, layout=serialization.PrivateFormat.PKCS8):
    """Returns a new private key and its public key."""
    key, pem = ec.generate_private_key(curve()), serialization.Encoding.PEM
    private = key.private_bytes(pem, layout, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return private.decode(), public.decode()
