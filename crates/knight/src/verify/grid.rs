//! Reads a board with a number on each square, whatever separates, frames or labels them.

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use super::Claim;
use crate::TourError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Number(u64),
    Unvisited,
    Hole,
}

impl Entry {
    fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }
}

type Rows = Vec<Vec<Entry>>;

pub(super) fn read(text: &str, size: Option<Size>) -> Result<Claim<'static>, TourError> {
    let mut rows = rows(text);
    if let [row] = rows.as_slice() {
        rows = folded(row, size);
    }
    drop_labels(&mut rows);
    drop_frame(&mut rows);

    let width = rows.first().map_or(0, Vec::len);
    let Some(size) = Size::new(width as u32, rows.len() as u32) else {
        return Err(TourError::Unreadable(
            "found neither a numbered grid nor a list of squares".into(),
        ));
    };
    if let Some((index, row)) = rows.iter().find_position(|row| row.len() != width) {
        let (number, length) = (index + 1, row.len());
        let why =
            format!("row {number} of the grid has {length} entries, and the first has {width}");
        return Err(TourError::Unreadable(why));
    }
    Ok(in_order(size, &rows.concat()))
}

/// A board written on one line, cut into its rows.
fn folded(row: &[Entry], size: Option<Size>) -> Rows {
    // The board of one square, after its row's label.
    let row = if row == [Entry::Number(1); 2] { &row[1..] } else { row };
    let width = size.map_or(row.len().isqrt(), |size| size.width() as usize);
    let fits = row.len() % width == 0 && (size.is_some() || width * width == row.len());
    row.chunks(if fits { width } else { row.len() }).map(<[_]>::to_vec).collect()
}

/// The lines of the grid, if it has any number. Nested lists on one line count as a line each.
fn rows(text: &str) -> Rows {
    let rows = text.split(['\n', '\r', ']', '}']).filter_map(row).collect_vec();
    if rows.iter().flatten().any(Entry::is_number) { rows } else { Vec::new() }
}

/// The entries of a line, unless it has none, or as many words as numbers.
fn row(line: &str) -> Option<Vec<Entry>> {
    let (mut row, mut words) = (Vec::new(), 0);
    for text in line.split(|c: char| c.is_whitespace() || ",;|│[{".contains(c)) {
        // Spreadsheets and NumPy write whole numbers as `12.0` and `1.2e+01`.
        match (text, text.parse::<f64>().ok().filter(|number| number.fract() == 0.0)) {
            ("." | "·", _) | (_, Some(-1.0)) => row.push(Entry::Unvisited),
            ("#" | "x" | "X", _) => row.push(Entry::Hole),
            (_, Some(number)) => row.push(Entry::Number(number.abs() as u64)),
            _ if text.contains(char::is_alphabetic) => {
                words += 1;
                row.push(Entry::Unvisited);
            }
            _ => {
                let numbers = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
                row.extend(numbers.map(Entry::Number));
            }
        }
    }
    let is_prose = words > 0 && words >= row.iter().filter(|entry| entry.is_number()).count();
    (!row.is_empty() && !is_prose).then_some(row)
}

/// Whether these count up or down in ones, which the numbers of a tour's neighbours never do.
fn are_labels(entries: impl Iterator<Item = Option<Entry>>) -> bool {
    let number = |entry| {
        if let Some(Entry::Number(number)) = entry { Some(i128::from(number)) } else { None }
    };
    let numbers: Vec<i128> = entries.map(number).collect::<Option<_>>().unwrap_or_default();
    let rise = numbers.iter().tuple_windows().map(|(a, b)| b - a).all_equal_value();
    matches!(rise, Ok(1 | -1)) && numbers.iter().min() <= Some(&1)
}

/// Takes away row and column numbers, on any side.
fn drop_labels(rows: &mut Rows) {
    for _ in ["top", "bottom"] {
        if rows.len() > 2
            && are_labels(rows[0].iter().copied().map(Some))
            && !counts_along_the_rows(rows)
        {
            rows.remove(0);
        }
        rows.reverse();
    }
    for _ in ["left", "right"] {
        if are_labels(rows.iter().map(|row| row.first().copied().filter(|_| row.len() > 1))) {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
        rows.iter_mut().for_each(|row| row.reverse());
    }
}

/// Whether the numbers simply count along the rows, so that the first row is no heading.
fn counts_along_the_rows(rows: &Rows) -> bool {
    are_labels(rows.iter().flatten().copied().map(Some))
}

/// Takes away holes that are really a frame or separators: the same marks in every numbered row, from
/// its first entry to its last or between all its numbers.
fn drop_frame(rows: &mut Rows) {
    let is_framed =
        |row: &Vec<Entry>| row.first() == Some(&Entry::Hole) && row.last() == Some(&Entry::Hole);
    if rows.iter().all(is_framed) {
        rows.retain(|row| row.len() > 2 && row.iter().any(|&entry| entry != Entry::Hole));
        rows.iter_mut().for_each(|row| *row = row[1..row.len() - 1].to_vec());
    }
    let is_separated = |row: &Vec<Entry>| {
        let is_separator = |&entry: &Entry| entry == row[1] && !entry.is_number();
        row.len() > 2 && row.len() % 2 == 1 && row.iter().skip(1).step_by(2).all(is_separator)
    };
    if rows.iter().all(is_separated) {
        rows.iter_mut().for_each(|row| *row = row.iter().copied().step_by(2).collect());
    }
}

/// The squares by their numbers, which must run on from 0 or 1.
fn in_order(size: Size, entries: &[Entry]) -> Claim<'static> {
    let (mut holes, mut numbered) = (Vec::<Square>::new(), Vec::new());
    for (square, &entry) in size.squares().zip(entries) {
        match entry {
            Entry::Number(number) => numbered.push((number, square)),
            Entry::Hole => holes.push(square),
            Entry::Unvisited => {}
        }
    }
    numbered.sort_by_key(|&(number, _)| number);
    // Programs that count from 1 often leave 0 on the squares that they have not reached.
    let zeros = numbered.partition_point(|&(number, _)| number == 0);
    numbered.drain(..if zeros > 1 { zeros } else { 0 });

    let first_number = u64::from(zeros != 1);
    let squares = (0..numbered.len()).map(move |index| {
        let (wanted, (number, square)) = (first_number + index as u64, numbered[index]);
        match numbered.get(index + 1) {
            _ if number != wanted => Err(format!("no square has the number {wanted}")),
            Some(&(next, other)) if next == number => {
                Err(format!("{square} and {other} both have the number {number}"))
            }
            _ => Ok(square),
        }
    });
    Claim { size, holes, squares: Box::new(squares), first_number }
}
