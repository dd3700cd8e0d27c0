"""Solves tic-tac-toe by alpha-beta, beside plain Python, easyAI and OpenSpiel.

Needs `pip install ./crates/python easyAI open_spiel`.
"""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

import plyworks
import pyspiel
from easyAI import Human_Player, Negamax
from easyAI.games.TicTacToe import TicTacToe
from open_spiel.python.algorithms.minimax import alpha_beta_search

ROUNDS = 15
LINES = [
    (0, 1, 2),
    (3, 4, 5),
    (6, 7, 8),
    (0, 3, 6),
    (1, 4, 7),
    (2, 5, 8),
    (0, 4, 8),
    (2, 4, 6),
]
SCORES = {"win": 1, "draw": 0, "loss": -1}


@dataclass(frozen=True)
class Noughts:
    cells: str = "." * 9
    side: int = 0

    def to_move(self) -> int:
        return self.side

    def moves(self) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell == "."]

    def after(self, at: int) -> "Noughts":
        cells = self.cells[:at] + "xo"[self.side] + self.cells[at + 1 :]
        return Noughts(cells, 1 - self.side)

    def outcome(self) -> str | None:
        cells = self.cells
        if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
            return "loss"
        return None if "." in cells else "draw"


def plain(game: Noughts, alpha: float, beta: float) -> float:
    if outcome := game.outcome():
        return SCORES[outcome]
    best = -math.inf
    for move in game.moves():
        value = -plain(game.after(move), -beta, -alpha)
        if value > best:
            best = value
            if best >= beta:
                break
            alpha = max(alpha, best)
    return best


def main() -> None:
    spiel = pyspiel.load_game("tic_tac_toe")
    own, only = Noughts(), ["alphabeta"]
    # `compare` starts from an infinite window, as the peers do; `solve` from −1 and 1.
    runs: dict[str, Callable[[], object]] = {
        "easyAI": lambda: Negamax(9)(TicTacToe([Human_Player(), Human_Player()])),
        "OpenSpiel": lambda: alpha_beta_search(spiel),
        "plain Python": lambda: plain(own, -math.inf, math.inf),
        "compare, a game in Python": lambda: plyworks.compare(own, algorithms=only),
        "compare, built in": lambda: plyworks.compare("tictactoe", algorithms=only),
        "plain Python, within ±1": lambda: plain(own, -1, 1),
        "solve, a game in Python": lambda: plyworks.solve(own, algorithm="alphabeta"),
        "solve, built in": lambda: plyworks.solve("tictactoe", algorithm="alphabeta"),
    }
    best = dict.fromkeys(runs, math.inf)
    for _ in range(ROUNDS):
        for name, run in runs.items():
            began = time.perf_counter()
            run()
            best[name] = min(best[name], time.perf_counter() - began)
    for name, seconds in best.items():
        ratio = best["easyAI"] / seconds
        print(
            f"{name:26} {seconds * 1000:8.2f} ms {ratio:7.1f} times as fast as easyAI"
        )


if __name__ == "__main__":
    main()
