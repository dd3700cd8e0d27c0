//! A position as people paste it: rows, a list, a matrix from a program, or a drawing.

mod blank;
mod words;

use std::str::FromStr;

use itertools::Itertools;
use plyworks_grid::Size;

use crate::tiles::{Frame, GAP, MAX_SIDE, Tiles};
use words::{Row, Word};

/// Many times what the largest board takes in any form.
const MOST_BYTES: usize = 16 << 10;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TilesError {
    /// The board is too large or too small.
    #[error(
        "a board has at least two cells and is at most {MAX_SIDE}x{MAX_SIDE}: the 15-puzzle is sliding:4x4"
    )]
    Size,
    /// The text is far longer than any board's.
    #[error("a position has at most {} KiB", MOST_BYTES >> 10)]
    TooLong,
    /// The text has no tiles.
    #[error("a position is its rows from the top, with 0 for the gap, as in `8 6 7/2 5 4/3 0 1`")]
    NoBoard,
    /// A word is neither a number nor a sign for the gap.
    #[error("`{0}` is not a tile: write numbers from 1, and 0 or _ for the gap")]
    NotATile(String),
    /// The rows differ in length.
    #[error("the rows are not equally long: they have {} cells", .0.iter().join(", "))]
    Ragged(Vec<usize>),
    /// One list of this many cells has no plain size.
    #[error(
        "{0} cells do not make a square: put / between the rows, or give a size, as in sliding:4x3"
    )]
    NotSquare(usize),
    /// The position is of another size than the board or the target.
    #[error("the tiles make a board of {found}, and not of {wanted} (the width comes first)")]
    #[non_exhaustive]
    OtherSize {
        /// The size of the text.
        found: Size,
        /// The size that it should have.
        wanted: Size,
    },
    /// A number occurs twice or is too high, and so another is missing.
    #[error("{}, and {} is missing", wrong(*.extra, *.is_repeated), name(*.missing))]
    #[non_exhaustive]
    Numbers {
        /// The number that is one too many.
        extra: u32,
        /// Whether it is there twice, rather than too high.
        is_repeated: bool,
        /// The lowest number that is not there.
        missing: u32,
    },
    /// The gap is left blank, and nothing shows where.
    #[error("it is not clear where the gap is: write 0 or _ for it")]
    UnclearGap,
}

fn name(number: u32) -> String {
    if number == u32::from(GAP) { "the gap".into() } else { format!("tile {number}") }
}

fn wrong(number: u32, is_repeated: bool) -> String {
    let fault = if is_repeated { "is there twice" } else { "is too high for this board" };
    format!("{} {fault}", name(number))
}

impl FromStr for Tiles {
    type Err = TilesError;

    fn from_str(text: &str) -> Result<Self, TilesError> {
        read(text, None, &mut Vec::new())
    }
}

/// Reads a position, which must fit `frame` if that is known, and warns of what it had to assume.
pub fn read(
    text: &str,
    frame: Option<Frame>,
    warnings: &mut Vec<String>,
) -> Result<Tiles, TilesError> {
    if text.len() > MOST_BYTES {
        return Err(TilesError::TooLong);
    }
    let rows = words::rows(text);
    let whole = from_rows(&rows, frame, warnings);
    // Where no digit comes twice, each is a tile, and they may be run together: `867254301`.
    let digits = rows.iter().flatten().flat_map(|word| word.text.matches(char::is_numeric));
    if whole.is_err() && digits.clone().all_unique() && digits.count() > 0 {
        let rows = rows.iter().map(|row| row.iter().flat_map(Word::characters).collect());
        return from_rows(&rows.collect_vec(), frame, warnings);
    }
    whole
}

fn from_rows(
    words: &[Row],
    frame: Option<Frame>,
    warnings: &mut Vec<String>,
) -> Result<Tiles, TilesError> {
    let numbers = |row: &Row| row.iter().map(Word::number).try_collect();
    let mut rows: Vec<Vec<u32>> = words.iter().map(numbers).try_collect()?;
    let mut doubt = None;
    let (count, highest) = (rows.concat().len() as u32, rows.concat().into_iter().max());
    if highest.ok_or(TilesError::NoBoard)? == count && !rows.concat().contains(&GAP.into()) {
        if frame_of(&rows, frame).is_ok() {
            // Some number the gap as the last tile, such as 16.
            rows.iter_mut().flatten().for_each(|number| *number %= count);
        } else {
            let blank = blank::find(words)?;
            rows[blank.row].insert(blank.place, GAP.into());
            doubt = blank.doubt;
        }
    }
    let (frame, numbers) = (frame_of(&rows, frame)?, rows.concat());
    let cells = u32::from(frame.cells());
    if let Some(missing) = (0..cells).find(|number| !numbers.contains(number)) {
        let repeated = numbers.iter().duplicates().next();
        let extra = *repeated.or(numbers.iter().max()).unwrap_or(&0);
        return Err(TilesError::Numbers { extra, is_repeated: repeated.is_some(), missing });
    }
    warnings.extend(doubt);
    Ok(Tiles::new(frame, &numbers.into_iter().map(|number| number as u8).collect_vec()))
}

/// One row or column is a list of all cells, which fills the known frame, or else a square if it can.
fn frame_of(rows: &[Vec<u32>], known: Option<Frame>) -> Result<Frame, TilesError> {
    let ragged = |_| TilesError::Ragged(rows.iter().map(Vec::len).collect());
    let width = rows.iter().map(Vec::len).all_equal_value().map_err(ragged)?;
    let (cells, is_list) = (width * rows.len(), rows.len() == 1 || width == 1);
    let is_column = width == 1 && cells <= MAX_SIDE.into();
    let found = match known {
        Some(frame) if is_list && cells == usize::from(frame.cells()) => frame,
        _ if is_list && !is_column && cells.isqrt().pow(2) == cells => {
            Frame::new(cells.isqrt(), cells.isqrt())?
        }
        _ if is_list && cells > MAX_SIDE.into() => return Err(TilesError::NotSquare(cells)),
        _ => Frame::new(width, rows.len())?,
    };
    match known.filter(|&frame| frame != found) {
        Some(wanted) => Err(TilesError::OtherSize { found: found.size(), wanted: wanted.size() }),
        None => Ok(found),
    }
}
