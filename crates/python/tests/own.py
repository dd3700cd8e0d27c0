"""Games for the tests, whose answers are known from theory."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pile:
    """Take one to three. The player to move loses at the multiples of four."""

    left: int
    side: int = 0

    def to_move(self):
        return self.side

    def moves(self):
        return [take for take in (1, 2, 3) if take <= self.left]

    def after(self, take):
        return type(self)(self.left - take, 1 - self.side)

    def outcome(self):
        return None if self.left else "loss"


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


@dataclass(frozen=True)
class Noughts:
    cells: str = "." * 9

    def to_move(self):
        return 1 - self.cells.count(".") % 2

    def moves(self):
        return [divmod(at, 3) for at, cell in enumerate(self.cells) if cell == "."]

    def after(self, move):
        at = 3 * move[0] + move[1]
        return Noughts(self.cells[:at] + "xo"[self.to_move()] + self.cells[at + 1 :])

    def outcome(self):
        cells = self.cells
        if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
            return "loss"
        return None if "." in cells else "draw"

    def board(self):
        return [self.cells[at : at + 3] for at in (0, 3, 6)]


class Endless(Pile):
    def moves(self):
        return [1]

    def outcome(self):
        return None
