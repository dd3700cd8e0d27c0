"""Games written in Python: what a class offers, and the names of its moves."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import methodcaller
from typing import Any, Protocol

METHODS = ("to_move", "moves", "after", "outcome")


class Game(Protocol):
    """A position of a game. Any class with these four methods is one.

    If it is hashable, it gets the algorithms that need a key. It may also have
    `board()`, with the rows from the top; `evaluate()`, with an estimate for the
    side to move; `margin()`, with that side's final lead in a game that is scored; and
    `value()`, if the game ends in a number for the first player and in nothing else.
    """

    def to_move(self) -> int:
        """Whose turn it is: 0 or 1."""

    def moves(self) -> Iterable[Any]:
        """The legal moves, always in the same order. They can be any objects."""

    def after(self, move: Any, /) -> "Game":
        """A new position, in which the move has been played."""

    def outcome(self) -> str | None:
        """One of "win", "draw" and "loss" for the side to move, or None."""


@dataclass(frozen=True)
class Rules:
    """What the native half needs to know about a game."""

    name: str
    start: Game
    is_hashable: bool
    has_payoffs: bool
    has_margin: bool
    evaluate: Callable[[Game], float] | None
    rows: Callable[[Any], list[str]] | None
    move_names: Callable[[Sequence[object]], list[str]]


def rules_of(start: Any, name: str) -> Rules:
    """Looks at a game's class, and refuses one that lacks a method."""
    if isinstance(start, type):
        raise TypeError(f"give a position, such as {start.__name__}(), not its class")
    missing = [f"{method}()" for method in METHODS if not has(start, method)]
    if missing:
        hint = "; see from_aima()" if has(start, "actions") else ""
        kind = type(start).__name__
        raise TypeError(f"{kind} is no game: it lacks {', '.join(missing)}{hint}")
    return Rules(
        name,
        start,
        is_hashable(start),
        has(start, "value"),
        has(start, "margin"),
        methodcaller("evaluate") if has(start, "evaluate") else None,
        (lambda position: rows(position.board())) if has(start, "board") else None,
        move_names,
    )


def has(thing: object, method: str) -> bool:
    """Whether it is a method: many games have a plain attribute `board`."""
    return callable(getattr(thing, method, None))


def is_hashable(thing: object) -> bool:
    """A hash by address does not count, since it finds no position again."""
    try:
        hash(thing)
    except TypeError:
        return False
    return type(thing).__hash__ is not object.__hash__


def rows(board: Any) -> list[str]:
    """The board may be one text, or rows of characters."""
    board = board.splitlines() if isinstance(board, str) else board or []
    return ["".join(map(str, row)).replace(" ", ".") for row in board]


def move_names(moves: Sequence[object]) -> list[str]:
    """One word for each move, and no word twice."""
    names: dict[str, None] = {}
    for place, move in enumerate(moves, 1):
        name = word(move)
        if not name or "objectat0x" in name:
            name = f"#{place}"
        while name in names:
            name += f"#{place}"
        names[name] = None
    return list(names)


def word(thing: object) -> str:
    """A move or a state in one word: `(1, 2)` is `1,2`."""
    return "".join(_written(thing).split())


def _written(move: object) -> str:
    if not isinstance(move, tuple | list):
        return str(move)
    has_pairs = any(isinstance(part, tuple | list) for part in move)
    return ("-" if has_pairs else ",").join(map(_written, move))


class Cursor:
    """A position from which the names of moves are turned back into moves."""

    def __init__(self, position: Game) -> None:
        self.position = position
        self._children: dict[str, Cursor] = {}

    @cached_property
    def moves(self) -> dict[str, Any]:
        moves = [] if self.position.outcome() else list(self.position.moves())
        return dict(zip(move_names(moves), moves, strict=True))

    def after(self, name: str) -> "Cursor":
        if name not in self._children:
            self._children[name] = Cursor(self.position.after(self.moves[name]))
        return self._children[name]

    def line(self, names: list[str]) -> list[Any]:
        cursor, line = self, []
        for place, name in enumerate(names):
            # The last move is not played, as it may be the one that `check` blames.
            cursor = cursor.after(names[place - 1]) if place else cursor
            line.append(cursor.moves[name])
        return line

    def restore(self, value: Any, field: str = "") -> Any:
        """The JSON of an answer, with the game's own moves in it."""
        if isinstance(value, dict):
            return {key: self.restore(item, key) for key, item in value.items()}
        if field in ("best_move", "move") and value is not None:
            return self.moves[value]
        if not isinstance(value, list):
            return value
        if field in ("line", "path", "moves"):
            return self.line(value)
        item_field = "line" if field == "lost_games" else ""
        return [self.restore(item, item_field) for item in value]
