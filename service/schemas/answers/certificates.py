"""Defines a certificate, what it certifies, and the keys that verify it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Self

from msgspec import Struct

from service.referee.view import UnfilteredView
from service.schemas.answers.fields import about, moment, moment_or_none
from service.schemas.answers.history import Record
from service.schemas.answers.players import Holder, Players
from service.schemas.answers.results import GamePoints
from service.sitting.events import By
from service.sitting.testimony import Testimony


class Certified(Struct):
    """Holds a certificate's payload. docs/disputes.md says what each field means."""

    game_id: str
    issued_to: str
    app: str | None
    rematch_of: str | None
    created_at: datetime
    finished_at: datetime
    restored_at: datetime | None
    unaided: bool
    game_points: GamePoints
    players: Players
    lineup: Sequence[Holder]
    record: Record
    moves_by: Sequence[Sequence[By]]

    @classmethod
    def of(cls, view: UnfilteredView, testimony: Testimony) -> Self:
        sitting, viewer = view.sitting, testimony.standing_of(view.viewer)
        return cls(
            game_id=sitting.id,
            issued_to=viewer.place,
            app=sitting.app or None,
            rematch_of=sitting.rematch_of,
            created_at=moment(sitting.created_at),
            finished_at=moment(testimony.finished_at),
            restored_at=moment_or_none(sitting.restored_at),
            unaided=sitting.terms.unaided,
            game_points=GamePoints.of(sitting.game.game_points),
            players=Players.of(testimony.players, sitting.clock.banks, viewer),
            lineup=Holder.all_of(testimony.lineup, viewer),
            record=Record.of(view),
            moves_by=testimony.movers[: len(view.rounds)],
        )


class Certificate(Struct):
    """Holds the signed result of a game."""

    certificate: Annotated[str, about("A compact JWS, signed with ES256. Its header has a `kid`.")]


class PublicKey(Struct, frozen=True):
    """Holds a public key as a JWK (RFC 7517)."""

    kty: str
    crv: str
    x: str
    y: str
    kid: Annotated[str, about("The key's thumbprint (RFC 7638).")]
    alg: str
    use: str


class PublicKeys(Struct):
    """Holds the keys that verify this service's certificates, retired ones too."""

    keys: Sequence[PublicKey]
