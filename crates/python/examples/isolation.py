"""Isolation: two kings, and no square is stood on twice. Who cannot move, loses."""

from dataclasses import dataclass

Square = tuple[int, int]
ROWS, COLUMNS = 3, 4


@dataclass(frozen=True)
class Isolation:
    kings: tuple[Square, Square] = ((0, 0), (ROWS - 1, COLUMNS - 1))
    burnt: frozenset[Square] = frozenset()
    side: int = 0

    def to_move(self) -> int:
        return self.side

    def moves(self) -> list[Square]:
        row, column = self.kings[self.side]
        near = [(row + down, column + on) for down in (-1, 0, 1) for on in (-1, 0, 1)]
        inside = [at for at in near if 0 <= at[0] < ROWS and 0 <= at[1] < COLUMNS]
        return [at for at in inside if at not in self.burnt and at not in self.kings]

    def after(self, to: Square) -> "Isolation":
        kings = (to, self.kings[1]) if self.side == 0 else (self.kings[0], to)
        return Isolation(kings, self.burnt | {self.kings[self.side]}, 1 - self.side)

    def outcome(self) -> str | None:
        return None if self.moves() else "loss"

    def board(self) -> list[list[str]]:
        signs = dict.fromkeys(self.burnt, "#") | dict(zip(self.kings, "Kk"))
        return [[signs.get((r, c), ".") for c in range(COLUMNS)] for r in range(ROWS)]
