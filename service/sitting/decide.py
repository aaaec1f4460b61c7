"""A client's request, and the change that it makes."""

from msgspec import Struct

from service.codes import Code
from service.engine.refusal import Refusal
from service.sitting.chance import Chance
from service.sitting.change import Change
from service.sitting.commands import Command, MakeMove
from service.sitting.credentials import Grant, derive
from service.sitting.sitting import Sitting


class Request(Struct, frozen=True):
    command: Command
    token: str
    key: str  # The client's idempotency key, or one made up for it.
    nonce: str  # Random, and kept in the receipt.

    def mint(self, name: str) -> str:
        return derive(self.token, f"{name} {self.nonce} {self.key}")


def decide(sitting: Sitting, request: Request, grant: Grant, now: int, chance: Chance) -> Change:
    expected = request.command.expected_version
    if expected is not None and expected != sitting.version:
        detail = f"The game is at version {sitting.version}, not {expected}. Look at it again."
        raise Refusal(Code.STALE_VERSION, detail, version=sitting.version)
    change = Change(sitting, now, chance)
    request.command.apply(change, grant, request.mint)
    change.let_bots_play()
    return change


def check_not_overtaken(command: Command, judged: Sitting, latest: Sitting) -> None:
    """A play that lost the race to another card must not count for a later turn."""
    if isinstance(command, MakeMove) and latest.game.round != judged.game.round:
        detail = "Another card was played first. Look at the game again."
        raise Refusal(Code.STALE_VERSION, detail, version=latest.version)
