"""Puzzle and board-game solvers on one generic minimax and alpha-beta core.

>>> import plyworks
>>> plyworks.solve(plyworks.position("tictactoe", moves="b2 b3")).outcome
'win'

Each function is a command of the program `plyworks`. Its keywords are that command's
flags, and the attributes of its result are the fields of the command's JSON.
"""

from ._aima import from_aima
from ._native import VERSION as __version__
from ._native import PlyworksWarning, Position
from ._own import Game
from ._players import Evaluation, Player, Searcher, searcher
from ._puzzle import Puzzle
from ._results import (
    Analysis,
    Comparison,
    Finding,
    Match,
    Result,
    Solution,
    Tournament,
    Trace,
    Verdict,
)
from ._verbs import (
    analyze,
    audit,
    census,
    check,
    check_search,
    command,
    compare,
    exercise,
    games,
    grade,
    match,
    perft,
    position,
    solve,
    tour,
    tournament,
    trace,
    tree,
)

__all__ = [
    "Analysis",
    "Comparison",
    "Evaluation",
    "Finding",
    "Game",
    "Match",
    "Player",
    "PlyworksWarning",
    "Position",
    "Puzzle",
    "Result",
    "Searcher",
    "Solution",
    "Tournament",
    "Trace",
    "Verdict",
    "__version__",
    "analyze",
    "audit",
    "census",
    "check",
    "check_search",
    "command",
    "compare",
    "exercise",
    "from_aima",
    "games",
    "grade",
    "match",
    "perft",
    "position",
    "searcher",
    "solve",
    "tour",
    "tournament",
    "trace",
    "tree",
]
