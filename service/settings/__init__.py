"""Defines every setting, and reads the settings from the environment and the flags."""

import os
import re
from base64 import b64decode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, get_args
from urllib.parse import quote, urlsplit

import msgspec
from msgspec import Meta, Struct

from service.settings.memory import usable_megabytes
from service.settings.text import api_keys_in, check_no_comment, items_in, origins_in, unquoted

PREFIX = "RISTIKLAPPI_"
_SHORTEST_KEY = 16
LONGEST_TURN_SECONDS = 7 * 24 * 60 * 60
_UNPREFIXED = {"redis_url": "REDIS_URL", "port": "PORT"}
_LISTS = {"api_keys": api_keys_in, "cors_origins": origins_in, "webhook_secrets": items_in}
# Kubernetes gives a pod variables like these for each Service, here one whose name is like ours.
_SERVICE_LINK = re.compile(
    r"\w+_(SERVICE_(HOST|PORT(_\w+)?)=.*|PORT=(tcp|udp|sctp)://.*|PORT_\d+_(TCP|UDP|SCTP)\w*=.*)"
)


def _number(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most, description=f"a whole number from {least} to {most}")


class BadSetting(Exception):
    """A setting cannot be used. The message is one line for the operator."""


class Settings(Struct, frozen=True):
    """Holds every setting. docs/operations.md says what each one means."""

    host: str = "127.0.0.1"
    port: Annotated[int, _number(0, 65535)] = 8000
    workers: Annotated[int, _number(1, 256)] = min(os.cpu_count() or 1, 4)
    redis_url: str = ""
    data_dir: str = "ristiklappi-data"
    wait_replicas: Annotated[int, _number(0, 16)] | None = None
    game_ttl_seconds: Annotated[int, _number(1, 10**9)] = 30 * 24 * 60 * 60
    api_keys: frozenset[str] = frozenset()
    creates_per_minute: Annotated[int, _number(0, 10**9)] = 600
    records_per_minute: Annotated[int, _number(0, 10**9)] = 120
    streams_per_game: Annotated[int, _number(1, 10**6)] = 64
    streams_per_worker: Annotated[int, _number(1, 10**6)] = 10_000
    request_seconds: Annotated[int, _number(1, 3600)] = 10
    trusted_proxies: Annotated[int, _number(0, 16)] = 0
    cors_origins: frozenset[str] = frozenset({"*"})
    log_level: Annotated[
        Literal["info", "warning", "error"], Meta(description="info, warning or error")
    ] = "info"
    redis_wait_seconds: Annotated[int, _number(0, 10**9)] = 0
    redis_memory_mb: Annotated[int, _number(4, 10**9)] = usable_megabytes() // 4
    pack_after_seconds: Annotated[int, _number(0, 10**9)] = 5
    webhook_url: str = ""
    webhook_secrets: frozenset[str] = frozenset()
    outage_seconds: Annotated[int, _number(0, 10**9)] = 3
    max_turn_seconds: Annotated[int, _number(1, LONGEST_TURN_SECONDS)] = LONGEST_TURN_SECONDS
    redis_password: str = ""
    metrics_port: Annotated[int, _number(0, 65535)] = 0
    allow_lossy_redis: Annotated[bool, Meta(description="true or false")] = False

    @property
    def redis_url_with_password(self) -> str:
        """Returns the Redis URL with the separate password added to it, percent-encoded."""
        if not self.redis_password:
            return self.redis_url
        separator = "&" if "?" in self.redis_url else "?"
        return f"{self.redis_url}{separator}password={quote(self.redis_password, safe='')}"


def variable(setting: str) -> str:
    """Returns the name of the environment variable that holds a setting."""
    return _UNPREFIXED.get(setting, PREFIX + setting.upper())


