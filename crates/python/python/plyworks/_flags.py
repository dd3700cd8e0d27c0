"""Python's values, as the command line's flags write them."""

import json
import os
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

# These flags are repeated, where others take a list with commas.
REPEATED = ("player", "uci_option")


def request(flags: Mapping[str, Any]) -> str:
    """The JSON of a request. A keyword that Python reserves ends in `_`: `from_`."""
    named = ((key.removesuffix("_"), value) for key, value in flags.items())
    return json.dumps({key: flag(key, value) for key, value in named})


def flag(key: str, value: Any) -> Any:
    """One value of a request."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, timedelta):
        value = value.total_seconds()
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, int | float):
        is_time = key in ("time", "patience")
        return f"{value * 1e6:.0f}us" if is_time else str(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if key in ("position", "target"):
        return repr(value)
    if isinstance(value, range) and key in ("depth", "depths", "sizes", "bounds"):
        if value.step != 1 or not value:
            raise ValueError(f"{key} takes a range that rises by 1, not {value}")
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, Mapping):
        value = [f"{name}={setting}" for name, setting in value.items()]
    if not isinstance(value, list | tuple | range):
        raise TypeError(f"{key} cannot be {value!r}")
    words = [_word(item) for item in value]
    joint = {"moves": " ", "holes": " ", "size": "x", "bounds": ".."}.get(key, ",")
    return words if key in REPEATED else joint.join(words)


def _word(item: object) -> str:
    """A square may be a row and a column."""
    return ",".join(map(str, item)) if isinstance(item, tuple) else str(item)
