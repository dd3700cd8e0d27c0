"""Puzzles written in Python."""

from collections.abc import Hashable, Iterable
from typing import Any, Protocol

from ._own import has, is_hashable, rows, word

METHODS = ("start", "successors", "is_goal")


class Puzzle(Protocol):
    """A search for a cheapest path. Any class with these three methods is one.

    It may also have `heuristic(state)`, `board(state)`, and for a search from both
    ends `goals()` with `predecessors(state)`.
    """

    def start(self) -> Hashable:
        """Where every path begins."""

    def successors(self, state: Any, /) -> Iterable[tuple[Hashable, float]]:
        """The states that are one step away, each with the cost of that step."""

    def is_goal(self, state: Any, /) -> bool:
        """Whether a path may end here."""


class OwnPuzzle:
    """What the native half needs to know about a puzzle, and the states it has named."""

    def __init__(self, puzzle: Any, name: str) -> None:
        kind = type(puzzle).__name__
        if isinstance(puzzle, type):
            raise TypeError(
                f"give a puzzle, such as {puzzle.__name__}(), not its class"
            )
        if missing := [f"{one}()" for one in METHODS if not has(puzzle, one)]:
            raise TypeError(f"{kind} is no puzzle: it lacks {', '.join(missing)}")
        self.name, self.start = name, puzzle.start()
        if not is_hashable(self.start):
            raise TypeError(
                f"the states of {kind} must be hashable by value, as tuples are"
            )
        self.successors, self.is_goal = puzzle.successors, puzzle.is_goal
        self.heuristic = getattr(puzzle, "heuristic", None)
        has_board = has(puzzle, "board")
        self.rows = (lambda state: rows(puzzle.board(state))) if has_board else None
        is_reversible = has(puzzle, "goals") and has(puzzle, "predecessors")
        self.reverse = (puzzle.goals, puzzle.predecessors) if is_reversible else None
        self._states: dict[str, Hashable] = {}

    def state_name(self, state: Hashable) -> str:
        """No two states get the same name."""
        name = word(state) or "''"
        while self._states.setdefault(name, state) != state:
            name += "'"
        return name

    def restore(self, value: Any, field: str = "") -> Any:
        """The JSON of an answer, with the puzzle's own states in it."""
        if isinstance(value, dict):
            return {key: self.restore(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [self.restore(item, field) for item in value]
        is_state = field in ("line", "order") and value is not None
        return self._states[value] if is_state else value
