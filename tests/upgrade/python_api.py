"""Prints the public names of whichever release is installed, each with its parameters."""

import importlib
import inspect
import json
import pkgutil
from contextlib import suppress
from symtable import symtable

import service.engine


def public_things():
    engine = pkgutil.iter_modules(service.engine.__path__, "service.engine.")
    for name in [*(each.name for each in engine), "service.app", "service.settings", "service.cli"]:
        module = importlib.import_module(name)
        source = symtable(inspect.getsource(module), name, "exec")
        for attribute, thing in vars(module).items():
            if attribute in source.get_identifiers() and source.lookup(attribute).is_assigned():
                yield f"{name}.{attribute}", thing
                for member in vars(thing) if inspect.isclass(thing) else ():
                    yield f"{name}.{attribute}.{member}", getattr(thing, member, None)


def parameters_of(thing):
    """Each one's name, and whether it is required."""
    with suppress(TypeError, ValueError):
        parameters = inspect.signature(thing).parameters.values()
        return [(each.name, each.default is each.empty) for each in parameters]


if __name__ == "__main__":
    print(json.dumps({name: parameters_of(it) for name, it in public_things() if "._" not in name}))
