//! The flags that state a board, and a puzzle on it.

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use plyworks_grid::{Origin, Size, Square};
use plyworks_knight::{Board, Puzzle};
use plyworks_registry::{bare_list, split_squares};

use crate::values;

/// Everything about a board but its size.
#[derive(clap::Args)]
pub struct BoardFlags {
    /// Squares to take out of the board, such as "d4 e5"
    #[arg(long, value_name = "SQUARES")]
    holes: Option<String>,

    /// Whether ROW,COLUMN counts from 0 or from 1
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = values::origin)]
    origin: Origin,
}

impl BoardFlags {
    pub(super) fn has_holes(&self) -> bool {
        self.holes.is_some()
    }

    pub fn open(&self, size: Option<Size>, drawn: Option<&Board>) -> Result<Board> {
        let board = match (drawn, size) {
            (Some(board), _) => board.clone(),
            (None, Some(size)) => Board::new(size)?,
            (None, None) => bail!("give the size of the board, such as 8x8, or --board FILE"),
        };
        let drawn = board.size();
        if let Some(size) = size.filter(|&size| size != drawn) {
            bail!("the size is given as {size}, but the drawing is {drawn}");
        }
        Ok(board.without(self.squares(drawn, self.holes.as_deref()).context("--holes")?)?)
    }

    pub(super) fn square(&self, size: Size, text: Option<&str>) -> Result<Option<Square>> {
        Ok(text.map(|text| size.read_square(text, self.origin)).transpose()?)
    }

    /// ` from a1 (row 8, column 1) to …`, as far as they are given.
    pub fn span(&self, size: Size, start: Option<Square>, end: Option<Square>) -> String {
        let place = |(word, at): (_, Option<_>)| {
            Some(format!(" {word} {}", size.both_names(at?, self.origin)))
        };
        [("from", start), ("to", end)].into_iter().filter_map(place).collect()
    }

    /// Reads `a1 b2`, `1,1 2,3` or `(1, 1) (2, 3)`, and what a list of moves may have besides.
    fn squares(&self, size: Size, text: Option<&str>) -> Result<Vec<Square>> {
        let list = bare_list(text.unwrap_or(""))?;
        let words = list.split(',').flat_map(split_squares);
        let names = words.filter(|word| !word.is_empty()).batching(|words| {
            let word = words.next()?;
            let column = word.starts_with(|c: char| c.is_ascii_digit()).then(|| words.next());
            Some([word].into_iter().chain(column.flatten()).join(","))
        });
        Ok(names.map(|name| size.read_square(&name, self.origin)).try_collect()?)
    }
}

#[derive(clap::Args)]
pub struct PuzzleFlags {
    /// The board: WIDTHxHEIGHT, or 8 for 8x8
    size: Option<Size>,

    /// The first square: a name such as b3, or ROW,COLUMN from the top left
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// The last square
    #[arg(long, value_name = "SQUARE")]
    end: Option<String>,

    /// Finish one jump from the start
    #[arg(long)]
    closed: bool,

    /// The squares of a partly made tour, such as "a1 b3 c5"
    #[arg(long, value_name = "SQUARES")]
    moves: Option<String>,

    #[command(flatten)]
    pub board: BoardFlags,
}

impl PuzzleFlags {
    /// The conditions on a tour, such as ` from a1 (row 8, column 1)`.
    pub fn conditions(&self, puzzle: &Puzzle) -> String {
        let span = self.board.span(puzzle.board().size(), puzzle.start(), puzzle.end());
        span + if self.moves.is_some() { " with the given moves" } else { "" }
    }

    pub fn open(&self, drawn: Option<&Board>) -> Result<Puzzle> {
        let board = self.board.open(self.size, drawn)?;
        let size = board.size();
        let start = self.board.square(size, self.start.as_deref()).context("--start")?;
        let end = self.board.square(size, self.end.as_deref()).context("--end")?;
        let mut beginning = self.board.squares(size, self.moves.as_deref()).context("--moves")?;
        if let Some(start) = start.filter(|start| beginning.first() != Some(start)) {
            beginning.insert(0, start);
        }
        // To end where it began is what a closed tour does anyway.
        let end = end.filter(|end| !(self.closed && beginning.first() == Some(end)));

        let puzzle = if self.closed { Puzzle::closed(board) } else { Puzzle::open(board) };
        let puzzle = puzzle.beginning_with(beginning)?;
        Ok(end.into_iter().try_fold(puzzle, Puzzle::ending_on)?)
    }
}
