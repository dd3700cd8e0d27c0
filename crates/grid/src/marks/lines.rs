//! Which lines of a text may be the rows of a board, and which are rules, labels or prose.

use itertools::Itertools;

use super::symbols;
use crate::{Size, column_name};

/// A line for each row of the board, or one line for all of it.
pub(super) struct Rows {
    pub lines: Vec<String>,
    pub has_column_labels: bool,
    pub has_lettered_columns: bool,
    pub remarks: Vec<String>,
}

/// Every way to find the rows in `text` that leaves no mark unaccounted for.
pub(super) fn rows(size: Size, text: &str) -> Vec<Rows> {
    let text = plain_characters(text);
    let split = |end: char| {
        let rows = |line| str::split(line, if is_prose(line) { '\n' } else { end });
        text.lines().flat_map(rows).map(String::from).collect()
    };
    let ways = [
        split('/'),
        split(';'),
        enclosed(&text, "[({", "])}"),
        enclosed(&text, "'", "'"),
        without_panel(size, &text),
    ];
    let ways = ways.into_iter().flat_map(|lines| without_fillers(size, lines)).unique();
    ways.flat_map(|lines| stretches(size, &lines)).collect()
}

/// One character for all that look alike, and none for what does not show.
fn plain_characters(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let uncoloured = parts.map(|part| part.split_once('m').map_or(part, |(_, rest)| rest));
    let plain = |c| match c {
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}' | '`' => None,
        '\r' => Some('\n'),
        '\u{a0}' => Some(' '),
        '"' | '‘' | '’' | '“' | '”' => Some('\''),
        '│' | '┃' | '║' | '｜' => Some('|'),
        '─' | '━' | '═' | '−' | '–' | '—' => Some('-'),
        '\u{2500}'..='\u{257f}' => Some('+'),
        other => Some(other),
    };
    first.into_iter().chain(uncoloured).flat_map(str::chars).filter_map(plain).collect()
}

/// What stands in each innermost pair of brackets or quotes, and the lines outside that are not code.
fn enclosed(text: &str, openers: &str, closers: &str) -> Vec<String> {
    let (mut lines, mut is_open) = (Vec::new(), false);
    for piece in text.split_inclusive(|c| openers.contains(c) || closers.contains(c)) {
        let body = piece.trim_end_matches(|c| openers.contains(c) || closers.contains(c));
        let end = &piece[body.len()..];
        let closes = is_open && !end.is_empty() && closers.contains(end);
        if closes {
            lines.push(body.replace('\n', " "));
        } else {
            // As in `board = np.array([…], dtype=int8)`.
            let is_code = |line: &str| {
                line.contains("dtype")
                    || line.trim_end_matches([' ', '[']).ends_with('=')
                    || end == "(" && ["array", "matrix", "tensor"].iter().any(|f| line.ends_with(f))
            };
            let kept = body.lines().filter(|line| !is_blank(line) && !is_code(line));
            lines.extend(kept.map(String::from));
        }
        is_open = !closes && !end.is_empty() && openers.contains(end);
    }
    lines
}

/// The lines as far as the column labels reach, and after them the text that stood beside them.
fn without_panel(size: Size, text: &str) -> Vec<String> {
    let Some(labels) = text.lines().rfind(|line| is_column_labels(size, line)) else {
        return Vec::new();
    };
    let edge = labels.trim_end().chars().count() + 1;
    let halves = text.lines().map(|line| match line.char_indices().nth(edge) {
        Some((at, _)) if line[at..].starts_with("  ") => line.split_at(at),
        _ => (line, ""),
    });
    let (board, panel): (Vec<_>, Vec<_>) = halves.unzip();
    let panel = panel.iter().flat_map(|line| line.split_whitespace()).join(" ");
    board.into_iter().map(String::from).chain([panel]).collect()
}

/// Dashes and blanks may be empty squares or only decoration, so the lines come with and without.
fn without_fillers(size: Size, mut lines: Vec<String>) -> [Vec<String>; 5] {
    lines.retain(|line| !line.is_empty());
    let dashes = |line: &str| line.matches(['-', '_', '=']).count();
    let is_stroke = |line: &str| dashes(line) > 1 && line.chars().all(|c| "-_=+|: ".contains(c));
    // Where dashes only draw rules, the lines that have any are alike.
    let dashes_are_squares = !lines.iter().filter(|line| dashes(line) > 0).all_equal();
    let is_rule = |line: &String| {
        let is_row = dashes(line) == size.width() as usize && !line.contains(['+', '=']);
        is_stroke(line) && !(dashes_are_squares && is_row)
    };
    let filled = |lines: &[String]| lines.iter().filter(|l| !is_blank(l)).cloned().collect_vec();
    let unruled = lines.iter().filter(|line| !is_rule(line)).cloned().collect_vec();
    // A large drawing has several lines to a row, between its rules.
    let one_to_a_band = lines.split(is_rule).flat_map(|band| {
        let has_marks = band.iter().any(|line| !is_aside(size, line));
        if has_marks { filled(band) } else { band.iter().dedup().cloned().collect() }
    });
    [one_to_a_band.collect(), filled(&unruled), unruled, filled(&lines), lines]
}

/// The stretches of lines that could be the board, with nothing but labels and prose round them.
fn stretches(size: Size, lines: &[String]) -> Vec<Rows> {
    let needed = lines.iter().positions(|line| !is_aside(size, line)).collect_vec();
    let stretch = |(start, length): (usize, usize)| {
        let inside = lines.get(start..start + length)?;
        let covers = |at: &usize| (start..start + length).contains(at);
        if !needed.iter().all(covers) || inside.iter().any(|line| is_prose(line)) {
            return None;
        }
        let outside = lines[..start].iter().chain(&lines[start + length..]);
        let (labels, remarks): (Vec<_>, Vec<_>) =
            outside.filter(|line| !is_blank(line)).partition(|line| is_column_labels(size, line));
        let remarks = remarks.iter().map(|line| line.trim().into()).collect();
        Some(Rows {
            lines: inside.to_vec(),
            has_column_labels: !labels.is_empty(),
            has_lettered_columns: labels.iter().any(|line| line.contains(['a', 'A'])),
            remarks,
        })
    };
    let lengths = [size.height() as usize, 1].into_iter().dedup();
    let most_starts = 100 + size.height() as usize;
    (0..lines.len().min(most_starts)).cartesian_product(lengths).filter_map(stretch).collect()
}

fn is_aside(size: Size, line: &str) -> bool {
    // Words beside a bracket are code round a row, as in `array([[0, 1, 0],`.
    is_blank(line) || is_column_labels(size, line) || is_prose(line) && !line.contains(['[', ']'])
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "|,;[](){}".contains(c))
}

/// Whether it has a word that is neither a symbol nor a run of them.
fn is_prose(line: &str) -> bool {
    let is_symbol = |c: char| symbols::is_known(c.encode_utf8(&mut [0; 4]));
    line.split(|c: char| !c.is_alphabetic())
        .any(|word| word.len() > 2 && !symbols::is_known(word) && !word.chars().all(is_symbol))
}

/// Whether it counts the columns from 0, 1 or `a`. A Go board has no column `i`.
fn is_column_labels(size: Size, line: &str) -> bool {
    let signs = line.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let counts: [fn(u32) -> String; 4] = [
        |column| column.to_string(),
        |column| (column + 1).to_string(),
        column_name,
        |column| column_name(column + u32::from(column >= 8)),
    ];
    signs.len() >= size.width() as usize
        && counts.iter().any(|label| (0..size.width()).map(label).collect::<String>() == signs)
}
