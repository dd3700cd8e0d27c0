//! The ways to cut the rows of a board into cells.

use itertools::{Itertools, iproduct};

use super::lines::Rows;
use crate::Size;

/// What stands round a mark to pick it out, or round a list.
const BRACKETS: [char; 10] = ['[', ']', '(', ')', '{', '}', '<', '>', '=', '!'];

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "|,;".contains(c)
}

/// The cells of a text that has a character for each square, and besides only separators.
pub(super) fn bare(size: Size, text: &str) -> Option<Vec<String>> {
    let symbols = |part| str::chars(part).filter(|&c| !c.is_whitespace() && !"/|,".contains(c));
    // Rows of the wrong length are a slip even if they add up, as on a board that is turned.
    let lengths = text.split(['/', '\n']).map(|row| symbols(row).count() as u64);
    let lengths = lengths.filter(|&length| length > 0).collect_vec();
    let fits = lengths.iter().sum::<u64>() == size.area()
        && (lengths.len() == 1 || lengths.iter().all(|&length| length == size.width().into()));
    fits.then(|| symbols(text).map(String::from).collect())
}

#[derive(Clone, Copy)]
enum Cut {
    /// `1 0 -1` or `'X', ' ', 'O'`.
    Words,
    /// `X.O`, with any gaps.
    Characters,
    /// `X O`, where a space is an empty square. With a step of 2, a space follows each square.
    Columns { step: usize },
    /// `| X |   | O |` or `X,,O`, with or without a delimiter at each end.
    Fields { delimiter: char, is_opened: bool, is_closed: bool },
}

impl Cut {
    fn all() -> impl Iterator<Item = Self> {
        let fields = iproduct!(['|', ',', ';', '\t'], [false, true], [false, true]).map(
            |(delimiter, is_opened, is_closed)| Self::Fields { delimiter, is_opened, is_closed },
        );
        let columns = [1, 2].map(|step| Self::Columns { step });
        [Self::Words, Self::Characters].into_iter().chain(fields).chain(columns)
    }

    fn cells(self, row: &str) -> Option<Vec<String>> {
        let bare = row.replace("[ ]", "[.]").replace(BRACKETS, " ");
        match self {
            Self::Words => {
                let parts = bare.split('\'').zip([false, true].into_iter().cycle());
                let words = parts.flat_map(|(part, is_quoted)| match is_quoted {
                    true => vec![part.trim()],
                    false => part.split(is_gap).filter(|word| !word.is_empty()).collect(),
                });
                Some(words.map(String::from).collect())
            }
            Self::Characters => {
                Some(bare.chars().filter(|&c| !is_gap(c)).map(String::from).collect())
            }
            Self::Columns { step } => {
                let unpadded =
                    |row| str::strip_prefix(row, ' ').filter(|_| step > 1).unwrap_or(row);
                let signs = between_walls(row).map_or(row, unpadded).chars().collect_vec();
                let cell = |signs: &[char]| {
                    let fits =
                        (signs[0] == ' ' || !is_gap(signs[0])) && !BRACKETS.contains(&signs[0]);
                    (fits && signs[1..].iter().all(|&c| c == ' '))
                        .then(|| signs[0].to_string().trim().into())
                };
                signs.chunks(step).map(cell).collect()
            }
            Self::Fields { delimiter, is_opened, is_closed } => {
                // `_X_|___` underlines its squares.
                let is_padding =
                    |c: char| c.is_whitespace() || c == '\'' || c == '_' && delimiter == '|';
                // In `|X  |` the bars are walls, and the mark is not in the middle column.
                let is_off_centre = |inner: &str| {
                    let (left, right) =
                        (inner.trim_start_matches(is_padding), inner.trim_end_matches(is_padding));
                    !inner.contains('|') && left.len().abs_diff(right.len()) > 1
                };
                if !is_opened && between_walls(row).is_some_and(is_off_centre) {
                    return None;
                }
                let bare = row.replace(BRACKETS, " ");
                let mut fields = bare.split(delimiter).map(|field| field.trim_matches(is_padding));
                let has_ends = (!is_opened || fields.next()?.is_empty())
                    && (!is_closed || fields.next_back()?.is_empty());
                has_ends.then(|| fields.map(String::from).collect())
            }
        }
    }
}

