"""Says what an operator needs to know of a game. It names no card."""

from collections.abc import Iterator
from datetime import datetime
from typing import Self

from msgspec import structs

from service.engine import Seat
from service.referee.view import Summary
from service.schemas.answers.fields import moment
from service.schemas.answers.listing import ListedGame
from service.schemas.answers.players import Player
from service.sitting.state import Sitting, Wait


class Report(ListedGame):
    app: str | None
    version: int
    round: int
    expires_at: datetime
    rematch_id: str | None
    waits_for: str
    failed_tries: int  # The webhook has refused the next message this many times.

    @classmethod
    def on(cls, summary: Summary, now: int) -> Self:
        sitting = summary.sitting
        return cls(
            **structs.asdict(ListedGame.of(summary)),
            app=sitting.app or None,
            version=sitting.version,
            round=sitting.game.round_number,
            expires_at=moment(sitting.expires_at),
            rematch_id=sitting.rematch_id,
            waits_for=_what_is_awaited(sitting, now),
            failed_tries=summary.failed_tries,
        )


def as_row(report: Report) -> str:
    app, created = report.app or "-", _time(report.created_at)
    state = f"{report.phase:13}  {_score(report):5}"
    return f"{report.id}  {created}  {app:12}  {state}  waits for {report.waits_for}"


def as_lines(report: Report) -> Iterator[str]:
    """Yields a line for each fact. Users' text is quoted, with its control characters escaped."""
    failures = f", after {report.failed_tries} failed tries" if report.failed_tries else ""
    facts: dict[str, object] = {
        "game": report.id,
        "app": report.app,
        "waits for": report.waits_for,
        "messages": report.undelivered and f"waiting for the webhook{failures}",
        "phase": f"{report.phase}, round {report.round}, version {report.version}",
        "score": f"{_score(report)} (North and South first)",
        "ending": report.ending and f"{report.ending}, won by {report.winner or 'nobody'}",
        **{seat: _player(getattr(report.players, seat)) for seat in Seat},
        "metadata": report.metadata and repr(dict(report.metadata)),
        "rematch of": report.rematch_of,
        "rematch": report.rematch_id,
        "created": _time(report.created_at),
        "restored": report.restored_at and _time(report.restored_at),
        "expires": _time(report.expires_at),
    }
    return (f"{name:12}{fact}" for name, fact in facts.items() if fact)


def _what_is_awaited(sitting: Sitting, now: int) -> str:
    match sitting.waits_for:
        case Wait.NOTHING:
            return "nothing"
        case Wait.RESUME:
            return "the host to resume"
        case Wait.PERSON:
            return "a player or the host to go on, as it has been restored"
        case Wait.MOVE:
            return _awaited_move(sitting, now)
        case Wait.ENDING:
            return "the host or a team to end it, as it has had all its rounds"
        case Wait.CLAIM:
            return f"a claim of {', '.join(sitting.unclaimed)}"
        case Wait.DEAL:
            is_held_back = sitting.auto_deal and sitting.game.round
            return "a deal, or a player's return" if is_held_back else "a deal"


def _awaited_move(sitting: Sitting, now: int) -> str:
    seat, deadline = sitting.game.turn, sitting.clock.deadline
    move = f"{seat} to be claimed and play" if seat in sitting.unclaimed else f"{seat} to play"
    if deadline is None:
        return f"{move}, with no clock"
    if deadline > now:
        return f"{move}, until {_time(moment(deadline))}"
    return f"a request that runs the clock, as {seat} ran out at {_time(moment(deadline))}"


def _player(player: Player) -> str:
    facts = (
        f"{player.level} bot" if player.level else player.kind,
        player.name and f"name {player.name!r}",
        player.ref and f"ref {player.ref!r}",
        not player.claimed and "unclaimed",
        player.away and "away",
        player.bank_seconds is not None and f"{player.bank_seconds} s in the bank",
    )
    return ", ".join(str(fact) for fact in facts if fact)


def _score(report: Report) -> str:
    return f"{report.game_points.north_south}-{report.game_points.east_west}"


def _time(time: datetime) -> str:
    return f"{time:%Y-%m-%dT%H:%M:%SZ}"
