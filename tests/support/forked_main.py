"""Runs `ristiklappi serve` in a process that `ForkedServer` has forked."""

import os
import sys
from _socket import getaddrinfo
from functools import partial
from importlib import import_module

from gevent import events, sleep

from service.cli import main


def serve(environment, folder, log, constants):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    with log.open("ab") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    sys.argv = ["ristiklappi", "serve"]
    sys.dont_write_bytecode = False
    events.subscribers.append(partial(_change, constants))
    main()


def _change(constants, event):
    """Sets the constants in a worker, which may import the app only once gevent has patched it."""
    if isinstance(event, events.GeventDidPatchAllEvent):
        for path, value in constants.items():
            module, _, name = path.rpartition(".")
            assert hasattr(import_module(module), name), f"There is no {path}."
            setattr(import_module(module), name, value)


def slow_lookup(switch, *arguments):
    """Stands in for a resolver, which takes 10 seconds while the file `switch` exists."""
    sleep(10 if switch.exists() else 0)
    return getaddrinfo(*arguments)
