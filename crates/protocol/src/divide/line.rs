//! What one line of a divide says. The words beside a number tell what it counts.

use super::token::{Token, tokens};

#[rustfmt::skip]
const TOTALS: &[&str] = &[
    "nodes", "node", "total", "sum", "count", "leaves", "leafs", "leaf", "positions", "paths",
    "perft", "result", "searched",
];
/// These may also follow their number.
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "s", "ms", "us", "µs", "ns", "sec", "secs", "second", "seconds", "milliseconds", "microseconds",
    "nps", "knps", "mnps", "mb", "mib", "threads", "%",
];
#[rustfmt::skip]
const OTHER_MEASURES: &[&str] = &[
    "time", "elapsed", "took", "duration", "speed", "hash", "hits", "captures", "ep", "passant",
    "castles", "promotions", "checks", "mates", "checkmates", "unique",
];

/// What a number counts, as far as its label says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// It has none.
    Bare,
    Total,
    /// The total in some programs, and in others the length of the list.
    Moves,
    /// A time, a speed or another statistic.
    Measure,
    Unknown,
}

#[derive(Default)]
pub struct Line {
    /// Each with its count, if it has one.
    pub moves: Vec<(String, Option<u128>)>,
    /// The numbers that are neither a move's count nor a measure.
    pub numbers: Vec<(Label, u128)>,
}

impl Line {
    pub fn read(text: &str) -> Self {
        let (tokens, mut line) = (tokens(text), Self::default());
        let has_unit = |at: usize| tokens.get(at + 1).and_then(word).is_some_and(is_unit);
        for (at, token) in tokens.iter().enumerate() {
            match (token, line.moves.last_mut()) {
                (Token::Move(name), _) => line.moves.push((name.clone(), None)),
                (&Token::Integer(number), open) => match (label_at(&tokens, at), open) {
                    // A word after a move's count says nothing about it, unless it is a unit.
                    (_, Some((_, count @ None))) if is_move(&tokens[at - 1]) && !has_unit(at) => {
                        *count = Some(number)
                    }
                    (Label::Measure, _) => {}
                    (_, Some((_, count @ None))) => *count = Some(number),
                    (label, _) => line.numbers.push((label, number)),
                },
                _ => {}
            }
        }
        // Beside one move, a number is its place in the list or a running total. A whole divide on
        // one line may end in its total.
        match line.moves.len() {
            0 => {}
            1 => line.numbers.clear(),
            _ => line.numbers.retain(|&(label, _)| label != Label::Bare),
        }
        line
    }
}

fn label_at(tokens: &[Token], at: usize) -> Label {
    let before: Vec<&str> = tokens[..at].iter().rev().map_while(word).collect();
    let after = tokens.get(at + 1).and_then(word);
    let own = label(&before);
    // In `nodes 71 ms 5`, the word after a number belongs to the next one.
    let starts_next = matches!(tokens.get(at + 2), Some(Token::Integer(_) | Token::Other))
        && !matches!(own, Label::Bare | Label::Unknown);
    let follows_depth = tokens[..at].last() == Some(&Token::Depth);
    match (own, after.filter(|_| !starts_next)) {
        (_, Some(unit)) if is_unit(unit) => Label::Measure,
        (_, Some("nodes")) if !starts_label(&tokens[at + 1..]) => Label::Total,
        (Label::Bare | Label::Unknown, Some(noun)) if label(&[noun]) != Label::Unknown => {
            if follows_depth {
                Label::Total
            } else {
                label(&[noun])
            }
        }
        (Label::Bare, _) if follows_depth => Label::Total,
        (Label::Bare, _) if tokens.len() > 1 && !tokens.iter().any(is_move) => Label::Unknown,
        _ => own,
    }
}

/// Whether the tokens are words that lead up to a number, as in `nodes searched: 71`.
fn starts_label(tokens: &[Token]) -> bool {
    let mut words = tokens.iter().map_while(word);
    let length = words.clone().count();
    words.all(|word| TOTALS.contains(&word))
        && matches!(tokens.get(length), Some(Token::Integer(_)))
}

/// `words` are the nearest first. The furthest may be the unit of the number before.
fn label(words: &[&str]) -> Label {
    let has = |known: &[&str]| words.iter().any(|word| known.contains(word));
    match words {
        [] => Label::Bare,
        ["n"] | ["nodes", ..] => Label::Total,
        _ if has(UNITS) && !TOTALS.contains(&words[0]) || has(OTHER_MEASURES) => Label::Measure,
        _ if has(&["moves"]) => Label::Moves,
        _ if has(TOTALS) => Label::Total,
        _ => Label::Unknown,
    }
}

fn word(token: &Token) -> Option<&str> {
    if let Token::Word(word) = token { Some(word) } else { None }
}

fn is_unit(word: &str) -> bool {
    UNITS.contains(&word)
}

fn is_move(token: &Token) -> bool {
    matches!(token, Token::Move(_))
}
