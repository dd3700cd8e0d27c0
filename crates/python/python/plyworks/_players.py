"""What can stand for a player or an evaluation."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from ._flags import flag

Evaluation: TypeAlias = Callable[[Any], float]
"""A function from a position to its worth for the side to move."""


@dataclass(frozen=True)
class Searcher:
    """An algorithm with its settings, as a player. `searcher` makes one."""

    algorithm: str
    settings: tuple[tuple[str, Any], ...]

    def text(self, name_of: Callable[[Evaluation | str], str]) -> str:
        """As the command line writes it, with these names for evaluations."""
        words = []
        for key, value in self.settings:
            if key in ("eval", "evaluation"):
                words.append(f"eval={name_of(value)}")
            elif isinstance(value, bool):
                words.append(f"{key}={'on' if value else 'off'}")
            else:
                words.append(f"{key}={flag(key, value)}")
        joint = "," if ":" in self.algorithm else ":"
        return self.algorithm + (joint if words else "") + ",".join(words)


Player: TypeAlias = str | Searcher | Callable[[Any], Any]
"""A name such as "level:3", a `searcher`, or a function from a position to a move."""


def searcher(algorithm: str, **settings: Any) -> Searcher:
    """A player that searches, such as `searcher("alphabeta", depth=4, evaluation=f)`."""
    given = (setting for setting in settings.items() if setting[1] is not None)
    return Searcher(algorithm, tuple(given))
