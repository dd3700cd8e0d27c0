//! Taking one typed line apart: its two sides, the sign between them, and the costs.

use plyworks_text::excerpt;

use super::table;
use super::words::{self, split};
use crate::decimal::Decimal;

pub const DASHES: [char; 4] = ['-', '–', '—', '−'];
pub const HEADS: [char; 7] = ['>', '<', '→', '←', '↔', '⟶', '⇒'];

pub fn is_h(text: &str) -> bool {
    text.starts_with("h(") || text.starts_with("H(")
}

/// Whether a line is the row of a table, such as `A,B,75` or `A B 75`.
pub fn is_row(line: &str) -> bool {
    let cells = table::cells(line);
    let is_edge = |(from, sign, _): (&str, &str, &str)| {
        // The hyphens of `Cluj-Napoca,Sibiu,80` and `A,B,-3` connect nothing.
        let is_hyphen = sign == "-" && !line.contains(" - ") && !words::has(line, &[' ', ':', '=']);
        let is_full_row =
            cells.len() == 3 && Decimal::is_meant(cells[2]) && !Decimal::is_meant(cells[1]);
        !(words::has(from, &[',', ';', '|']) || is_hyphen && is_full_row)
    };
    let is_list = words::has(line, &[';']) && words::has(line, &[',']) && cells[0].contains(',');
    cells.len() > 1
        && !is_list
        && !words::has(line, &[':', '='])
        && !connector(line).is_some_and(is_edge)
}

/// What stands before the sign that joins two nodes, the sign, and what follows. An arrow, or a dash
/// between spaces, comes before a hyphen, which may be part of a name or of a number.
pub fn connector(text: &str) -> Option<(&str, &str, &str)> {
    let is_sign = |c: char| DASHES.contains(&c) || HEADS.contains(&c);
    let (mut hyphen, mut end) = (None, 0);
    for (begin, _) in words::unquoted(text).filter(|&(_, c)| is_sign(c)) {
        if begin < end {
            continue;
        }
        end = text.len() - text[begin..].trim_start_matches(is_sign).len();
        let (before, sign, after) = (&text[..begin], &text[begin..end], &text[end..]);
        let parts = (before.trim(), sign, after.trim());
        let is_minus = before.ends_with([' ', '\t', ':', '=', '('])
            && after.starts_with(|c: char| c.is_ascii_digit());
        if sign.contains(HEADS)
            || after.starts_with(char::is_whitespace)
            || sign.len() > 1 && !is_minus
        {
            return Some(parts);
        }
        hyphen = hyphen.or(Some(parts).filter(|_| !is_minus));
    }
    // In `A-B-C` nothing tells which hyphen is meant.
    hyphen.filter(|(.., after)| {
        words::split_once(with_cost(split(after, |c| c == ',')[0]).0, &['-']).is_none()
    })
}

/// The ends of `B 3, C 4`, each with its cost.
pub fn targets<'a>(
    list: &'a str,
    are_numbered: bool,
    sign: &str,
) -> Result<Vec<(&'a str, Option<&'a str>)>, String> {
    let ends = Vec::from_iter(split(list, |c| c == ',').into_iter().map(with_cost));
    let is_number = |end: &(&str, Option<&str>)| end.1.is_none() && Decimal::is_meant(end.0);
    match ends[..] {
        [(to, None), cost] if is_number(&cost) && !are_numbered && !Decimal::is_meant(to) => {
            Ok(vec![(to, Some(cost.0))])
        }
        [_] if sign != ":" => Ok(ends),
        _ if !ends.iter().any(is_number) => Ok(ends),
        _ if are_numbered && ends.iter().all(is_number) && (sign == ":" || ends.len() > 2) => {
            Ok(ends)
        }
        _ => Err(format!(
            "`{}` has a number that could be a node, a cost or a part of one: write an edge as \
             `A - B 1500` or `A - B 2.5`, and an estimate as `h(A) = 366`",
            excerpt(list)
        )),
    }
}

/// Splits `B 75`, `B: 75`, `B = 75` or `B (75)`, if it ends in a number.
pub fn with_cost(text: &str) -> (&str, Option<&str>) {
    let is_gap = |c: char| c.is_whitespace() || ":=([".contains(c);
    let bare = text.trim_end_matches([')', ']']).trim_end();
    let number = bare.rsplit(is_gap).next().unwrap_or_default();
    let name = bare[..bare.len() - number.len()].trim_end_matches(is_gap);
    let is_h_of_number = name == "h" && is_h(text);
    match !name.is_empty() && !is_h_of_number && Decimal::is_meant(number) {
        true => (name, Some(number)),
        false => (text, None),
    }
}
