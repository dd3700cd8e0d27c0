//! The flags that several tour commands share.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use plyworks_api::values;
use plyworks_grid::{Origin, Size, Square};
use plyworks_knight::{Board, Method, MoveOrder, Puzzle, Strategy, TieBreak};
use plyworks_search::{Limits, Watch};

use crate::input;

const PATIENCE: Duration = Duration::from_secs(30);
const MAX_DRAWING_BYTES: usize = 64 << 20;

/// Everything about a board but its size.
#[derive(clap::Args)]
pub struct BoardFlags {
    /// Squares to take out of the board, such as "d4 e5"
    #[arg(long, value_name = "SQUARES")]
    holes: Option<String>,

    /// A drawing of the board: a line a row, `.` for a square and `#` for a hole
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,

    /// Whether ROW,COLUMN counts from 0 or from 1
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = values::origin)]
    origin: Origin,
}

impl BoardFlags {
    pub fn is_given(&self) -> bool {
        self.holes.is_some() || self.board.is_some()
    }

    pub fn board(&self, size: Option<Size>) -> Result<Board> {
        let board = match (&self.board, size) {
            (Some(path), _) => Board::from_drawing(&input::read_text(path, MAX_DRAWING_BYTES)?)
                .with_context(|| path.display().to_string())?,
            (None, Some(size)) => Board::new(size)?,
            (None, None) => bail!("give the size of the board, such as 8x8, or --board FILE"),
        };
        let drawn = board.size();
        if let Some(size) = size.filter(|&size| size != drawn) {
            bail!("the size is given as {size}, but the drawing is {drawn}");
        }
        Ok(board.without(self.squares(drawn, self.holes.as_deref()).context("--holes")?)?)
    }

    pub fn square(&self, size: Size, text: Option<&str>) -> Result<Option<Square>> {
        Ok(text.map(|text| size.read_square(text, self.origin)).transpose()?)
    }

    /// ` from a1 (row 8, column 1) to …`, as far as they are given.
    pub fn span(&self, size: Size, start: Option<Square>, end: Option<Square>) -> String {
        let place = |(word, at): (_, Option<_>)| {
            Some(format!(" {word} {}", size.both_names(at?, self.origin)))
        };
        [("from", start), ("to", end)].into_iter().filter_map(place).collect()
    }

    /// Reads `a1 b2`, `a1, b2`, `1,1 2,3` or `(1, 1) (2, 3)`.
    fn squares(&self, size: Size, text: Option<&str>) -> Result<Vec<Square>> {
        let words = text.unwrap_or("").split(|c: char| c.is_whitespace() || ",;()".contains(c));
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
    #[arg(required_unless_present = "board")]
    size: Option<Size>,

    /// The first square: a name such as b3, or ROW,COLUMN from the top left
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// The last square
    #[arg(long, value_name = "SQUARE")]
    end: Option<String>,

    /// End a jump from the start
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

    pub fn puzzle(&self) -> Result<Puzzle> {
        let board = self.board.board(self.size)?;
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

/// How to choose among jumps.
#[derive(clap::Args)]
pub struct OrderFlags {
    /// The order of jumps that nothing else tells apart: digits clockwise from 0 = (1,2), such as
    /// 10765432, or eight pairs RIGHT,UP [default: 01234567]
    #[arg(long, value_name = "JUMPS", allow_hyphen_values = true)]
    order: Option<MoveOrder>,

    /// The seed of random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl OrderFlags {
    pub fn strategy(&self, method: Method, tie_break: Option<TieBreak>) -> Strategy {
        let tie_break = tie_break.or(self.order.map(|_| TieBreak::Order));
        let mut strategy = Strategy::new(method, tie_break.unwrap_or_default());
        (strategy.order, strategy.seed) = (self.order.unwrap_or_default(), self.seed);
        strategy
    }

    pub fn is_given(&self) -> bool {
        self.order.is_some()
    }
}

pub fn methods(methods: &'static [Method]) -> impl TypedValueParser<Value = Method> {
    by_name(methods, Method::name)
}

pub fn tie_breaks() -> impl TypedValueParser<Value = TieBreak> {
    by_name(TieBreak::ALL, TieBreak::name)
}

fn by_name<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |text| {
        values.iter().copied().find(|&value| name(value) == text).ok_or("no such name")
    })
}

#[derive(clap::Args)]
pub struct LimitFlags {
    /// Give up after this long, such as 500ms, 2s or 1m [default: 30s for a single walk, unless
    /// --nodes is given]
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,

    /// Give up after this many steps
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl LimitFlags {
    pub fn limits(&self, watch: &Watch) -> Limits {
        let mut limits = Limits::default();
        (limits.time, limits.nodes, limits.watch) = (self.time, self.nodes, watch.clone());
        limits
    }

    /// For a search that might otherwise never end.
    pub fn limits_or_patience(&self, watch: &Watch) -> Limits {
        let mut limits = self.limits(watch);
        limits.time = self.time.or(self.nodes.is_none().then_some(PATIENCE));
        limits
    }
}
