"""The command `plyworks`, in which FILE.py:NAME can stand for a game or a function."""

import importlib.util
import os
import re
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from . import _native
from ._aima import from_aima
from ._extras import Extras
from ._own import has

# A whole argument, or the value of a flag or of a player's setting.
REFERENCE = re.compile(
    r"(?:^(?!program:|uci:|gomocup:)|(?<==))([^=,]+\.py):(\w+)(?=$|,)"
)


def main() -> int:
    """Runs the command line, and gives its exit status."""
    extras = Extras()
    arguments = [
        REFERENCE.sub(lambda found: _add(extras, Path(found[1]), found[2]), argument)
        for argument in sys.argv[1:]
    ]
    if extras.games or extras.functions:
        # More threads would only wait for the GIL. `--threads` still has its way.
        os.environ.setdefault("RAYON_NUM_THREADS", "1")
    return _native.main(["plyworks", *arguments], extras)


def _add(extras: Extras, path: Path, name: str) -> str:
    """Loads a game or a function, and gives the name by which the program knows it."""
    thing: Any = getattr(_load(path), name, None)
    if thing is None:
        _refuse(f"there is no {name} in {path}")
    if callable(thing) and not isinstance(thing, type):
        known = f"{path.stem}.{name}"
        extras.evaluations[known] = extras.functions[known] = thing
        return known
    start = thing() if isinstance(thing, type) else thing
    if has(start, "actions") and not has(start, "after"):
        start = from_aima(start)
    known = f"{path.name}:{name}"
    try:
        extras.add(start, known)
    except TypeError as error:
        _refuse(str(error))
    return known


@cache
def _load(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if not (path.is_file() and spec and spec.loader):
        _refuse(f"cannot read {path}: there is no such file")
    # As for a script, the modules beside it can be imported.
    sys.path.insert(0, str(path.parent))
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    return module


def _refuse(cause: str) -> NoReturn:
    print(f"error: {cause}", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    sys.exit(main())
