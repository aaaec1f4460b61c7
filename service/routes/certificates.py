"""Serves a finished game's certificate, and the keys that verify it."""

from flask import Blueprint

from service.errors import Code
from service.routes.http.context import parts
from service.routes.http.operation import Access, Operation
from service.schemas.answers.certificates import Certificate, Certified, PublicKeys
from service.schemas.requests.parameters import GAME_ID
from service.sitting.credentials import Credential

blueprint = Blueprint("certificates", __name__)


@blueprint.get("/v1/games/<id>/certificate")
@Operation(Certificate, parameters=[GAME_ID], refusals=[Code.GAME_NOT_FINISHED])
def get_certificate(game_id: str, credential: Credential) -> Certificate:
    """Get the certificate

    Any role may ask, once the game is over. The payload has `game_id`, `issued_to`, `app`,
    `rematch_of`, `created_at`, `finished_at`, `restored_at`, `unaided`, the final `game_points`,
    the `players` at the finish, the `lineup` and the `record`. `moves_by` says who made each of the
    record's moves. Somebody who was seated after the finish gets a spectator's certificate.
    """
    payload = Certified.of(*parts().reader.testimony(game_id, credential))
    return Certificate(parts().signer.sign(payload))


@blueprint.get("/.well-known/jwks.json")
@Operation(PublicKeys, Access.OPEN, refusals=[Code.STORE_UNAVAILABLE])
def list_public_keys() -> PublicKeys:
    """List the public keys

    Any JOSE library can verify a certificate with these. Its `kid` names the key.
    """
    return PublicKeys(parts().signer.public_keys())
