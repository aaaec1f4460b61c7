"""Tells caches what they may keep, and which headers an answer depends on."""

from service.routes.http.cors import Headers


def cache_headers(given: Headers, varies_by: list[str]) -> Headers:
    """Returns the headers to add. No answer may be stored, unless its route has said otherwise."""
    headers = [("Vary", ", ".join(varies_by))] if varies_by else []
    if "Cache-Control" not in dict(given):
        headers.append(("Cache-Control", "no-store"))
    return headers
