"""Plays at tables where each of the four seats has a stream, and moves when that says so."""

from benchmarks.wire import Line
from tests.support.client import SEATS


class LiveSeat:
    @classmethod
    async def at(cls, table, seat, server, accepts_gzip, prefers_minimal):
        """Connects the seat to the server, and waits until its stream tells of a turn."""
        self = cls()
        self.table, self.seat = table, seat
        self.line, self.stream = await Line.to(server, accepts_gzip), await Line.to(server)
        self.line.prefers_minimal = prefers_minimal
        self.stream.send(
            "GET", f"{table.path}/stream?after={table.version - 1}", table.tokens[seat]
        )
        await self.stream.reader.readuntil(b"turn_started")
        return self

    async def play(self, part):
        """Makes this seat's moves in a slice of the round."""
        moves = []
        for move in (move for seat, move in self.table.moves[part] if seat == self.seat):
            await self.stream.reader.readuntil(b'"legal_moves":[')
            moves.append(await self.table.play(self.line, self.seat, move))
        return moves

    async def play_round(self):
        moves = await self.play(slice(None))
        await self.stream.reader.readuntil(b"round_finished")
        return moves

    def close(self):
        self.line.close()
        self.stream.close()


async def seated(tables, servers, accepts_gzip=False, prefers_minimal=False):
    """Connects every seat. Given two servers, North and East share one and the rest the other."""
    return [
        await LiveSeat.at(
            table, seat, servers[place * len(servers) // 4], accepts_gzip, prefers_minimal
        )
        for table in tables
        for place, seat in enumerate(SEATS)
    ]
