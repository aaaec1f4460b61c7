"""Says which pages in a browser may call the API, on every answer and in preflights."""

from wsgiref.types import WSGIEnvironment

Headers = list[tuple[str, str]]

METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")
_EXPOSED = (
    "Access-Control-Expose-Headers",
    "Date, Location, Retry-After, Idempotent-Replayed, X-Request-Id",
)
PREFLIGHT = [
    ("Access-Control-Allow-Methods", ", ".join(METHODS)),
    # The star lets through tracing headers and the like, but never covers Authorization.
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, Prefer, X-API-Key, *",
    ),
    ("Access-Control-Max-Age", "7200"),
]


def is_preflight(environ: WSGIEnvironment) -> bool:
    return (
        environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
    )


class Cors:
    def __init__(self, origins: frozenset[str]) -> None:
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        # These are the request's headers on which ours depend.
        self.varies_by = [] if "*" in self._origins else ["Origin"]

    def headers(self, environ: WSGIEnvironment) -> Headers:
        if "*" in self._origins:
            return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        if (origin := environ.get("HTTP_ORIGIN")) in self._origins:
            return [("Access-Control-Allow-Origin", origin), _EXPOSED]
        return []
