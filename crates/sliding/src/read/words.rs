//! Cuts a text into rows of words, and notes where each word stood.

use std::ops::Range;

use itertools::Itertools;
use plyworks_text::excerpt;

use super::TilesError;
use crate::tiles::GAP;

/// In lower case.
const GAP_SIGNS: &str = "_ __ . .. · - -- – * # x b e -1 □ none null nil nan blank empty";
const BARS: [char; 4] = ['|', '│', '║', '┃'];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub type Row = Vec<Word>;

#[derive(Clone)]
pub struct Word {
    pub text: String,
    /// The characters of its row that it takes.
    pub span: Range<usize>,
    /// How many commas, tabs or bars come before it in its row.
    pub field: usize,
    /// Whether the row goes on after it, if only with blanks.
    pub is_followed: bool,
}

impl Word {
    pub fn number(&self) -> Result<u32, TilesError> {
        // Spreadsheets and NumPy write whole numbers as `1.0` and `1.`.
        let whole = self.text.split_once('.').filter(|(_, rest)| rest.trim_matches('0').is_empty());
        match whole.map_or(&*self.text, |(whole, _)| whole).parse() {
            Ok(number) => Ok(number),
            Err(_) if is_gap_sign(&self.text) => Ok(GAP.into()),
            Err(_) => Err(TilesError::NotATile(excerpt(&self.text))),
        }
    }

    /// A word for each character, if it has a digit.
    pub fn characters(&self) -> Vec<Self> {
        if !self.text.contains(char::is_numeric) {
            return vec![self.clone()];
        }
        let word = |(c, at): (char, usize)| Self { text: c.into(), span: at..at + 1, ..*self };
        self.text.chars().zip(self.span.clone()).map(word).collect()
    }
}

fn is_gap_sign(text: &str) -> bool {
    GAP_SIGNS.split(' ').contains(&&*text.to_lowercase())
}

/// The rows, without rules, titles and a name such as `start =`.
pub fn rows(text: &str) -> Vec<Row> {
    let lines =
        text.split(['\n', '\r']).map(without_name).filter(|line| has_cells(line)).collect_vec();
    let mut rows = Vec::new();
    for line in &lines {
        // In a drawing, brackets mark a tile. A semicolon parts cells where nothing else does.
        let (is_drawn, is_alone) = (line.contains(BARS), lines.len() == 1);
        let has_semicolon_rows = is_alone && line.split(';').any(|part| words(part).len() > 1);
        let has_bar_rows =
            is_alone && line.split(BARS).filter(|part| words(part).len() > 1).count() > 1;
        let ends_a_row = |c| {
            c == '/'
                || (c == ';' && has_semicolon_rows)
                || (BARS.contains(&c) && has_bar_rows)
                || (CLOSING.contains(&c) && !is_drawn)
        };
        let inside =
            |row| if is_drawn { row } else { str::rsplit(row, OPENING).next().unwrap_or(row) };
        rows.extend(line.split(ends_a_row).flat_map(|row| {
            // Before a bracket may stand a name such as `array`, but no tile.
            let before =
                row.strip_suffix(inside(row)).filter(|before| before.contains(char::is_numeric));
            before.into_iter().chain([inside(row)]).map(words)
        }));
    }
    rows.retain(|row| !row.is_empty());
    rows
}

fn without_name(line: &str) -> &str {
    let named = line.split_once([':', '=']).filter(|(name, _)| name.contains(char::is_alphabetic));
    named.map_or(line, |(_, rest)| rest.strip_prefix(' ').unwrap_or(rest))
}

/// A line that is mostly prose is a title, even if it has a number.
fn has_cells(line: &str) -> bool {
    let is_prose = |word: &&Word| {
        word.text.matches(char::is_alphabetic).count() > 1 && !is_gap_sign(&word.text)
    };
    let words = words(line);
    let tiles = words.iter().filter(|word| word.number().is_ok()).count();
    let prose = words.iter().filter(is_prose).count();
    matches!(&words[..], [only] if is_gap_sign(&only.text))
        || (line.contains(char::is_numeric) && (prose == 0 || tiles > prose))
}

fn words(row: &str) -> Row {
    let (mut words, mut field) = (Row::new(), 0);
    for (at, c) in row.chars().enumerate() {
        let parts_fields = [',', ';', '\t'].contains(&c) || BARS.contains(&c);
        let is_blank = c.is_whitespace()
            || OPENING.contains(&c)
            || CLOSING.contains(&c)
            || "'\"`‘’“”\u{feff}".contains(c);
        field += usize::from(parts_fields);
        match words.last_mut() {
            Some(word) if parts_fields || is_blank => word.is_followed = true,
            None if parts_fields || is_blank => {}
            Some(word) if !word.is_followed => {
                word.text.push(c);
                word.span.end += 1;
            }
            _ => words.push(Word { text: c.into(), span: at..at + 1, field, is_followed: false }),
        }
    }
    words
}
