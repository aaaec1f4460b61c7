"""Compresses answers for the clients that accept gzip."""

import gzip
import struct
import zlib
from collections.abc import Iterator
from functools import lru_cache
from http import HTTPStatus

from flask import Response
from werkzeug.http import parse_accept_header

from service.routes.http.context import this_request
from service.runtime.pacing import let_others_in

_SMALLEST = 500  # Below this the extra headers cost about as much as compression saves.
_LARGE = 16 * 1024
_GZIP_HEADER = gzip.compress(b"", mtime=0)[:10]
_LAST_BLOCK = zlib.compress(b"", wbits=-zlib.MAX_WBITS)
# A stream remembers this many of its latest bytes. They hold the last view, which the next repeats.
_REMEMBERED = 6 * 1024


def compress(response: Response, body: bytes) -> bytes:
    """Returns the body to send, and sets the headers that say what it is."""
    if len(body) < _SMALLEST:
        return body
    response.headers.add("Vary", "Accept-Encoding")
    if not _accepts_gzip():
        return body
    response.headers.add("Content-Encoding", "gzip")
    if len(body) < _LARGE:
        return gzip.compress(body, compresslevel=6, mtime=0)
    let_others_in()
    return gzip.compress(body, compresslevel=1, mtime=0)


def compress_file(response: Response) -> Response:
    """Compresses a file or a document. These never change, so each is compressed only once."""
    response.vary.add("Accept-Encoding")
    is_whole = response.status_code in (HTTPStatus.OK, HTTPStatus.NOT_MODIFIED)
    if not is_whole or response.mimetype == "image/png" or not _accepts_gzip():
        return response
    # Ranges and a strong tag would be those of the file as it is on the disk.
    response.headers.remove("Accept-Ranges")
    if tag := response.get_etag()[0]:
        response.set_etag(tag, weak=True)
    if response.status_code == HTTPStatus.OK:
        response.direct_passthrough = False
        response.set_data(_compressed_once(response.get_data()))
        response.headers.add("Content-Encoding", "gzip")
    return response


def compress_stream(response: Response, batches: Iterator[bytes]) -> Iterator[bytes]:
    """Returns the stream to send, and sets the headers that say what it is."""
    response.vary.add("Accept-Encoding")
    if not _accepts_gzip():
        return batches
    response.headers.add("Content-Encoding", "gzip")
    return _gzipped(batches)


def _gzipped(batches: Iterator[bytes]) -> Iterator[bytes]:
    """Yields one gzip file in pieces, each of which lets the client read a whole batch.

    A compressor for each stream would double the memory that a stream takes. So each batch gets a
    new one that is told the latest bytes, and the header and trailer of RFC 1952 are added here.
    """
    header, latest, checksum, size = _GZIP_HEADER, b"", 0, 0
    for batch in filter(None, batches):
        piece = header + _deflated(batch, latest)
        header, latest = b"", (latest + batch)[-_REMEMBERED:]
        checksum, size = zlib.crc32(batch, checksum), size + len(batch)
        del batch  # It may be large, and the next one may be long in coming.
        yield piece
    yield header + _LAST_BLOCK + struct.pack("<II", checksum, size % 2**32)


def _deflated(batch: bytes, earlier: bytes) -> bytes:
    compressor = zlib.compressobj(level=6, wbits=-13, memLevel=5, zdict=earlier)
    return compressor.compress(batch) + compressor.flush(zlib.Z_SYNC_FLUSH)


def _accepts_gzip() -> bool:
    return _lists_gzip(this_request().environ.get("HTTP_ACCEPT_ENCODING", ""))


@lru_cache(maxsize=256)
def _lists_gzip(header: str) -> bool:
    return parse_accept_header(header)["gzip"] > 0


@lru_cache(maxsize=128)
def _compressed_once(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
