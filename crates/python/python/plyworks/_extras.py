"""All that a call brings besides its flags, each under a name for the flags to use."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._own import Cursor, Rules, has, rules_of
from ._players import Evaluation, Player, Searcher
from ._puzzle import OwnPuzzle


@dataclass
class Extras:
    """The native half reads these fields."""

    position: _native.Position | None = None
    games: list[Rules] = field(default_factory=list)
    puzzles: list[OwnPuzzle] = field(default_factory=list)
    evaluations: dict[str, Evaluation] = field(default_factory=dict)
    functions: dict[str, Callable[[Any], Any]] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)

    def game(self, game: object) -> str:
        """The name of a game that is given by its name or by a position."""
        if isinstance(game, str):
            return game
        if isinstance(game, _native.Position):
            self.position = game
            return game.game
        name = getattr(game, "_plyworks_name", type(game).__name__) + " (Python)"
        self.add(game, name)
        return name

    def add(self, own: object, name: str) -> None:
        """Adds a game or a puzzle of the user's own."""
        if has(own, "successors"):
            self.puzzles.append(OwnPuzzle(own, name))
        else:
            self.games.append(rules_of(own, name))

    def heuristic(self, heuristic: Callable[[Any], float]) -> str:
        """The name of a heuristic that is a function."""
        if not self.puzzles:
            raise ValueError(
                "only a puzzle of your own takes a function as its heuristic"
            )
        self.puzzles[0].heuristic = heuristic
        return "own"

    def restore(self, fields: Any) -> Any:
        """The JSON of an answer, with the user's own moves or states in it."""
        if self.games:
            return Cursor(self.games[0].start).restore(fields)
        return self.puzzles[0].restore(fields) if self.puzzles else fields

    def evaluation(self, evaluation: Evaluation | str) -> str:
        """The name of an evaluation. A function's has brackets, as no other has."""
        if isinstance(evaluation, str):
            return evaluation
        if not callable(evaluation):
            raise TypeError(
                f"an evaluation is a name or a function, not {evaluation!r}"
            )
        name = _free(_name(evaluation) + "()", self.evaluations)
        self.evaluations[name] = evaluation
        return name

    def player(self, player: Player, name: str | None = None) -> str:
        """The text for a player, which is the given name if there is one."""
        if isinstance(player, Searcher):
            player = player.text(self.evaluation)
        if isinstance(player, str) and name is None:
            return player
        if not (isinstance(player, str) or callable(player)):
            raise TypeError(f"a player is a name or a function, not {player!r}")
        name = _name(player) if name is None else name.replace(":", " ")
        if _native.is_player(name):
            name += " (Python)"
        name = _free(name, self.functions | self.aliases)
        if isinstance(player, str):
            self.aliases[name] = player
        else:
            self.functions[name] = player
        return name


def _name(function: object) -> str:
    name = getattr(function, "__name__", type(function).__name__)
    return re.sub(r"\W", "", name)


def _free(name: str, taken: Container[str]) -> str:
    number, free = 1, name
    while free in taken:
        number += 1
        free = f"{name} ({number})"
    return free
