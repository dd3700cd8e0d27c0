//! Reads a board with a number on each square, whatever separates, frames or labels them.

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use super::line::{Entry, Line};
use super::{Claim, Readings, lists};

type Rows = Vec<Vec<Entry>>;

pub(super) fn readings(text: &str, size: Option<Size>) -> Readings<'static> {
    let lines = lines(text);
    let cells: usize = lines.iter().map(|line| line.entries.len()).sum();
    let widest = lines.iter().map(|line| line.entries.len()).max().unwrap_or(0);
    // A size, a time or a count stands out from the rows of the grid.
    let is_plain = |line: &&Line| {
        let is_small = |number| number <= cells as u64;
        !line.has_words
            && !line.has_joined_numbers
            && (line.entries.len() > 2 || widest <= 2)
            && line.entries.iter().filter_map(Entry::number).all(is_small)
    };
    let all: Rows = lines.iter().map(|line| line.entries.clone()).collect();
    let plain: Rows = lines.iter().filter(is_plain).map(|line| line.entries.clone()).collect();

    // Lines are left out only where the rest has every number once.
    let rows = match shaped(plain.clone(), size) {
        Ok((_, entries)) if is_complete(&entries) => plain,
        _ => all,
    };
    let as_list = square_numbers(&rows, size);
    let (claim, doubt) = match shaped(rows, size) {
        Ok((size, entries)) => {
            let is_wordy = lines.iter().all(|line| line.has_words);
            (Some(in_order(size, &entries)), doubt(&entries, is_wordy))
        }
        Err(doubt) => (None, doubt),
    };
    Readings { claims: claim.into_iter().chain(as_list).collect(), doubt }
}

/// The lines of the grid, if it has any number. Nested lists on one line count as a line each.
fn lines(text: &str) -> Vec<Line> {
    // One pair of brackets holds one list, however it is wrapped, or else marks the last move.
    let text = match text.split(['[', ']']).collect_tuple() {
        Some((before, last, after)) if last.trim().parse::<u64>().is_ok() => {
            format!("{before} {last} {after}")
        }
        Some((before, list, after)) => format!("{before}[{}]{after}", list.replace('\n', " ")),
        None => text.into(),
    };
    let lines = text.split(['\n', ']', '}']).filter_map(Line::read).collect_vec();
    let has_number =
        lines.iter().flat_map(|line| &line.entries).any(|entry| entry.number().is_some());
    if has_number { lines } else { Vec::new() }
}

/// The board and its entries in reading order, or else the reason if there is more to say.
fn shaped(mut rows: Rows, size: Option<Size>) -> Result<(Size, Vec<Entry>), Option<String>> {
    if let Some(list) = flat(&rows) {
        rows = folded(&list, size)?;
    }
    drop_labels(&mut rows);
    drop_frame(&mut rows);

    let width = rows.first().map_or(0, Vec::len);
    let size = Size::new(width as u32, rows.len() as u32).ok_or(None)?;
    if let Some((index, row)) = rows.iter().find_position(|row| row.len() != width) {
        let (number, length) = (index + 1, row.len());
        let why =
            format!("row {number} of the grid has {length} entries, and the first has {width}");
        return Err(Some(why));
    }
    Ok((size, rows.concat()))
}

/// The entries, if they stand in one row or one column.
fn flat(rows: &Rows) -> Option<Vec<Entry>> {
    let is_column = rows.len() > 1 && rows.iter().all(|row| row.len() == 1);
    (rows.len() == 1 || is_column).then(|| rows.concat())
}

/// The given board, or else a square one, if it has so many squares.
fn board_of(count: usize, size: Option<Size>) -> Option<Size> {
    let side = count.isqrt() as u32;
    size.or(Size::new(side, side)).filter(|size| size.area() == count as u64)
}

/// A board written on one line, cut into its rows.
fn folded(list: &[Entry], size: Option<Size>) -> Result<Rows, String> {
    // The board of one square, after its row's label.
    let list = if list == [Entry::Number(1); 2] { &list[1..] } else { list };
    let size = board_of(list.len(), size).ok_or_else(|| match size {
        Some(size) => format!("a list of {} numbers does not fill a {size} board", list.len()),
        None => format!("a list of {} numbers fills no square board: give its size", list.len()),
    })?;
    Ok(list.chunks(size.width() as usize).map(<[_]>::to_vec).collect())
}

/// One list of numbers may also name the squares in the order of the visits, counting along the rows.
fn square_numbers(rows: &Rows, size: Option<Size>) -> Option<Claim<'static>> {
    let numbers: Vec<_> = flat(rows)?.iter().map(Entry::number).collect::<Option<_>>()?;
    let is_closed = numbers.len() > 1 && numbers.first() == numbers.last();
    let size = board_of(numbers.len() - usize::from(is_closed), size)?;
    let (first, squares) = (u64::from(!numbers.contains(&0)), size.squares().collect_vec());
    let square = |number: &u64| squares.get(usize::try_from(number - first).ok()?).copied();
    lists::claim(numbers.iter().map(square).collect::<Option<_>>()?, Some(size))
}

fn is_complete(entries: &[Entry]) -> bool {
    let numbers = entries.iter().filter_map(Entry::number).sorted_unstable().collect_vec();
    !entries.contains(&Entry::Unvisited)
        && numbers.first() <= Some(&1)
        && numbers.iter().tuple_windows().all(|(a, b)| b - a == 1)
}

/// Why these entries are hardly meant as one tour.
fn doubt(entries: &[Entry], is_wordy: bool) -> Option<String> {
    let numbers = entries.iter().filter_map(Entry::number).filter(|&number| number > 0);
    let numbers = numbers.sorted_unstable().collect_vec();
    let steps = numbers.iter().dedup().filter(|&&number| number <= entries.len() as u64).count();
    let why = if is_wordy {
        "every row of the grid has words among its numbers"
    } else if numbers.len() > 2 && 2 * steps <= numbers.len() {
        "half of the numbers or more are repeated or too large: give one grid and nothing else"
    } else if steps > 2 && entries.len() > steps && is_after_a_blank_grid(entries, steps) {
        "there seems to be an empty grid beside the numbered one: give one grid and nothing else"
    } else {
        return None;
    };
    Some(why.into())
}

/// Programs often print the board before they fill it in.
fn is_after_a_blank_grid(entries: &[Entry], steps: usize) -> bool {
    let (before, after) = entries.split_at(entries.len() / 2);
    steps + 1 >= after.len() && before.iter().all_equal() && is_complete(after)
}

/// Whether these count up or down in ones, which the numbers of a tour's neighbours never do.
fn are_labels(entries: impl Iterator<Item = Option<Entry>>) -> bool {
    let number = |entry: Option<Entry>| Some(i128::from(entry?.number()?));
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
        let is_separator = |&entry: &Entry| entry == row[1] && entry.number().is_none();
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
