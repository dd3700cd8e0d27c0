//! Checkers once more, slowly and plainly, on rows and columns. It shares nothing with the crate.

/// `b` and `w` are men, `B` and `W` kings, and `.` is empty. Row 0 holds the squares 1 to 4.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Plain {
    cells: [[char; 8]; 8],
    mover: char,
}

type Cell = (i32, i32);

fn cell(number: i32) -> Cell {
    let row = (number - 1) / 4;
    (row, 2 * ((number - 1) % 4) + 1 - row % 2)
}

fn number((row, column): Cell) -> i32 {
    4 * row + column / 2 + 1
}

impl Plain {
    /// From what stands on the squares 1 to 32.
    pub fn new(squares: &str, mover: char) -> Self {
        let empty = Self { cells: [['.'; 8]; 8], mover };
        (1..)
            .zip(squares.chars())
            .fold(empty, |plain, (number, piece)| plain.with(cell(number), piece))
    }

    pub fn start() -> Self {
        Self::new("bbbbbbbbbbbb........wwwwwwwwwwww", 'b')
    }

    fn get(&self, (row, column): Cell) -> Option<char> {
        self.cells.get(row as usize)?.get(column as usize).copied()
    }

    fn with(mut self, (row, column): Cell, piece: char) -> Self {
        self.cells[row as usize][column as usize] = piece;
        self
    }

    fn opponent(&self) -> char {
        if self.mover == 'b' { 'w' } else { 'b' }
    }

    /// The turn ends with `piece` on `at`.
    fn landed(self, at: Cell, piece: char) -> Self {
        let is_crowned = at.0 == if self.mover == 'b' { 7 } else { 0 };
        let piece = if is_crowned { piece.to_ascii_uppercase() } else { piece };
        Self { mover: self.opponent(), ..self.with(at, piece) }
    }

    fn ways(piece: char) -> impl Iterator<Item = Cell> {
        let all = [(1, -1), (1, 1), (-1, -1), (-1, 1)].into_iter();
        all.filter(move |&(down, _)| piece != if down == 1 { 'w' } else { 'b' })
    }

    /// `piece` is in the hand, above `at`.
    fn jumps(self, at: Cell, piece: char, route: String, found: &mut Vec<(String, Self)>) {
        let mut goes_on = false;
        for (down, right) in Self::ways(piece) {
            let (over, to) = ((at.0 + down, at.1 + right), (at.0 + 2 * down, at.1 + 2 * right));
            let victim = self.get(over).map(|victim| victim.to_ascii_lowercase());
            if victim == Some(self.opponent()) && self.get(to) == Some('.') {
                goes_on = true;
                self.with(over, '.').jumps(to, piece, format!("{route}x{}", number(to)), found);
            }
        }
        if !goes_on && route.contains('x') {
            found.push((route, self.landed(at, piece)));
        }
    }

    /// The name of each legal move, and the position after it.
    pub fn moves(&self) -> Vec<(String, Self)> {
        let (mut steps, mut jumps) = (Vec::new(), Vec::new());
        for from in (1..=32).map(cell) {
            let Some(piece) = self.get(from).filter(|it| it.to_ascii_lowercase() == self.mover)
            else {
                continue;
            };
            let lifted = self.with(from, '.');
            lifted.jumps(from, piece, number(from).to_string(), &mut jumps);
            for to in Self::ways(piece).map(|(down, right)| (from.0 + down, from.1 + right)) {
                if self.get(to) == Some('.') {
                    steps.push((
                        format!("{}-{}", number(from), number(to)),
                        lifted.landed(to, piece),
                    ));
                }
            }
        }
        if jumps.is_empty() { steps } else { jumps }
    }

    pub fn fen(&self) -> String {
        let list = |side: char| {
            let pieces = (1..=32).filter_map(|number| match self.get(cell(number))? {
                piece if piece == side => Some(format!("{number}")),
                piece => (piece == side.to_ascii_uppercase()).then(|| format!("K{number}")),
            });
            pieces.collect::<Vec<_>>().join(",")
        };
        format!("{}:W{}:B{}", self.mover.to_ascii_uppercase(), list('w'), list('b'))
    }
}
