"""What is written for the classes `Game` and `Problem` of aima-python."""

from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from ._own import Game, has, is_hashable
from ._puzzle import Puzzle

# A first game that lasts longer says nothing of how games end.
MOST_PLIES = 1024


def from_aima(
    game: Any, state: Any = None, *, payoffs: bool | None = None
) -> Game | Puzzle:
    """The position of an aima-python game, by default its `initial` one.

    A `Problem` of that book becomes a puzzle, with its `h` as the heuristic.

    With `payoffs` a utility is a number to make the most of, and otherwise 1, 0 or -1
    for a win, a draw or a loss. By default, the end of one game tells which.
    """
    state = game.initial if state is None else state
    if has(game, "goal_test"):
        return (_Informed if has(game, "h") else _Problem)(game, state)
    first = game.to_move(getattr(game, "initial", state))
    if payoffs is None:
        end = _Scored(game, state, first)
        for _ in range(MOST_PLIES):
            if end.outcome() or not end.moves():
                break
            end = end.after(end.moves()[0])
        payoffs = end.outcome() is not None and end.value() not in (-1, 0, 1)
    return (_Scored if payoffs else _Position)(game, state, first)


class _Position:
    def __init__(self, game: Any, state: Any, first: object) -> None:
        self.game, self.state, self._first = game, state, first

    @property
    def _plyworks_name(self) -> str:
        return type(self.game).__name__

    def to_move(self) -> int:
        return int(self.game.to_move(self.state) != self._first)

    def moves(self) -> list[Any]:
        return list(self.game.actions(self.state))

    def after(self, move: Any) -> Any:
        return type(self)(self.game, self.game.result(self.state, move), self._first)

    def outcome(self) -> str | None:
        # The book's fourth edition has renamed the test.
        is_over = getattr(self.game, "is_terminal", None) or self.game.terminal_test
        if not is_over(self.state):
            return None
        lead = self._utility() * (1 - 2 * self.to_move())
        return "win" if lead > 0 else "loss" if lead < 0 else "draw"

    def _utility(self) -> Any:
        utility = self.game.utility(self.state, self._first)
        if utility not in (-1, 0, 1):
            raise ValueError(
                f"a game ends in {utility!r}: give from_aima() payoffs=True"
            )
        return utility

    @cached_property
    def _key(self) -> Hashable:
        return _frozen(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Position) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return repr(self.state)


class _Scored(_Position):
    def _utility(self) -> Any:
        return self.game.utility(self.state, self._first)

    def value(self) -> Any:
        return self._utility()


class _Problem:
    def __init__(self, problem: Any, state: Hashable) -> None:
        self._problem, self._start = problem, state
        self._plyworks_name = type(problem).__name__

    def start(self) -> Hashable:
        return self._start

    def successors(self, state: Any) -> Iterator[tuple[Hashable, float]]:
        for action in self._problem.actions(state):
            after = self._problem.result(state, action)
            yield after, self._problem.path_cost(0, state, action, after)

    def is_goal(self, state: Any) -> bool:
        return bool(self._problem.goal_test(state))


class _Informed(_Problem):
    def heuristic(self, state: Any) -> Any:
        """The book's `h` takes a node of the search."""
        return self._problem.h(SimpleNamespace(state=state))


def _frozen(state: Any) -> Hashable:
    """The book's states hold dicts and lists. Anything stranger raises a TypeError."""
    attributes = getattr(state, "__dict__", None)
    if isinstance(state, Mapping):
        items = frozenset((key, _frozen(value)) for key, value in state.items())
        return (items, _frozen(attributes)) if attributes else items
    if isinstance(state, set):
        return frozenset(state)
    if isinstance(state, list | tuple):
        return tuple(map(_frozen, state))
    if state is None or is_hashable(state):
        return state  # type: ignore[no-any-return]
    raise TypeError(f"a {type(state).__name__} cannot be hashed")
