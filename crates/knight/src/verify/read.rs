//! Tells which form a written tour has, and reads those that this program writes.

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use super::{Claim, Readings, grid, lists};
use crate::TourError;

/// The forms other than steps take many times their length in memory.
const MAX_MEBIBYTES: usize = 64;

pub(super) fn readings(text: &str, size: Option<Size>) -> Result<Readings<'_>, TourError> {
    let certain = |claim| Ok(Readings { claims: vec![claim], doubt: None });
    let text = text.trim_start_matches('\u{feff}').trim();
    if let Some(claim) = steps(text) {
        return certain(claim);
    }
    if text.len() > MAX_MEBIBYTES << 20 {
        let why = format!("a tour over {MAX_MEBIBYTES} MiB long has to be written as steps");
        return Err(TourError::Unreadable(why));
    }
    if let Some(claim) = json(text, size) {
        return certain(claim);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let list = lists::pairs(&text, size).or_else(|| lists::names(&text, size));
    Ok(list.unwrap_or_else(|| grid::readings(&text, size)))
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
    Some(Claim { holes, ..lists::claim(squares("squares")?, own_size.or(size))? })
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
