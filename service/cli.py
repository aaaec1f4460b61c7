"""Implements the `ristiklappi` command."""

import argparse
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from service.backup import BadBackup
from service.engine import Phase, Refusal
from service.redis_io.client import RedisClient, StoreUnavailable
from service.redis_io.connections import REDIS_TROUBLE
from service.redis_io.embedded.data_folder import has_games
from service.redis_io.embedded.process import embedded_redis, running_url
from service.redis_io.opening import checked_client
from service.redis_io.preflight import Demands, UnfitRedis, unfit
from service.server.master import serve
from service.settings import BadSetting, Settings, read_settings, variable
from service.settings.text import unquoted
from service.store.keys import is_game_id

_FLAGS = {
    "host": "the address to listen on",
    "port": "the port to listen on; 0 takes a free one",
    "workers": "how many processes serve requests",
    "redis_url": "the Redis to use; without it the service runs an embedded one",
    "data_dir": "where an embedded Redis keeps its games",
}


def main() -> None:
    flags = vars(_parser().parse_args())
    try:
        flags.pop("run")(flags)
    except (BadSetting, BadBackup, UnfitRedis) as error:
        sys.exit(f"ristiklappi: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _serve(flags: dict[str, Any]) -> None:
    serve(read_settings(os.environ, flags))


def _back_up(flags: dict[str, Any]) -> None:
    # This import is late, because `serve` must leave the app's modules for its workers to load.
    from service.backup.saving import back_up

    with _connected(_settings_with_games(flags), Demands(writes=False, every_shard=True)) as redis:
        back_up(redis, flags["file"], flags["overwrite"])


def _restore(flags: dict[str, Any]) -> None:
    from service.backup.restoring import restore

    settings = read_settings(os.environ, flags)
    with _connected(settings, Demands(every_shard=True)) as redis:
        restore(redis, flags["file"], settings, flags["overwrite"])


def _games(flags: dict[str, Any]) -> None:
    from service.admin.commands import GamesCommands

    settings, action = _settings_with_games(flags), flags["action"]
    with _connected(settings, Demands(writes=False, every_shard=action == "list")) as redis:
        commands = GamesCommands(redis, settings, flags["json"])
        try:
            if action == "list":
                commands.list(flags["app"], flags["phase"])
            else:
                getattr(commands, action)(flags["id"])
        except Refusal as refusal:
            sys.exit(f"ristiklappi: {refusal.detail}")


def _verify(flags: dict[str, Any]) -> None:
    from service.certificates.verify import BadCertificate, verify

    try:
        verify(flags["file"], flags["keys"])
    except BadCertificate as error:
        sys.exit(f"ristiklappi: {error}")


def _settings_with_games(flags: dict[str, Any]) -> Settings:
    settings = read_settings(os.environ, flags)
    if not (settings.redis_url or has_games(Path(settings.data_dir))):
        raise BadSetting(f"There is no data folder at {settings.data_dir}, and no REDIS_URL.")
    return settings


@contextmanager
def _connected(settings: Settings, demands: Demands) -> Iterator[RedisClient]:
    """Yields a client of Redis. It starts the embedded one if that is needed and not running."""
    for stop in (signal.SIGTERM, signal.SIGHUP):  # An exit cleans up, as Ctrl-C does.
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    data_dir = Path(settings.data_dir)
    with ExitStack() as stack:
        url = settings.redis_url or running_url(data_dir)
        url = url or stack.enter_context(embedded_redis(data_dir, settings.redis_memory_mb)).url
        try:
            yield checked_client(replace(settings, redis_url=url, redis_wait_seconds=0), demands)
        except StoreUnavailable as error:
            raise unfit(error.__cause__ or error) from None
        except REDIS_TROUBLE as error:
            raise unfit(error) from None


def _print_spec(flags: dict[str, Any]) -> None:
    # These imports are late, because `serve` must leave the app for its workers to load.
    from service.app import create_app
    from service.routes.openapi.document import spec_3_0, spec_yaml

    app = create_app(Settings(redis_url="redis://unused"))
    sys.stdout.buffer.write(spec_3_0(app) if flags["for_generators"] else spec_yaml(app).encode())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("ristiklappi", description="A referee for Ristiklappi.")
    parser.add_argument("--version", action="version", version=version("ristiklappi-referee"))
    commands = parser.add_subparsers(required=True, metavar="command")

    serving = commands.add_parser("serve", help="run the service")
    serving.set_defaults(run=_serve)
    _add_flags(serving, *_FLAGS)
    for name, run, meaning, overwriting in (
        (
            "backup",
            _back_up,
            "copy every game to a file",
            "write it even if it is empty, or replaces a better file",
        ),
        (
            "restore",
            _restore,
            "put the games of a backup back",
            "also replace games that are newer, have diverged or were deleted",
        ),
    ):
        copying = commands.add_parser(name, help=meaning)
        copying.set_defaults(run=run)
        copying.add_argument("file", help="a path, or - for standard input or output")
        copying.add_argument("--overwrite", action="store_true", help=overwriting)
        _add_flags(copying, "redis_url", "data_dir")
    _add_games_commands(commands.add_parser("games", help="list, show or delete games"))
    verifying = commands.add_parser("verify", help="check a game's certificate, with no server")
    verifying.set_defaults(run=_verify)
    verifying.add_argument("file", help="the certificate, or - for standard input")
    meaning = "the public keys, as the service gives them at /.well-known/jwks.json"
    verifying.add_argument("--keys", required=True, metavar="FILE", help=meaning)
    printing = commands.add_parser("openapi", help="print the OpenAPI document")
    printing.set_defaults(run=_print_spec)
    meaning = "as OpenAPI 3.0 in JSON, which code generators handle best"
    printing.add_argument("--for-generators", action="store_true", help=meaning)
    return parser


def _add_games_commands(games: argparse.ArgumentParser) -> None:
    games.set_defaults(run=_games)
    actions = games.add_subparsers(required=True, dest="action")
    listing = actions.add_parser("list", help="list every game, newest first")
    listing.add_argument("--app", type=_plain, help="only the games of this named app")
    phases = [phase.value for phase in Phase]
    listing.add_argument("--phase", type=_plain, choices=phases, help="only games in this phase")
    showing = actions.add_parser("show", help="say what a game waits for")
    deleting = actions.add_parser("delete", help="delete a game")
    for action in (showing, deleting):
        action.add_argument("id", type=_id_in, help="the game's id, or a link to the game")
    for action in (listing, showing, deleting):
        action.add_argument("--json", action="store_true", help="print JSON")
        _add_flags(action, "redis_url", "data_dir")


def _plain(text: str) -> str:
    return unquoted(text).lower()


def _id_in(text: str) -> str:
    """Returns the one id in the text, which may be a link that a player has sent."""
    ids = {word for word in re.split(r"\W", text.lower()) if is_game_id(word)}
    if len(ids) != 1:
        raise argparse.ArgumentTypeError("give one game's id, which has 32 hexadecimal digits")
    return ids.pop()


def _add_flags(command: argparse.ArgumentParser, *names: str) -> None:
    for name in names:
        default = getattr(Settings(), name) or "none"
        meaning = f"{_FLAGS[name]} (${variable(name)}; default: {default})"
        command.add_argument(f"--{name.replace('_', '-')}", help=meaning)
