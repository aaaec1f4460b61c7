"""Stores a list that no longer grows as compressed chunks, in the fields of its game's hash.

Each item is one line. A page opens only the chunks that it needs, so paging takes linear time.
"""

import zlib
from collections.abc import Sequence

from service.runtime.pacing import in_steps

CHUNK_SIZES = {"log": 512, "rounds": 16}  # These sizes are part of the stored format.


def packed_chunk(name: str, first: int, items: Sequence[bytes]) -> dict[str, bytes]:
    """Returns the hash field that holds these items, of which the first has index `first`."""
    return {f"{name}:{first // CHUNK_SIZES[name]}": zlib.compress(b"\n".join(items), level=9)}


def unpacked(name: str, chunks: Sequence[bytes], wanted: range) -> list[bytes]:
    """Returns the wanted items. `chunks` must begin with the one that holds the first of them."""
    items = [item for chunk in in_steps(chunks, 1) for item in zlib.decompress(chunk).split(b"\n")]
    return items[wanted.start % CHUNK_SIZES[name] :][: len(wanted)]
