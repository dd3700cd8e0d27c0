//! A puzzle of your own, with the whole command line: the knight's shortest way around holes.
//!
//! `cargo run --example knight_path -- solve knight-path --from a1 --to h8 --holes c2,d4`

use std::process::ExitCode;

use plyworks::grid::{Size, Square};
use plyworks::registry::{Error, Input, SetupOption, Start};
use plyworks::{Definition, Puzzle, PuzzleNotation, Registry, Reversible};

const JUMPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

struct KnightPath {
    size: Size,
    holes: Vec<Square>,
    from: Square,
    to: Square,
}

impl Puzzle for KnightPath {
    type State = Square;
    type Cost = u32;

    fn start(&self) -> Square {
        self.from
    }

    fn successors(&self, square: &Square) -> impl IntoIterator<Item = (Square, u32)> {
        JUMPS.into_iter().filter_map(|(right, up)| {
            let column = square.column.checked_add_signed(right)?;
            let next = Square { column, row: square.row.checked_add_signed(up)? };
            (self.size.contains(next) && !self.holes.contains(&next)).then_some((next, 1))
        })
    }

    fn is_goal(&self, square: &Square) -> bool {
        *square == self.to
    }
}

/// A knight can jump back the way it came.
impl Reversible for KnightPath {
    fn goals(&self) -> impl IntoIterator<Item = Square> {
        [self.to]
    }

    fn predecessors(&self, square: &Square) -> impl IntoIterator<Item = (Square, u32)> {
        self.successors(square)
    }
}

impl PuzzleNotation for KnightPath {
    fn state_name(&self, square: &Square) -> String {
        square.to_string()
    }
}

/// A jump covers at most two columns, at most two rows, and three of both together.
fn fewest_jumps(puzzle: &KnightPath, square: &Square) -> u32 {
    let columns = square.column.abs_diff(puzzle.to.column);
    let rows = square.row.abs_diff(puzzle.to.row);
    columns.max(rows).div_ceil(2).max((columns + rows).div_ceil(3))
}

const INPUTS: &[Input] = &[
    Input::Variant,
    Input::Option(SetupOption::value("from", "SQUARE", "Where the knight stands [default: a1]")),
    Input::Option(SetupOption::value("to", "SQUARE", "Where it has to go [default: h8]")),
    Input::Option(SetupOption::value("holes", "SQUARE,…", "Where it may not land")),
];

fn open(start: &Start, _warnings: &mut Vec<String>) -> Result<KnightPath, Error> {
    let size: Size = start.variant.as_deref().unwrap_or("8x8").parse().map_err(Error::bad_input)?;
    let square = |name: &str| size.read_square(name, start.origin).map_err(Error::bad_input);
    let holes = start.option("holes").into_iter().flat_map(|list| list.split(','));
    let holes = holes.map(square).collect::<Result<Vec<_>, _>>()?;
    let from = square(start.option("from").unwrap_or("a1"))?;
    let to = square(start.option("to").unwrap_or("h8"))?;
    if holes.contains(&from) || holes.contains(&to) {
        return Err(Error::bad_input("the knight cannot begin or end in a hole"));
    }
    Ok(KnightPath { size, holes, from, to })
}

fn main() -> ExitCode {
    let puzzle = Definition::puzzle("knight-path", "a knight's way around holes", INPUTS, open)
        .heuristic("jumps", "as if each jump went straight for the goal", fewest_jumps)
        .reversible()
        .build();
    plyworks::run(Registry::new().with(puzzle))
}