fn between_walls(row: &str) -> Option<&str> {
    row.trim().strip_prefix('|')?.strip_suffix('|')
}

/// The cells by each cut that gives a board of this size, with a rank: the lower is the likelier.
pub(super) fn of(size: Size, rows: &Rows) -> Vec<(u8, Vec<String>)> {
    let lines = rows.lines.iter().map(String::as_str).collect_vec();
    // Rows within one line have to be found as rows, or a turned board would pass.
    let is_flat = lines.len() as u32 != size.height();
    if is_flat && lines[0].trim().trim_matches(BRACKETS).contains(['[', '(', '{', ';']) {
        return Vec::new();
    }
    let left = without_labels(&lines, first_label).filter(|_| !is_flat);
    let both = left.as_ref().and_then(|lines| without_labels(lines, last_label));
    let right = without_labels(&lines, last_label).filter(|_| !is_flat);
    let labelled = [left, both, right].into_iter().flatten().map(|lines| (true, lines));

    let mut found = Vec::new();
    for (has_labels, lines) in [(false, lines)].into_iter().chain(labelled) {
        let length = size.area() / lines.len() as u64;
        for cut in Cut::all() {
            let row = |line: &&str| cut.cells(line).filter(|row| row.len() as u64 == length);
            let Some(cells) = lines.iter().map(row).collect::<Option<Vec<_>>>() else { continue };
            // Rows tend to have labels where columns do, and a wall tends to follow a label.
            let lacks_wall = matches!(cut, Cut::Fields { is_opened: false, is_closed: true, .. });
            let rank = 2 * u8::from(has_labels != rows.has_column_labels);
            found.push((rank + u8::from(has_labels && lacks_wall), cells.concat()));
        }
    }
    found
}

/// Whether the first row is labelled 1 and the second 2.
pub(super) fn count_from_the_top(rows: &Rows) -> bool {
    let labels = rows.lines.iter().map(|line| Some(first_label(line)?.0));
    labels.take(2).eq([Some("1"), Some("2")])
}

/// Gives a line's label and the rest of it.
type Label = fn(&str) -> Option<(&str, &str)>;

/// The lines without their labels, if those count up or down from 0, 1 or `a`.
fn without_labels<'a>(lines: &[&'a str], label: Label) -> Option<Vec<&'a str>> {
    let (labels, rests): (Vec<_>, Vec<_>) =
        lines.iter().map(|line| label(line)).collect::<Option<_>>()?;
    let number = |label: &&str| match label.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(i64::from(letter - b'a')),
        _ => label.parse::<u32>().ok().map(i64::from),
    };
    let numbers: Vec<_> = labels.iter().map(number).collect::<Option<_>>()?;
    let counts_by = |step| numbers.iter().tuple_windows().all(|(a, b)| b - a == step);
    ((counts_by(1) || counts_by(-1)) && numbers.iter().min() <= Some(&1)).then_some(rests)
}

fn first_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches([' ', '|', '\'']);
    let end = line.find(|c: char| !c.is_ascii_digit())?.max(1);
    let (label, rest) = line.split_at_checked(end)?;
    let rest = rest.strip_prefix([':', ')', '\'']).unwrap_or(rest);
    Some((label, rest.strip_prefix([' ', ',', ';', '\t']).unwrap_or(rest)))
}

fn last_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_end();
    let rest = line.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    Some((&line[rest.len()..], rest.strip_suffix([' ', ',', ';', '\t']).unwrap_or(rest)))
}
