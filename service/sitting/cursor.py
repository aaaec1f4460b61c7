"""Names an event of a game's log, and not only its place there."""

from typing import Self

from msgspec import Struct


class Cursor(Struct, frozen=True):
    """Holds an event's `seq` and its stamp.

    After a restore or a failover, another event can take the same `seq`, but not the same stamp. A
    client may give a bare `seq`, and then the stamp is empty.
    """

    seq: int
    stamp: str = ""

    def __str__(self) -> str:
        return f"{self.seq}-{self.stamp}" if self.stamp else str(self.seq)

    @classmethod
    def parse(cls, text: str) -> Self:
        seq, _, stamp = text.partition("-")
        return cls(int(float(seq.replace(" ", "+"))), stamp)
