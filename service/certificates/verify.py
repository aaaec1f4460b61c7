"""Implements `ristiklappi verify`: it checks a certificate's signature, seals and replay."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import ECKey

from service.certificates import ALGORITHM
from service.engine import Record, Refusal, Team
from service.settings.keys import keys_in
from service.sitting.seals import check_seal

_TEAMS = {Team.NORTH_SOUTH: "North and South", Team.EAST_WEST: "East and West"}


class BadCertificate(Exception):
    """A certificate cannot be read or does not hold. The message is one line that says why."""


class _Registry(jws.JWSRegistry):
    max_payload_length = 2**20  # A game of 200 rounds takes a third of this.


def verify(file: str, keys_file: str) -> None:
    """Prints what the certificate proves, or raises `BadCertificate`."""
    try:
        keys = keys_in(_text_of(keys_file))
    except ValueError as error:
        raise BadCertificate(f"{keys_file} must hold {error}.") from None
    payload = checked_payload(_text_of(file), keys)
    for line in _summary_of(payload):
        print(line.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


def checked_payload(text: str, keys: Sequence[ECKey]) -> dict[str, Any]:
    """Returns the payload of the JWS in the text, which may be the route's whole answer."""
    content = _signed_content(text, keys)
    try:
        payload: dict[str, Any] = json.loads(content)
        record = payload["record"]
        for number, round in enumerate(record["rounds"], start=1):
            check_seal(round, number)
        game = Record.read(record).played_out()
        if not game.is_finished or game.game_points != payload["game_points"]:
            raise BadCertificate("The signature holds, but the record does not give the result.")
    except Refusal as refusal:
        raise BadCertificate(f"The signature holds, but the record does not. {refusal}") from None
    except (LookupError, TypeError, ValueError):
        raise BadCertificate("The signature holds, but this is no game's certificate.") from None
    return payload


def _signed_content(text: str, keys: Sequence[ECKey]) -> bytes:
    registry = _Registry(algorithms=[ALGORITHM])
    try:
        signed = jws.extract_compact(_jws_in(text).encode(), registry=registry)
        header = signed.headers()
        if header["alg"] != ALGORITHM:
            raise BadCertificate(f"It is not signed with {ALGORITHM}, but {header['alg']!a:.20}.")
        key = next((key for key in keys if key.thumbprint() == header.get("kid")), None)
        if key is None:
            raise BadCertificate(
                f"None of the keys has its `kid`, {header.get('kid')!a:.50}. It comes from another "
                "service, or its key has been withdrawn."
            )
        if jws.validate_compact(signed, key, registry=registry):
            return signed.payload
    except (JoseError, LookupError, TypeError, ValueError):
        raise BadCertificate("The file is cut short or damaged, or is no certificate.") from None
    raise BadCertificate("The signature does not hold. The file has been changed or cut short.")


def _jws_in(text: str) -> str:
    """Takes off the answer or the quotes around a JWS, and the line breaks that a mail put in."""
    text = "".join(text.split())
    return str(json.loads(text)["certificate"]) if text.startswith("{") else text.strip('"')


def _text_of(name: str) -> str:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise BadCertificate(f"{name} cannot be read: {error.strerror}.") from None
    # Windows PowerShell saves what it redirects as UTF-16.
    return data.decode(json.detect_encoding(data), "replace")


def _summary_of(payload: dict[str, Any]) -> Iterator[str]:
    """Yields a line for each fact. Users' text is quoted, with its control characters escaped."""
    record, score = payload["record"], payload["game_points"]
    sources = sorted({round["deal_source"] or "unknown" for round in record["rounds"]})
    yield "The signature, the seals and the replay all hold."
    facts = [
        ("game", payload["game_id"]),
        ("app", payload["app"]),
        ("issued to", payload["issued_to"]),
        ("result", f"{record['ending']}, won by {_TEAMS.get(record['winner'], 'nobody')}"),
        ("score", f"{_score(score)} (North and South first), from {_score(record['game_points'])}"),
        ("rounds", f"{len(record['rounds'])}, dealt: {', '.join(sources) or 'none'}"),
        ("unaided", "yes" if payload["unaided"] else "no"),
        ("finished", payload["finished_at"]),
        ("restored", payload["restored_at"]),
        ("rematch of", payload["rematch_of"]),
        ("names", ", ".join(f"{seat} {each['name']!r}" for seat, each in _named(payload))),
        *((holder["seat"], _holder(holder)) for holder in payload["lineup"]),
    ]
    yield from (f"{name:12}{fact}" for name, fact in facts if fact)


def _named(payload: dict[str, Any]) -> list[tuple[str, Any]]:
    return [(seat, player) for seat, player in payload["players"].items() if player["name"]]


def _holder(holder: dict[str, Any]) -> str:
    moves = ", ".join(f"{count} by the {by}" for by, count in holder["moves"].items() if count)
    facts = (
        holder["kind"],
        holder["ref"] and f"ref {holder['ref']!r}",
        not holder["claimed"] and "never came",
        holder["tokens_replaced"] and f"new tokens: {holder['tokens_replaced']}",
        f"moves: {moves or 'none'}",
    )
    return "; ".join(fact for fact in facts if fact)


def _score(points: dict[str, int]) -> str:
    return "-".join(str(points[team]) for team in Team)
