"""Signs a finished game's result, and checks such a certificate with no server."""

ALGORITHM = "ES256"
