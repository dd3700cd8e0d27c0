"""The commands, as functions."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from . import _native
from ._extras import Extras
from ._flags import flag, request
from ._native import Position
from ._own import Game
from ._players import Evaluation, Player
from ._puzzle import Puzzle
from ._results import (
    Analysis,
    Comparison,
    Match,
    Result,
    Solution,
    Tournament,
    Trace,
    Verdict,
)

R = TypeVar("R", bound=Result)
AnyGame: TypeAlias = str | Position | Game | Puzzle

# The flags that name a file, and the keys that take its text.
FILES = {"file": "position", "batch": "text", "positions": "positions"}


def position(game: str, position: Any = None, **flags: Any) -> Position:
    """A position of a built-in game, such as `position("connect4", moves="4453")`."""
    flags = {"game": game, "position": position} | _read_files(flags)
    return _native.open_position(request(flags), [])


def tree(leaves: Any = None, **flags: Any) -> Position:
    """A game tree, such as `tree([[3, 12], [2, 4]])`. A text can be in any form."""
    key = "leaves" if "branching" in flags else "position"
    return _native.open_position(
        request({"game": "tree", key: leaves} | _read_files(flags)), []
    )


def solve(game: AnyGame, **flags: Any) -> Solution:
    """Proves how a game ends with best play: `solve(game, goal="fastest").plies`."""
    return _ask(Solution, "solve", game, flags)


def analyze(
    game: AnyGame, *, evaluation: Evaluation | str | None = None, **flags: Any
) -> Analysis:
    """Finds the best move within a limit: `depth`, `nodes`, or `time` in seconds."""
    return _ask(Analysis, "analyze", game, flags | {"evaluation": evaluation})


def compare(game: AnyGame, **flags: Any) -> Comparison:
    """Runs `algorithms` side by side, at one `depth` or at a range of them."""
    return _ask(Comparison, "compare", game, flags)


def trace(game: AnyGame, **flags: Any) -> Trace:
    """Records one search step by step. A notebook draws its tree."""
    return _ask(Trace, "trace", game, flags)


def census(game: AnyGame, **flags: Any) -> Result:
    """Counts a game's positions, and how its games end."""
    return _ask(Result, "census", game, flags)


def check(game: AnyGame, **flags: Any) -> Result:
    """Plays a game at random. `slip` is the first fault in its rules, or None."""
    return _ask(Result, "check", game, flags)


def match(game: AnyGame, player: Player, opponent: Player, **flags: Any) -> Match:
    """Sets two players against each other. They change sides after each game."""
    extras = Extras()
    players = {"player": extras.player(player), "opponent": extras.player(opponent)}
    return _ask(Match, "match", game, flags | players, extras)


def tournament(
    game: AnyGame, *entrants: Player | Mapping[str, Player], **flags: Any
) -> Tournament:
    """Lets all play all, and gives their `standings`. A dict gives players names."""
    extras, names = Extras(), []
    for entrant in entrants:
        if isinstance(entrant, Mapping):
            names += [extras.player(player, name) for name, player in entrant.items()]
        else:
            names.append(extras.player(entrant))
    return _ask(Tournament, "tournament", game, flags | {"player": names}, extras)


def audit(game: AnyGame, player: Player, **flags: Any) -> Result:
    """Plays every possible game against a player, as `first` and as `second`."""
    extras = Extras()
    return _ask(
        Result, "audit", game, flags | {"player": extras.player(player)}, extras
    )


def grade(game: AnyGame, player: Player, positions: list[str], **flags: Any) -> Result:
    """Counts the positions, each a list of moves, in which a player's move is best."""
    extras = Extras()
    lines = "\n".join(flag("moves", moves) for moves in positions)
    own = {"player": extras.player(player), "text": lines}
    return _ask(Result, "grade", game, flags | own, extras)


def perft(game: AnyGame, depth: int | range, **flags: Any) -> Result:
    """Counts the ways to play so many moves: `perft("chess", 5).nodes`."""
    if isinstance(game, Position) and game.game == "chess":
        # The counting kernel has a board of its own.
        own = {"fen": game.text(), "chess960": game._keys().get("chess960")}
        return perft("chess", depth, **own, **flags)
    return _ask(Result, "perft", game, flags | {"depths": depth})


def tour(size: str | int | tuple[int, int] | None = None, **flags: Any) -> Result:
    """Finds a knight's tour, as its `squares`, or the `reason` that there is none."""
    return _ask(Result, "tour", None, flags | {"size": size})


def exercise(game: AnyGame | None = None, **flags: Any) -> Result:
    """Sets the exercise of a `seed`, or with `answer=True` works it."""
    return _ask(Result, "exercise", game, flags)


def games() -> list[Result]:
    """The built-in games, each with its `algorithms` and `evaluations`."""
    return list(_ask(Result, "list", None, {}).games)


def command(name: str, game: AnyGame | None = None, **flags: Any) -> Any:
    """Any command, such as `command("tour count", size=5)`.

    Where the command line prints a line of JSON for each thing, the result is a list.
    `text` holds what it would read from a file.
    """
    return _ask(Result, "/".join(name.split()), game, flags)


def check_search(
    function: Callable[[Position], float], against: str = "alphabeta", **flags: Any
) -> Verdict:
    """Marks a search, which takes the root of a tree and returns its value.

    A leaf has no `moves()`, and its `value()` is MAX's, who is player 0. The search
    has to read the same leaves as `against` does, in the same order. `cut`, `direction`,
    `fail`, `root` and `negamax` are conventions, as for `trace`.
    """
    reply = _native.check_search(function, request(flags | {"against": against}))
    return Verdict(json.loads(reply.json), reply)


def _ask(
    kind: type[R],
    verb: str,
    game: AnyGame | None,
    flags: dict[str, Any],
    extras: Extras | None = None,
) -> R:
    extras, flags = extras or Extras(), _read_files(flags)
    threads, output = flags.pop("threads", None), flags.pop("output", None)
    if threads is not None and not 1 <= threads <= 1024:
        raise ValueError("threads is a whole number from 1 to 1024")
    if game is not None:
        flags["game"] = extras.game(game)
    if callable(flags.get("heuristic")):
        flags["heuristic"] = extras.heuristic(flags["heuristic"])
    if (extras.games or extras.puzzles) and flags.get("moves") is not None:
        raise ValueError("a game of your own starts at the position that you give")
    for key in ("eval", "evaluation"):
        if (evaluation := flags.pop(key, None)) is not None:
            flags["eval"] = extras.evaluation(evaluation)
    has_records = output is not None and verb in ("match", "tournament")
    if has_records:
        flags["records"] = True

    reply = _native.call(verb, request(flags), extras, threads or 0)
    fields = json.loads(reply.json)
    if isinstance(fields, list):
        return [kind(item) for item in fields]  # type: ignore[return-value]
    result = kind(extras.restore(fields), reply)
    if has_records:
        Path(output).write_text("".join(result.records), encoding="utf-8")
    elif output is not None:
        result.save(output)
    return result


def _read_files(flags: dict[str, Any]) -> dict[str, Any]:
    flags = dict(flags)
    for name, key in FILES.items():
        if (path := flags.pop(name, None)) is not None:
            flags[key] = _native.read_file(os.fspath(path))
    return flags
