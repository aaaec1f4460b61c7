"""Defines every setting, and reads the settings from the environment and the flags."""

import os
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, get_args
from urllib.parse import quote

import msgspec
from msgspec import Meta, Struct

from service.settings.apps import App, app_names_in, check_apps
from service.settings.keys import signing_keys_in
from service.settings.memory import usable_megabytes
from service.settings.text import api_keys_in, check_no_comment, items_in, origins_in, unquoted

PREFIX = "RISTIKLAPPI_"
LONGEST_TURN_SECONDS = 7 * 24 * 60 * 60
_UNPREFIXED = {"redis_url": "REDIS_URL", "port": "PORT"}
_APP_FIELDS = ("keys", "webhook_url", "webhook_secrets")
_LISTS = {
    "api_keys": api_keys_in,
    "keys": api_keys_in,
    "cors_origins": origins_in,
    "webhook_secrets": items_in,
    "signing_keys": signing_keys_in,
}
# Kubernetes gives a pod variables like these for each Service, here one whose name is like ours.
_SERVICE_LINK = re.compile(
    r"\w+_(SERVICE_(HOST|PORT(_\w+)?)=.*|PORT=(tcp|udp|sctp)://.*|PORT_\d+_(TCP|UDP|SCTP)\w*=.*)"
)


_Switch = Annotated[bool, Meta(description="true or false")]


def _number(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most, description=f"a whole number from {least} to {most}")


class BadSetting(Exception):
    """A setting cannot be used. The message is one line for the operator."""


class Settings(Struct, frozen=True):
    """Holds every setting. The manual's table is made from the docstrings of the fields."""

    host: str = "127.0.0.1"
    """The address to listen on. `*` is every one, IPv4 and IPv6."""
    port: Annotated[int, _number(0, 65535)] = 8000
    """The port to listen on. 0 takes a free one."""
    metrics_port: Annotated[int, _number(0, 65535)] = 0
    """A second port, which serves only `/metrics`. 0 is none."""
    workers: Annotated[int, _number(1, 256)] = msgspec.field(
        default_factory=lambda: min(os.cpu_count() or 1, 4)
    )
    """The number of worker processes. The default is one for each CPU, up to 4."""
    log_level: Annotated[
        Literal["info", "warning", "error"], Meta(description="info, warning or error")
    ] = "info"
    """`warning` and `error` leave out the line for each request."""
    trusted_proxies: Annotated[int, _number(0, 16)] = 0
    """How many addresses [your proxies](deploying.md#behind-a-proxy) add to `X-Forwarded-For`."""
    cors_origins: frozenset[str] = frozenset({"*"})
    """The whole origins that browsers may call from, such as `https://app.example.com`."""

    redis_url: str = ""
    """[The Redis to use](redis.md#connecting). Without it the service runs an embedded one."""
    redis_password: str = ""
    """Redis's password, if the URL has none. It is taken just as it is, with any quotes."""
    redis_wait_seconds: Annotated[int, _number(0, 10**9)] = 0
    """How long start-up waits for a Redis that cannot be reached."""
    wait_replicas: Annotated[int, _number(0, 16)] | None = None
    """A fixed number of [replicas](redis.md#replicas) that must have each write."""
    allow_lossy_redis: _Switch = False
    """`true` accepts a Redis that does not sync each write to disk, or that forbids `INFO`."""
    data_dir: str = "ristiklappi-data"
    """The embedded Redis's folder, which only one server can use at a time."""
    redis_memory_mb: Annotated[int, _number(4, 10**9)] = msgspec.field(
        default_factory=lambda: usable_megabytes() // 4
    )
    """The embedded Redis's cap. The default is a quarter of the machine's or container's memory."""

    game_ttl_seconds: Annotated[int, _number(1, 10**9)] = 30 * 24 * 60 * 60
    """How long a game is kept after its last change."""
    max_turn_seconds: Annotated[int, _number(1, LONGEST_TURN_SECONDS)] = LONGEST_TURN_SECONDS
    """The longest turn or bank. A rematch of an older game is cut down to it."""
    outage_seconds: Annotated[int, _number(0, 10**9)] = 3
    """The shortest [outage](operations.md#outages), alike on every server. 0 ignores outages."""
    pack_after_seconds: Annotated[int, _number(0, 10**9)] = 5
    """How long after its finish a game is compressed in Redis. 0 is never."""

    creates_per_minute: Annotated[int, _number(0, 10**9)] = 600
    """The creates and rematches that one client may make, on all servers. 0 is no limit."""
    records_per_minute: Annotated[int, _number(0, 10**9)] = 120
    """The records that one client may have replayed, on each worker. 0 is no limit."""
    streams_per_game: Annotated[int, _number(1, 10**6)] = 64
    """The streams and waiting polls of one token, on each worker. Spectators share one token."""
    streams_per_worker: Annotated[int, _number(1, 10**6)] = 10_000
    """How many a worker may have in all. A low limit on open files lowers it, with a warning."""
    request_seconds: Annotated[int, _number(1, 3600)] = 10
    """The time allowed for a body. With no trusted proxy, also for headers and for being idle."""

    signing_keys: tuple[str, ...] = ()
    """Your own keys for [certificates](disputes.md#the-signing-key)."""
    api_keys: frozenset[str] = frozenset()
    """Keys that can only create games. Each has 16 or more letters, digits or `-._~+/=`."""
    anonymous_games: _Switch = False
    """Once any key is set, a create needs one. `true` allows a create without, with no `notify`."""
    webhook_url: str = ""
    """The [webhook](webhooks.md) for the games of `RISTIKLAPPI_API_KEYS`."""
    webhook_secrets: frozenset[str] = frozenset()
    """The secrets that sign its messages. `echo whsec_$(openssl rand -base64 32)` makes one."""
    named_apps: tuple[App, ...] = ()  # Each has variables of its own, and this field has none.

    @property
    def apps(self) -> tuple[App, ...]:
        """Returns the app with no name, which may have no settings, and then the named ones."""
        return App("", self.api_keys, self.webhook_url, self.webhook_secrets), *self.named_apps

    @property
    def redis_url_with_password(self) -> str:
        """Returns the Redis URL with the separate password added to it, percent-encoded."""
        if not self.redis_password:
            return self.redis_url
        separator = "&" if "?" in self.redis_url else "?"
        return f"{self.redis_url}{separator}password={quote(self.redis_password, safe='')}"


