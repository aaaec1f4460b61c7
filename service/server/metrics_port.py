"""Serves the metrics on a port of their own, so that no proxy of the API can publish them."""

from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug import Response

from service.runtime import metrics


def with_metrics_on(
    port: int, api: WSGIApplication, measure: Callable[[], None]
) -> WSGIApplication:
    """Returns an application that gives this port only the metrics, and other ports the API."""

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # gunicorn takes the port from the socket, so no header can change it.
        if environ.get("SERVER_PORT") != str(port):
            return api(environ, start_response)
        if environ["PATH_INFO"] == "/metrics":
            measure()
            response = Response(metrics.report(), content_type=CONTENT_TYPE_PLAIN_0_0_4)
        else:
            response = Response("This port serves only /metrics.\n", status=404)
        response.headers["Cache-Control"] = "no-store"
        return response(environ, start_response)

    return dispatch
