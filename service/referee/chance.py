"""Gives stored games the operating system's random source."""

from secrets import SystemRandom, token_hex

from service.engine import PACK, Cards, Seat
from service.store.keys import id_beside


class SystemChance:
    def deck(self) -> Cards:
        return tuple(SystemRandom().sample(PACK, len(PACK)))

    def dealer(self) -> Seat:
        return SystemRandom().choice(list(Seat))

    def salt(self) -> str:
        return token_hex(16)

    def rematch_id(self, game_id: str) -> str:
        return id_beside(game_id, token_hex(16))
