//! Finds a gap that is left blank, from how the words line up.

use std::ops::Range;

use itertools::Itertools;

use super::TilesError;
use super::words::{Row, Word};

/// Where the gap belongs among the words.
pub struct Blank {
    pub row: usize,
    pub place: usize,
    /// A warning, if the same text could be a board that has lost its spaces.
    pub doubt: Option<String>,
}

pub fn find(rows: &[Row]) -> Result<Blank, TilesError> {
    let has_fields = rows.iter().all(|row| row.iter().map(|word| word.field).all_unique());
    let span =
        |word: &Word| if has_fields { word.field..word.field + 1 } else { word.span.clone() };
    let spans = rows.iter().map(|row| row.iter().map(span).collect_vec()).collect_vec();
    if let [list] = &spans[..] {
        let place = in_a_list(list, has_fields).ok_or(TilesError::UnclearGap)?;
        return Ok(Blank { row: 0, place, doubt: None });
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let short = rows.iter().positions(|row| row.len() < width).exactly_one().ok();
    let ragged = || TilesError::Ragged(rows.iter().map(Vec::len).collect());
    let row = match short.filter(|&row| rows[row].len() + 1 == width) {
        None if rows.iter().map(Vec::len).all_equal() => return Err(TilesError::UnclearGap),
        short => short.ok_or_else(ragged)?,
    };
    let place = under_the_others(&spans, row).ok_or(TilesError::UnclearGap)?;
    let is_cut_off = place + 1 == width && rows[row].last().is_some_and(|last| !last.is_followed);
    let doubt = is_cut_off.then(|| {
        format!(
            "row {} is short, so the gap is taken to be at its end: write 0 for the gap",
            row + 1
        )
    });
    Ok(Blank { row, place, doubt })
}

/// The one place where neighbours stand further apart than all the others do.
fn in_a_list(spans: &[Range<usize>], has_fields: bool) -> Option<usize> {
    let distances =
        spans.iter().tuple_windows().map(|(left, right)| right.start - left.end).collect_vec();
    let usual = if has_fields { 0 } else { *distances.iter().min()? };
    Some(1 + distances.iter().positions(|&distance| distance > usual).exactly_one().ok()?)
}

/// The one column to leave out, so that each word of the short row stands in its own.
fn under_the_others(rows: &[Vec<Range<usize>>], short: usize) -> Option<usize> {
    let full = || rows.iter().filter(|row| row.len() > rows[short].len());
    let stands_in = |word: &Range<usize>, column: usize| {
        full().any(|row| row[column].start < word.end && word.start < row[column].end)
    };
    let fits = |&gap: &usize| {
        let columns = (0..).filter(|&column| column != gap);
        rows[short].iter().zip(columns).all(|(word, column)| stands_in(word, column))
    };
    (0..=rows[short].len()).filter(fits).exactly_one().ok()
}
