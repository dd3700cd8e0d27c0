//! Moves as people and other programs write them: `4`, `d`, `d1`, and `4453` for a list.

use itertools::Itertools;
use plyworks_grid::{Origin, Square};
use plyworks_registry::split_squares;
use plyworks_search::MoveError;
use plyworks_text::excerpt;

use crate::{Column, ConnectFour};

/// On a wider board, `12` could be one column or two.
const MOST_SINGLE_DIGITS: u32 = 9;
const MOST_SINGLE_LETTERS: u32 = 26;

impl ConnectFour {
    /// Reads a column's number counted from `origin`, its letter, or the square that the stone
    /// lands on.
    pub(crate) fn read_column(&self, text: &str, origin: Origin) -> Result<Column, MoveError> {
        let (text, first, width) = (text.trim(), origin as u32, self.layout.width);
        let (index, square) = match (text.parse::<u32>(), Square::from_name(text)) {
            (Ok(number), _) => (number.checked_sub(first), None),
            (_, Some(square)) => (Some(square.column), Some(square)),
            _ => (Square::from_name(&format!("{text}1")).map(|square| square.column), None),
        };
        let Some(index) = index.filter(|&index| index < width) else {
            let (last, hint) =
                (width - 1 + first, if text == "0" { ", or add --origin 0" } else { "" });
            return Err(MoveError::new(format!(
                "`{}` is not a column: write a number from {first} to {last}{hint}",
                excerpt(text)
            )));
        };
        let column = Column(index as u8);
        match self.landing(column) {
            None => Err(MoveError::new(format!("column {} is full", index + first))),
            Some(landing) if square.is_some_and(|square| square != landing) => Err(MoveError::new(
                format!("a stone in that column lands on {landing}, not {text}"),
            )),
            Some(_) => Ok(column),
        }
    }

    pub(crate) fn split_columns<'a>(&self, list: &'a str) -> Vec<&'a str> {
        let columns = |word: &'a str| {
            let runs_together = self.is_run_of_digits(word)
                || self.layout.width <= MOST_SINGLE_LETTERS
                    && word.bytes().all(|byte| byte.is_ascii_alphabetic());
            word.split_inclusive(move |_| runs_together)
        };
        list.split(',').flat_map(split_squares).flat_map(columns).collect()
    }

    fn is_run_of_digits(&self, word: &str) -> bool {
        self.layout.width <= MOST_SINGLE_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The moves of a list that may be a benchmark's line, `MOVES SCORE`. A number that can be
    /// either a score or a move is a move, with a warning.
    pub(crate) fn without_score<'a>(
        &self,
        list: &'a str,
        origin: Origin,
        warnings: &mut Vec<String>,
    ) -> &'a str {
        let words = list.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let Some((moves, last)) = words.filter(|word| !word.is_empty()).collect_tuple() else {
            return list;
        };
        // A score counts the stones that the winner has left.
        let is_score = |score: i64| score.unsigned_abs() <= self.size().area() / 2;
        if moves.len() < 2 || !self.is_run_of_digits(moves) || !last.parse().is_ok_and(is_score) {
            list
        } else if last.starts_with(['-', '+']) || last == "0" && origin == Origin::One {
            warnings
                .push(format!("the `{last}` after the moves is taken for a score, and not played"));
            moves
        } else {
            warnings.push(format!(
                "the `{last}` after the moves is played: if it is a score, leave it out"
            ));
            list
        }
    }
}
