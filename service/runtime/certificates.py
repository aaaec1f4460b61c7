"""Says what to do about a certificate that TLS has not accepted."""

# From Python 3.13 on, a certificate must have the extensions that RFC 5280 asks for.
_SIGNS_OF_A_MISSING_EXTENSION = ("key usage", "key identifier", "basic constraints")


def remedy_for(complaint: str, trusting: str, naming: str) -> str:
    """Returns the advice for the verifier's words.

    `trusting` says how to trust a private CA, and `naming` what to do about another host's name.
    """
    complaint = complaint.lower()
    if "mismatch" in complaint:
        return naming
    if any(sign in complaint for sign in _SIGNS_OF_A_MISSING_EXTENSION):
        return (
            "Make the CA again with `-addext keyUsage=critical,keyCertSign`, and sign the server's "
            "certificate with it, with an authorityKeyIdentifier."
        )
    if "expired" in complaint or "not yet valid" in complaint:
        return "Renew the certificate, or set this machine's clock right."
    return trusting
