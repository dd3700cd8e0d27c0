//! One line of a numbered grid, or of the headings and footers round it.

use itertools::Itertools;

/// What programs print for a square that has no number.
const PLACEHOLDERS: [&str; 7] = [".", "·", "NA", "N/A", "NaN", "None", "null"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Number(u64),
    Unvisited,
    Hole,
}

impl Entry {
    pub(super) fn number(&self) -> Option<u64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

pub(super) struct Line {
    /// A word among them is a square that is not visited.
    pub entries: Vec<Entry>,
    pub has_words: bool,
    /// Whether it has something like `0.71` or `12:30`, which may or may not be two entries.
    pub has_joined_numbers: bool,
}

impl Line {
    /// `None` for a line without entries, with a date, or with as many words as numbers.
    pub(super) fn read(line: &str) -> Option<Self> {
        // As in `board = [1, 4` or `Row 1: 1 4`.
        let title = line.split_once(['[', '=']).or(line.split_once(':').filter(|(title, _)| {
            title.trim_start().get(..3).is_some_and(|word| word.eq_ignore_ascii_case("row"))
        }));
        let is_title = |(title, rest): &(&str, &str)| {
            title.contains(char::is_alphabetic)
                && rest.split([' ', ',']).filter(|w| !w.is_empty()).count() > 2
        };
        let line = title.filter(is_title).map_or(line, |(_, rest)| rest);

        let (mut entries, mut words, mut numbers, mut has_joined_numbers) =
            (Vec::new(), 0, 0, false);
        let is_prose =
            line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).count()
                > line
                    .split_whitespace()
                    .filter(|word| word.contains(|c: char| c.is_ascii_digit()))
                    .count()
                    .max(1);
        for text in line.split(|c: char| c.is_whitespace() || ",;|│[{".contains(c)) {
            // Spreadsheets and NumPy write whole numbers as `12.0` and `1.2e+01`.
            match (text, text.parse::<f64>().ok().filter(|number| number.fract() == 0.0)) {
                (_, Some(-1.0)) => entries.push(Entry::Unvisited),
                (_, Some(number)) => {
                    numbers += 1;
                    entries.push(Entry::Number(number.abs() as u64));
                }
                ("#" | "x" | "X", _) => entries.push(Entry::Hole),
                _ if PLACEHOLDERS.iter().any(|word| word.eq_ignore_ascii_case(text)) => {
                    entries.push(Entry::Unvisited);
                }
                _ if is_date(text) => return None,
                _ if text.contains(char::is_alphabetic) => {
                    words += 1;
                    entries.push(Entry::Unvisited);
                }
                _ => {
                    let before = entries.len();
                    let parts = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
                    entries.extend(parts.map(Entry::Number));
                    numbers += usize::from(entries.len() > before);
                    has_joined_numbers |= entries.len() > before + 1;
                }
            }
        }
        let has_words = words > 0;
        let is_prose = has_words && (is_prose || words >= numbers);
        (!entries.is_empty() && !is_prose).then_some(Self {
            entries,
            has_words,
            has_joined_numbers,
        })
    }
}

/// `2022-07-22`, `22.7.2022` or `12:30:05`.
fn is_date(text: &str) -> bool {
    let parts = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    match parts.map(str::len).collect_tuple() {
        Some((4, 1..=2, 1..=2) | (1..=2, 1..=2, 4)) => !text.contains('+'),
        Some((1..=2, 2, 2)) => text.contains(':'),
        _ => false,
    }
}
