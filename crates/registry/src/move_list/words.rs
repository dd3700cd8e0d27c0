//! The words of a list of moves, before any game has looked at them.

use itertools::Itertools;
use plyworks_grid::Square;
use plyworks_text::excerpt;

use crate::Error;

const OPENERS: &str = "[({";
const CLOSERS: &str = "])}";
const QUOTES: &str = "'\"‘’“”`";

#[derive(Clone)]
pub(super) enum Word {
    /// Two numbers that are one move, as `ROW,COLUMN`.
    Pair(String),
    /// One move or more, for the game to split.
    Other(String),
}

impl Word {
    fn text(&self) -> &str {
        let (Self::Pair(text) | Self::Other(text)) = self;
        text
    }
}

/// A comma sets names apart, but joins a row to its column.
pub(crate) fn split_words(list: &str) -> Vec<&str> {
    let words = list.split(|c: char| c.is_whitespace() || c == ';');
    let moves = words.flat_map(|word| {
        let has_names = word.contains(char::is_alphabetic);
        word.trim_matches(',').split(move |c| c == ',' && has_names)
    });
    moves.collect()
}

/// Splits a list in which each move is one square: also `h8i9j10`, `a1-b3` and `1,5,9`.
pub fn split_squares(list: &str) -> Vec<&str> {
    let mut squares = Vec::new();
    for word in split_words(list) {
        let has_names = word.contains(char::is_alphabetic);
        let is_gap = |c| ",-".contains(c) && (has_names || word.matches(c).nth(1).is_some());
        for mut rest in word.split(is_gap) {
            let next_name = |text: &str| {
                let mut pairs = text.as_bytes().windows(2);
                pairs.position(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic())
            };
            while let Some(end) = next_name(rest).filter(|_| rest.starts_with(char::is_alphabetic))
            {
                squares.push(&rest[..=end]);
                rest = &rest[end + 1..];
            }
            squares.push(rest);
        }
    }
    squares
}

/// A list without its numbers, brackets and quotes.
pub fn bare_list(list: &str) -> Result<String, Error> {
    Ok(readings(list)?[0].iter().map(Word::text).join(" "))
}

pub(super) fn is_numbered(list: &str) -> bool {
    list.split_whitespace().next().and_then(move_number).is_some()
}

/// The ways to read a list, the plainest first.
pub(super) fn readings(list: &str) -> Result<Vec<Vec<Word>>, Error> {
    let words = unbracketed(list)?;
    let mut groups = vec![Vec::new()];
    let mut last_number = None;
    for word in &words {
        let Word::Other(text) = word else {
            groups.last_mut().into_iter().for_each(|group| group.push(word.clone()));
            continue;
        };
        let (number, rest) = move_number(text).map_or((None, text.as_str()), |(n, r)| (Some(n), r));
        if let Some(number) = number {
            let has_moves = groups.iter().rev().take(2).any(|group| !group.is_empty());
            let follows = match last_number.replace(number) {
                Some(last) => {
                    has_moves && number - u64::from(!text.contains("..")).min(number) == last
                }
                // `3.5` is hardly move 3.
                None => number == 1 || !rest.starts_with(|c: char| c.is_ascii_digit()),
            };
            if !follows {
                let text = excerpt(text);
                return Err(Error::BadInput(format!(
                    "the move number in `{text}` is out of order"
                )));
            }
        }
        if (number.is_some() || rest == ";") && groups.last().is_some_and(|last| !last.is_empty()) {
            groups.push(Vec::new());
        }
        if !["", ";", "-", "–"].contains(&rest) {
            groups.last_mut().into_iter().for_each(|group| group.push(Word::Other(rest.into())));
        }
    }
    groups.retain(|group| !group.is_empty());
    let plain = groups.concat();
    if !plain.iter().any(|word| word.text() != ",") && list.contains(char::is_alphanumeric) {
        return Err(Error::BadInput(format!("`{}` holds no move", excerpt(list))));
    }

    // `2, 3` and `2 3; 1 1` may be rows and columns.
    let as_pair = |group: &Vec<Word>| pair(&group.iter().map(Word::text).join(" "));
    let may_be_pairs = groups.len() > 1 || list.contains([',', '[']);
    let pairs = groups.iter().map(as_pair).collect::<Option<_>>().filter(|_| may_be_pairs);
    // In `1 b2 c3 2 a1`, the numbers may only count the moves.
    let (numbers, names): (Vec<_>, Vec<_>) =
        plain.iter().cloned().partition(|word| word.text().parse::<u64>().is_ok());
    let is_counted = plain.first().is_some_and(|first| first.text() == "1")
        && numbers.iter().zip(1_u64..).all(|(word, number)| word.text().parse() == Ok(number))
        && names.first().is_some_and(|name| Square::from_name(name.text()).is_some());
    Ok([plain].into_iter().chain(pairs).chain(is_counted.then_some(names)).collect())
}

