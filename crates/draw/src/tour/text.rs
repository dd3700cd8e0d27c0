//! Boards with a word on each square, for the terminal.

use std::fmt::Write;

use plyworks_grid::{Size, Square, column_name};

use super::Route;

impl Route {
    /// The board with each square's number, from 1. A hole is `#`, and an unvisited square `.`.
    pub fn text(&self, ascii: bool) -> String {
        let index = |at: Square| at.row as usize * self.size.width() as usize + at.column as usize;
        let mut numbers = vec![0; self.size.area() as usize];
        self.squares
            .iter()
            .zip(1_u32..)
            .for_each(|(&square, number)| numbers[index(square)] = number);
        let width = self.squares.len().to_string().len();
        grid(self.size, width, ascii, |square| match numbers[index(square)] {
            0 if self.holes.contains(&square) => "#".into(),
            0 => ".".into(),
            number => number.to_string(),
        })
    }
}

/// The words, none longer than `width`, with row numbers and column letters round them.
pub(super) fn grid(
    size: Size,
    width: usize,
    ascii: bool,
    word: impl Fn(Square) -> String,
) -> String {
    let [side, corner, base] = if ascii { ["|", "+", "-"] } else { ["│", "└", "─"] };
    let margin = size.height().to_string().len();
    let width = width.max(column_name(size.width() - 1).len());
    let line = |word: &dyn Fn(u32) -> String| {
        (0..size.width()).fold(String::new(), |mut line, column| {
            let gap = if column == 0 { 1 } else { 2 };
            let _ = write!(line, "{:>1$}", word(column), gap + width);
            line
        })
    };
    let row = |row| {
        format!("{:margin$} {side}{}\n", row + 1, line(&|column| word(Square { column, row })))
    };
    let letters = line(&column_name);
    let rows: String = (0..size.height()).rev().map(row).collect();
    format!(
        "{rows}{:margin$} {corner}{}\n{:margin$}  {letters}",
        "",
        base.repeat(letters.len()),
        ""
    )
}