def read_settings(environment: Mapping[str, str], flags: Mapping[str, str | None]) -> Settings:
    """Returns the settings, or raises `BadSetting`.

    A flag wins over its variable. A blank value counts as unset, but a blank list is a mistake.
    """
    environment = {
        name: text
        for name, text in environment.items()
        if not (name.startswith(PREFIX) and _SERVICE_LINK.fullmatch(f"{name}={text}"))
    }
    _check_names(environment)
    values = {}
    for field in msgspec.structs.fields(Settings):
        flag = flags.get(field.name)
        source = variable(field.name) if flag is None else f"--{field.name.replace('_', '-')}"
        if flag is not None and not unquoted(flag):  # A shell gives this for an unset variable.
            raise BadSetting(f"{source} is empty. Give it a value, or leave it out.")
        text = flag or environment.get(source, "")
        try:
            if not flag and field.name != "redis_password":
                check_no_comment(text)
            if text and (value := _parse(text, field.name, field.type)) != "":
                values[field.name] = value
        except ValueError as error:
            raise BadSetting(f"{source} must be {error}.") from None
    for name in ("wait_replicas", "redis_password"):
        if values.get(name) and "redis_url" not in values:
            raise BadSetting(f"{variable(name)} needs REDIS_URL: an embedded Redis has none.")
    if flags.get("data_dir") and "redis_url" in values:
        raise BadSetting("--data-dir and REDIS_URL name two places for the games. Give only one.")
    settings = Settings(**values)
    if settings.metrics_port and settings.metrics_port == settings.port:
        raise BadSetting(f"{variable('metrics_port')} must be another port than the API's.")
    if settings.webhook_url or settings.webhook_secrets:
        _check_webhook(settings)
    return settings


def key_in(secret: str) -> bytes:
    """Returns the signing key in a webhook's secret, or no bytes if the secret is malformed."""
    prefix, _, encoded = secret.partition("_")
    if prefix == "whsec":
        with suppress(ValueError):
            return b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    return b""


def is_http_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(is_url and re.fullmatch("[!-~]+", text))


def _check_names(names: Iterable[str]) -> None:
    """Refuses a variable that looks like a setting but is none, as it would be ignored."""
    known = {PREFIX + name.upper(): variable(name) for name in Settings.__struct_fields__}
    for name in sorted(set(names) - set(known.values())):
        spelling = name.upper()
        if spelling.startswith(PREFIX) or get_close_matches(spelling, known, cutoff=0.9):
            [nearest] = get_close_matches(spelling, known, n=1, cutoff=0)
            raise BadSetting(f"{name!a} is not a setting. The nearest is {known[nearest]}.")


def _check_webhook(settings: Settings) -> None:
    """Checks the webhook's settings. The errors quote no value, as even the URL can be secret."""
    url, secrets = variable("webhook_url"), variable("webhook_secrets")
    if not is_http_url(settings.webhook_url):
        raise BadSetting(f"{url} must be a URL such as https://example.com/hook.")
    if min(map(len, map(key_in, settings.webhook_secrets)), default=0) < _SHORTEST_KEY:
        raise BadSetting(
            f"{secrets} must be secrets such as `echo whsec_$(openssl rand -base64 32)` makes."
        )
    if not settings.api_keys:
        raise BadSetting(f"{url} needs {variable('api_keys')}, or anybody could report a win.")


def _parse(text: str, setting: str, kind: Any) -> Any:
    """Returns a setting's value, or "" for a blank one. A ValueError says what it must be."""
    if setting in _LISTS:
        return _LISTS[setting](text)
    # Redis takes its own copy of the password just as it is, even with a final newline.
    if setting == "redis_password":
        return text
    if setting == "data_dir":
        return _folder(text)
    text = unquoted(text)
    if kind is str or not text:
        return text
    if NoneType in get_args(kind):  # Such a setting is None only when it is unset.
        kind = get_args(kind)[0]
    try:
        return msgspec.convert(text.lower(), kind, strict=False)
    except msgspec.ValidationError:
        raise ValueError(f"{get_args(kind)[1].description}, not {text!r}") from None


def _folder(text: str) -> str:
    """Returns the data folder's path, without quotes and with ~ expanded.

    Earlier releases took quotes and ~ as part of the name. If such a folder exists it may hold
    games, so the setting is refused until it is moved.
    """
    literal, folder = text.strip(), os.path.expanduser(unquoted(text))  # noqa: PTH111
    if literal and literal != folder and Path(literal).is_dir():
        raise ValueError(f"one folder, but one named {literal} exists too. Move that to {folder}")
    return folder
