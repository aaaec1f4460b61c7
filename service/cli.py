"""The `ristiklappi` command."""

import argparse
import os
import sys
from importlib.metadata import version

from service import logs
from service.server.master import serve
from service.settings import BadSetting, Settings, read_settings, unknown_variables, variable
from service.store.fitness import UnfitRedis

_FLAGS = {
    "host": "the address to listen on",
    "port": "the port to listen on; 0 takes a free one",
    "workers": "how many processes serve requests",
    "redis_url": "the Redis to use; without it the service runs a private one",
    "data_dir": "where a private Redis keeps its games",
}


def main() -> None:
    flags = vars(_parser().parse_args())
    try:
        flags.pop("run")(flags)
    except (BadSetting, UnfitRedis) as error:
        sys.exit(f"ristiklappi: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _serve(flags: dict[str, str | None]) -> None:
    settings = read_settings(os.environ, flags)
    for name in unknown_variables(os.environ):
        logs.write("warning", f"{name} is not a setting, and is ignored.")
    serve(settings)


def _print_spec(_: dict[str, str | None]) -> None:
    # Imported late, as `serve` must leave the app for its workers to load.
    from service.app import create_app
    from service.routes.spec.document import spec_yaml

    sys.stdout.buffer.write(spec_yaml(create_app(Settings(redis_url="redis://unused"))).encode())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("ristiklappi", description="A referee for Ristiklappi.")
    parser.add_argument("--version", action="version", version=version("ristiklappi-referee"))
    commands = parser.add_subparsers(required=True, metavar="command")

    serving = commands.add_parser("serve", help="run the service")
    serving.set_defaults(run=_serve)
    for name, meaning in _FLAGS.items():
        default = getattr(Settings(), name) or "none"
        serving.add_argument(
            f"--{name.replace('_', '-')}", help=f"{meaning} (${variable(name)}; default: {default})"
        )
    commands.add_parser("openapi", help="print the OpenAPI document").set_defaults(run=_print_spec)
    return parser