/// The words between brackets, quotes and arrows. A `;` stands for it and for the end of a line.
fn unbracketed(list: &str) -> Result<Vec<Word>, Error> {
    let is_name = |name: &str| name.trim().chars().all(|c| c.is_alphabetic() || c == '_');
    let assigned = list.split_once('=').filter(|(name, rest)| is_name(name) && rest.contains('['));
    let list =
        assigned.map_or(list, |(_, rest)| rest).replace("->", " ").replace(['→', '\u{feff}'], " ");
    let list = if list.contains('(') { list } else { list.replace(')', ". ") };

    let is_sign = |c| OPENERS.contains(c) || CLOSERS.contains(c) || QUOTES.contains(c);
    let pieces = list.split(is_sign).filter(|piece| piece.contains(char::is_alphanumeric));
    let is_one_piece = pieces.count() == 1;
    let (mut words, mut before, mut depth) = (Vec::new(), ' ', 0);
    let (mut has_outer_moves, mut inner_moves) = (false, None);
    for piece in list.split_inclusive(is_sign) {
        let body = piece.trim_end_matches(is_sign);
        let after = piece[body.len()..].chars().next().unwrap_or(' ');
        let is_enclosed = OPENERS.contains(before) && CLOSERS.contains(after)
            || QUOTES.contains(before) && QUOTES.contains(after);
        match pair(body).filter(|_| is_enclosed && (before == '(' || !is_one_piece)) {
            Some(pair) => words.push(pair),
            None => {
                let is_list = before == '[' && !body.trim().contains(char::is_whitespace);
                let spaced =
                    body.replace(['\n', ';'], " ; ").replace(',', if is_list { " " } else { "," });
                let is_move = |word: &str| {
                    move_number(word).map_or(word, |(_, rest)| rest).contains(char::is_alphanumeric)
                };
                if spaced.split_whitespace().any(is_move) {
                    has_outer_moves |= depth == 0;
                    inner_moves = inner_moves.or((depth > 0).then_some(body));
                }
                words.extend(spaced.split_whitespace().map(|word| Word::Other(word.into())));
            }
        }
        depth += i32::from(OPENERS.contains(after)) - i32::from(CLOSERS.contains(after));
        before = after;
    }
    match inner_moves.filter(|_| has_outer_moves).map(excerpt) {
        Some(inner) => Err(Error::BadInput(format!(
            "`{inner}` is in brackets, and may be moves or a remark: take it or its brackets out"
        ))),
        None => Ok(words),
    }
}

/// Two whole numbers and nothing else.
fn pair(text: &str) -> Option<Word> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let (row, column) = words.map(str::parse::<u32>).collect_tuple()?;
    Some(Word::Pair(format!("{},{}", row.ok()?, column.ok()?)))
}

/// The number in `2.`, `2:`, `2...` or `2.b3`, and what follows it.
fn move_number(word: &str) -> Option<(u64, &str)> {
    let (number, rest) = word.split_once('.').or(word.strip_suffix(':').map(|rest| (rest, "")))?;
    Some((number.parse().ok()?, rest.trim_start_matches('.')))
}