_FIELDS = [field for field in msgspec.structs.fields(Settings) if field.name != "named_apps"]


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
    values: dict[str, Any] = {}
    for field in _FIELDS:
        if (flag := flags.get(field.name)) is None:
            values |= _read(variable(field.name), environment, field.name, field.type)
            continue
        source = f"--{field.name.replace('_', '-')}"
        if not unquoted(flag):  # A shell gives this for an unset variable.
            raise BadSetting(f"{source} is empty. Give it a value, or leave it out.")
        values |= _read(source, {source: flag}, field.name, field.type)
    apps = [_read_app(name, environment) for name in app_names_in(environment)]
    for name in ("wait_replicas", "redis_password"):
        if values.get(name) and "redis_url" not in values:
            raise BadSetting(f"{variable(name)} needs REDIS_URL: an embedded Redis has none.")
    if flags.get("data_dir") and "redis_url" in values:
        raise BadSetting("--data-dir and REDIS_URL name two places for the games. Give only one.")
    settings = Settings(**values, named_apps=tuple(app for app in apps if app != App(app.name)))
    if settings.metrics_port and settings.metrics_port == settings.port:
        raise BadSetting(f"{variable('metrics_port')} must be another port than the API's.")
    try:
        check_apps(settings.apps)
    except ValueError as error:
        raise BadSetting(error) from None
    return settings


def _read_app(name: str, environment: Mapping[str, str]) -> App:
    values: dict[str, Any] = {}
    for field in _APP_FIELDS:
        values |= _read(App(name).variable(field), environment, field, str)
    return App(name, **values)


def _read(source: str, texts: Mapping[str, str], setting: str, kind: Any) -> dict[str, Any]:
    """Returns the value of a variable or a flag under the setting's name, or nothing if blank."""
    text = texts.get(source, "")
    try:
        if not (source.startswith("--") or setting == "redis_password"):
            check_no_comment(text)
        value = text and _parse(text, setting, kind)
    except ValueError as error:
        raise BadSetting(f"{source} must be {error}.") from None
    return {} if value == "" else {setting: value}


def _check_names(names: Collection[str]) -> None:
    """Refuses a variable that looks like a setting but is none, as it would be ignored."""
    known = {PREFIX + field.name.upper(): variable(field.name) for field in _FIELDS}
    # A slip in an app's variable is compared with those of the app that it seems to name.
    meant = (re.match(f"{PREFIX}APPS?_([A-Z0-9]+)", name.upper()) for name in names)
    for app in map(App, {*app_names_in(names), *(match[1] for match in meant if match)}):
        known |= {app.variable(field): app.variable(field) for field in _APP_FIELDS}
    for name in sorted(set(names) - set(known.values())):
        spelling = name.upper()
        if spelling.startswith(PREFIX) or get_close_matches(spelling, known, cutoff=0.9):
            [nearest] = get_close_matches(spelling, known, n=1, cutoff=0)
            raise BadSetting(f"{name!a} is not a setting. The nearest is {known[nearest]}.")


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
