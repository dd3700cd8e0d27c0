"""Answers, as objects that show themselves."""

import html
import os
import reprlib
from pathlib import Path
from typing import Any, Literal

from ._native import Reply

_SHORT = reprlib.Repr()
_SHORT.maxlist, _SHORT.maxstring, _SHORT.maxother = 10, 200, 120


class Result(dict[str, Any]):
    """A command's JSON. Each field is both a key and an attribute."""

    def __init__(self, fields: dict[str, Any], reply: Reply | None = None) -> None:
        super().__init__({key: _nested(value) for key, value in fields.items()})
        self._reply = reply
        # So a field such as `keys` comes before the method of that name.
        vars(self).update(dict.items(self))

    def __getattr__(self, name: str) -> Any:
        if name.endswith("_") and name[:-1] in self:
            return self[name[:-1]]
        raise AttributeError(f"there is no field {name}: choose from {', '.join(self)}")

    def __reduce__(self) -> tuple[Any, ...]:
        """The fields are kept, and the picture is not."""
        return type(self), ({key: self[key] for key in self},)

    @property
    def exit_status(self) -> int:
        """That of the command: 0 answered, 1 the answer is no, 3 a limit came first."""
        return self._reply.status if self._reply else 0

    def draw(self, form: str = "svg") -> str:
        """The picture as "svg"; for a trace also as "html", "dot" or "tex"."""
        picture = self._reply.draw(form) if self._reply else None
        if picture is None:
            raise ValueError("this answer has nothing to draw")
        return picture

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture to a file, whose ending picks the form."""
        picture = self.draw(Path(path).suffix.removeprefix("."))
        Path(path).write_text(picture, encoding="utf-8")

    def page(self, height: int = 640) -> "Page":
        """For a notebook: the page that steps through a trace, or plays a tour back."""
        return Page(self.draw("html"), height)

    def _summary(self) -> str:
        return repr(self)

    def _repr_html_(self) -> str | None:
        try:
            picture = self.draw()
        except ValueError:
            return None
        text = html.escape(self._summary())
        return (
            f'<div style="overflow: auto">{picture}</div>'
            f'<pre style="white-space: pre-wrap">{text}</pre>'
        )

    def __repr__(self) -> str:
        fields = ((key, self[key]) for key in self if self[key] is not None)
        words = ", ".join(f"{key}={_brief(value)}" for key, value in fields)
        return f"{type(self).__name__}({words})"

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(repr(self))


def _nested(value: Any) -> Any:
    if type(value) is dict:
        return Result(value)
    if type(value) is list and any(type(item) is dict for item in value):
        return [_nested(item) for item in value]
    return value


def _brief(value: object) -> str:
    if isinstance(value, list) and value and isinstance(value[0], Result):
        return f"[{len(value):,} in all]"
    if isinstance(value, Result):
        return repr(value)
    return f"{value:.4g}" if isinstance(value, float) else _SHORT.repr(value)


class Page:
    """A page with scripts, which a notebook shows in a frame."""

    def __init__(self, text: str, height: int) -> None:
        self._text, self._height = text, height

    def _repr_html_(self) -> str:
        return (
            f'<iframe sandbox="allow-scripts" srcdoc="{html.escape(self._text)}" '
            f'style="width: 100%; height: {self._height:d}px; border: 0"></iframe>'
        )


class Finding(Result):
    """What every search reports."""

    algorithm: str
    outcome: Literal["win", "draw", "loss", "unknown"]
    score: float | None
    best_move: Any
    nodes: int
    leaves: int
    seconds: float
    stopped: str | None


class Solution(Finding):
    """The result of `solve`."""

    plies: int | None
    line: list[Any]


class Analysis(Finding):
    """The result of `analyze`."""

    depth: int | None
    mate_in_plies: int | None
    line: list[Any]
    lines: list[Result]


class Trace(Finding):
    """The result of `trace`."""

    steps: list[Result]
    pruned: list[Result]


class Comparison(Result):
    """The result of `compare`. `pandas.DataFrame(comparison.rows)` is its table."""

    rows: list[Result]

    def __repr__(self) -> str:
        results = "depth algorithm heuristic score cost best_move"
        return _table(self.rows, f"{results} nodes leaves expanded generated seconds")


class Tournament(Result):
    """The result of `tournament`. Its `standings` have the best first."""

    standings: list[Result]
    pairings: list[Result]

    def __repr__(self) -> str:
        return _table(self.standings, "rank name points games elo elo_error forfeits")


def _table(rows: list[Result], names: str) -> str:
    columns = [
        [name] + [_cell(name, row.get(name)) for row in rows]
        for name in names.split()
        if any(row.get(name) is not None for row in rows)
    ]
    padded = [[cell.rjust(max(map(len, cells))) for cell in cells] for cells in columns]
    return "\n".join("  ".join(row) for row in zip(*padded, strict=True))


def _cell(name: str, value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return f"{value:.5f}" if name == "seconds" else _brief(value)


class Match(Result):
    """The result of `match`, as the first player sees it."""

    games: int
    wins: int
    draws: int
    losses: int
    elo: float | None
    elo_error: float | None
    forfeits: list[Result]

    def __repr__(self) -> str:
        shown = ("players", "wins", "draws", "losses", "elo", "elo_error", "sprt")
        brief = Result({key: self[key] for key in shown if key in self})
        return repr(brief).replace("Result", "Match", 1)


class Verdict(Result):
    """The result of `check_search`."""

    passed: bool
    tree: str | None
    message: str

    def __bool__(self) -> bool:
        return self.passed

    def _summary(self) -> str:
        return self.message
