//! Nim, as the registry has it.

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_grid::{Origin, Size, Square};
use plyworks_registry::{Algorithm, Arbiter, Definition, Error, Input, Methods, MoveSquares};
use plyworks_registry::{OUTCOME, Presentation, Rule, Start};
use plyworks_search::{Outcomes, Player};

use crate::{Nim, Take, solver};

/// With more objects than these, plain minimax takes more than a few seconds.
const FEW_OBJECTS: u32 = 14;
/// A higher heap would not fit on a screen.
const MOST_DRAWN: u8 = 20;

/// The game `nim:3,4,5`.
pub fn definition() -> Definition {
    let about = "Nim, as nim:3,4,5, with ,misere or ,take=3; a move is HEAP:COUNT, such as 1:2";
    let inputs = &[Input::Variant, Input::Position, Input::SideToMove];
    Definition::builder_with("nim", about, inputs, open)
        .too_large_if(|nim| nim.objects() > FEW_OBJECTS)
        .symmetric()
        .analyze_with(Algorithm::Solver)
        .presentation(Columns)
        .arbiter(Columns)
        .build_with(Methods::new().solver(|_, bytes| solver(bytes)).engine(OUTCOME, Outcomes, ()))
}

fn open(start: &Start, _warnings: &mut Vec<String>) -> Result<Nim, Error> {
    if start.origin != Origin::default() {
        return Err(Error::bad_input("heaps are counted from 1: leave out --origin"));
    }
    let position = start.position.as_ref().map(|text| drawn_heaps(text).unwrap_or(text.clone()));
    let mut texts = start.variant.iter().chain(&position);
    let nim =
        texts.try_fold(Nim::default(), |nim, text| nim.amended(text)).map_err(Error::bad_input)?;
    if position.is_some_and(|heaps| heaps.contains(char::is_alphabetic)) {
        return Err(Error::bad_input("a position is only the heaps: the rules go after `nim:`"));
    }
    Ok(Nim { to_move: start.to_move.unwrap_or(Player::First), ..nim })
}

/// The heaps of a board as it is printed: a column of objects for each, above its number. An
/// object may show the value of the move that takes it.
fn drawn_heaps(text: &str) -> Option<String> {
    let cells =
        |line| str::split(line, [' ', '[', ']']).filter(|cell| !cell.is_empty()).collect_vec();
    let mut rows = text.lines().map(cells).filter(|row| !row.is_empty()).collect_vec();
    let labels = rows.pop().filter(|_| !rows.is_empty())?;
    let is_object = |cell: &str| cell.starts_with(['X', 'W', 'L', '?']);
    let is_drawing = labels.iter().zip(1..).all(|(label, number)| label.parse() == Ok(number))
        && rows.iter().all(|row| row.len() == labels.len())
        && rows.iter().flatten().all(|&cell| is_object(cell) || cell == "." || cell == "·");
    let heap = |column: usize| rows.iter().filter(|row| is_object(row[column])).count();
    is_drawing.then(|| (0..labels.len()).map(heap).join(","))
}

/// How Nim is shown, with a column for each heap, and how it ends.
struct Columns;

impl Presentation<Nim> for Columns {
    fn position_text(&self, nim: &Nim) -> String {
        nim.to_string()
    }

    fn board(&self, nim: &Nim) -> Option<Board> {
        let size = Size::new(nim.heap_count.into(), nim.height.into());
        let mut board = Board::new(size.filter(|_| nim.height <= MOST_DRAWN)?, Surface::Slots);
        for (column, &size) in (0..).zip(nim.heaps()) {
            (0..size.into())
                .for_each(|row| board.put(Square { column, row }, Figure::Disc, Player::First));
        }
        Some(board)
    }

    /// The lowest object that the move takes.
    fn squares(&self, nim: &Nim, Take { heap, count }: Take) -> Option<MoveSquares> {
        let row = (nim.heaps()[usize::from(heap)] - count).into();
        Some(MoveSquares { from: None, to: Square { column: heap.into(), row } })
    }

    /// An object stands for itself and all above it.
    fn spell(&self, nim: &Nim, squares: &[Square]) -> Option<String> {
        let Square { column, row } = *squares.last()?;
        let size = u32::from(*nim.heaps().get(column as usize)?);
        Some(format!("{}:{}", column + 1, size.saturating_sub(row)))
    }

    fn set_up(&self, board: &Board, _: Player) -> Result<String, Error> {
        let heap = |column| board.figures().filter(|(at, _)| at.column == column).count();
        Ok((0..board.size().width()).map(heap).join(","))
    }

    fn split_moves<'a>(&self, _: &Nim, list: &'a str) -> Vec<&'a str> {
        list.split(|c: char| c.is_whitespace() || c == ',' || c == ';').collect()
    }
}

impl Arbiter<Nim> for Columns {
    fn explain(&self, nim: &Nim, rule: Rule) -> Option<String> {
        let verb = if nim.is_misere { "not taking" } else { "taking" };
        (rule == Rule::Board).then(|| format!("{verb} the last object"))
    }
}
