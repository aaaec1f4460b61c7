"""Serves the probes, for whoever runs the service."""

from flask import Blueprint

from service.errors import Code
from service.routes.http.context import parts
from service.routes.http.operation import Access, Operation
from service.schemas.answers.service import Health

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
@Operation(Health, Access.OPEN)
def check_liveness() -> Health:
    """Is the process up?

    It does not ask Redis.
    """
    return Health()


@blueprint.get("/readyz")
@Operation(Health, Access.OPEN, refusals=[Code.STORE_UNAVAILABLE])
def check_readiness() -> Health:
    """Does Redis answer?

    Use this as a start-up probe. A server that has lost Redis should stay in rotation, as it still
    gives rulings, and tells other clients when to retry.
    """
    parts().games.store.check_ready()
    return Health()
