//! Tells which form a written tour has, and reads those that are lists.

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use super::{Claim, grid};
use crate::TourError;

/// The forms other than steps take many times their length in memory.
const MAX_MEBIBYTES: usize = 64;

pub(super) fn claim(text: &str, size: Option<Size>) -> Result<Claim<'_>, TourError> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if let Some(claim) = steps(text) {
        return Ok(claim);
    }
    if text.len() > MAX_MEBIBYTES << 20 {
        let why = format!("a tour over {MAX_MEBIBYTES} MiB long has to be written as steps");
        return Err(TourError::Unreadable(why));
    }
    let claim = json(text, size).or_else(|| pairs(text, size)).or_else(|| names(text, size));
    claim.map_or_else(|| grid::read(text, size), Ok)
}

/// The squares, on the given board or else the smallest that holds them.
fn list(squares: Vec<Square>, size: Option<Size>) -> Option<Claim<'static>> {
    let side = |at: fn(&Square) -> u32| squares.iter().map(at).max()?.checked_add(1);
    let smallest = Size::new(side(|square| square.column)?, side(|square| square.row)?)?;
    let squares = Box::new(squares.into_iter().map(Ok));
    Some(Claim { size: size.unwrap_or(smallest), holes: Vec::new(), squares, first_number: 1 })
}

/// `{"squares": ["a1", "b3"]}`, perhaps with a `size` and `holes`.
fn json(text: &str, size: Option<Size>) -> Option<Claim<'static>> {
    let object: serde_json::Map<_, _> = serde_json::from_str(text).ok()?;
    let squares = |field| -> Option<Vec<Square>> {
        let names = object.get(field)?.as_array()?;
        names.iter().map(|name| Square::from_name(name.as_str()?)).collect()
    };
    let own_size = object.get("size").and_then(|size| size.as_str()?.parse().ok());
    let holes = squares("holes").unwrap_or_default();
    Some(Claim { holes, ..list(squares("squares")?, own_size.or(size))? })
}

/// `WIDTH HEIGHT COLUMN ROW`, and a line with a digit for each jump.
fn steps(text: &str) -> Option<Claim<'_>> {
    const RIGHT: [i32; 8] = [1, 2, 2, 1, -1, -2, -2, -1];
    const UP: [i32; 8] = [2, 1, -1, -2, -2, -1, 1, 2];

    let (head, digits) = text.split_once(['\n', '\r']).unwrap_or((text, ""));
    let (width, height, column, row) =
        head.split_whitespace().map(str::parse::<u32>).collect_tuple()?;
    let size = Size::new(width.ok()?, height.ok()?)?;
    let start = Square { column: column.ok()?.checked_sub(1)?, row: row.ok()?.checked_sub(1)? };
    let digits = Some(digits.trim()).filter(|digits| digits.bytes().all(|b| b.is_ascii_digit()))?;

    let after_start = digits.bytes().zip(1_u64..).scan(start, move |knight, (digit, number)| {
        let (from, digit) = (*knight, usize::from(digit - b'0'));
        let Some((&right, &up)) = RIGHT.get(digit).zip(UP.get(digit)) else {
            return Some(Err(format!(
                "jump {number} has the digit {digit}, and not one from 0 to 7"
            )));
        };
        *knight = Square {
            column: from.column.wrapping_add_signed(right),
            row: from.row.wrapping_add_signed(up),
        };
        let leaves = || format!("jump {number}, from {from}, leaves the board");
        Some(size.contains(*knight).then_some(*knight).ok_or_else(leaves))
    });
    let squares = Box::new([Ok(start)].into_iter().chain(after_start));
    Some(Claim { size, holes: Vec::new(), squares, first_number: 1 })
}

/// `a1 b3 c5`, with anything between the names: arrows, commas, move numbers, a knight's `N`.
fn names(text: &str, size: Option<Size>) -> Option<Claim<'static>> {
    let words = || text.split(|c: char| !c.is_ascii_alphanumeric());
    let name = |word: &str| {
        let bare = word
            .strip_prefix('N')
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()));
        Square::from_name(bare.unwrap_or(word))
    };
    let squares = words().filter_map(name).collect_vec();
    // A grid's heading may name a few squares too.
    let numbers = words().filter(|word| word.parse::<u64>().is_ok()).count();
    (squares.len() >= numbers).then(|| list(squares, size))?
}

/// `(1,1) (2,3)`, or a pair a line: rows and columns from the top left, from 0 if any is 0.
fn pairs(text: &str, size: Option<Size>) -> Option<Claim<'static>> {
    let pair = |text: &str| -> Option<(u32, u32)> {
        let numbers = text.split([',', ' ', '\t']).filter(|number| !number.is_empty());
        let (down, across) = numbers.map(str::parse).collect_tuple()?;
        down.ok().zip(across.ok())
    };
    let all_pairs = |is_break: fn(char) -> bool| -> Option<Vec<_>> {
        let parts = text.split(is_break).filter(|part| part.contains(char::is_alphanumeric));
        parts.map(pair).collect()
    };
    let pairs =
        all_pairs(|c| "()[];\n\r".contains(c)).or_else(|| all_pairs(char::is_whitespace))?;

    let first = u32::from(pairs.iter().all(|&(down, across)| down > 0 && across > 0));
    let bottom = pairs.iter().map(|&(down, _)| down - first).max()?;
    let bottom = bottom.max(size.map_or(0, |size| size.height() - 1));
    let square = |(down, across): (u32, u32)| Square {
        column: across - first,
        row: bottom - (down - first),
    };
    list(pairs.into_iter().map(square).collect(), size)
}
