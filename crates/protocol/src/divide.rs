//! Reads a "divide": a perft count, split by the first move. No standard says how it is printed.

use std::time::Duration;

use crate::{Error, Fault, Process};

/// No position has half as many moves, so a longer answer will not end.
const MOST_LINES: usize = 1000;

/// What a move generator printed for one position.
///
/// ```
/// # use plyworks_protocol::Divide;
/// let divide = Divide::from_text("a2a3: 380\nE7-E8=Q  1,420\n\nNodes searched: 1800");
/// assert_eq!(divide.moves, [("a2a3".into(), 380), ("e7e8q".into(), 1420)]);
/// assert_eq!(divide.total, Some(1800));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divide {
    /// Each move as UCI writes it, with its count, in the order printed.
    pub moves: Vec<(String, u128)>,
    /// The total, if one was printed.
    pub total: Option<u128>,
}

impl Divide {
    /// Finds the moves and the total in a program's output, and passes over other lines.
    pub fn from_text(text: &str) -> Self {
        let mut divide = Self::default();
        text.lines().filter_map(Line::read).for_each(|line| divide.add(line));
        divide
    }

    /// Reads a program's answer up to its total, or to its successful end. `patience` is the time
    /// allowed for each move's line.
    #[doc(hidden)]
    pub fn read(process: &mut Process, patience: Duration) -> Result<Self, Error> {
        let (mut divide, mut lines) = (Self::default(), 0);
        while divide.total.is_none() {
            let awaited = "a move's count or the total (`e2e4: 600`, `Nodes searched: 8902`)";
            let answer = process.read_until(awaited, patience, |text| {
                lines += 1;
                if lines > MOST_LINES {
                    Some(Err(format!("wrote {MOST_LINES} lines and no total")))
                } else if is_from_a_search(text) {
                    Some(Err("began to search, so it does not seem to know `go perft`".into()))
                } else {
                    Line::read(text).map(Ok)
                }
            });
            match answer {
                Ok(Ok(line)) => divide.add(line),
                Ok(Err(nonsense)) => return Err(process.error(Fault::Nonsense(nonsense))),
                Err(error) if is_clean_exit(error.fault()) && !divide.moves.is_empty() => break,
                Err(error) => return Err(error),
            }
        }
        Ok(divide)
    }

    /// The total as printed, or else the sum of the moves' counts.
    pub fn nodes(&self) -> u128 {
        let sum = || self.moves.iter().map(|&(_, count)| count).fold(0, u128::saturating_add);
        self.total.unwrap_or_else(sum)
    }

    fn add(&mut self, line: Line) {
        match line {
            // What came before the first move was no total: an echo of the depth, perhaps.
            Line::Move(name, count) => {
                self.moves.push((name, count));
                self.total = None;
            }
            Line::Total(total) => self.total = self.total.or(Some(total)),
        }
    }
}

fn is_from_a_search(line: &str) -> bool {
    line.starts_with("bestmove") || (line.starts_with("info") && line.contains(" score "))
}

fn is_clean_exit(fault: &Fault) -> bool {
    matches!(fault, Fault::Ended { status: Some(status), .. } if status.success())
}

enum Line {
    Move(String, u128),
    Total(u128),
}

impl Line {
    fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let is_gap = |c: char| c.is_whitespace() || ":|()\u{feff}".contains(c);
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let number_in = |words: &[&str]| words.iter().find_map(|word| number(word));

        if let Some((at, name)) =
            (0..).zip(&words).find_map(|(at, word)| Some((at, coordinates(word)?)))
        {
            return Some(Self::Move(name, number_in(&words[at + 1..])?));
        }
        let label = words.iter().position(|word| ["nodes", "total"].contains(word));
        match (label, &words[..]) {
            (None, [only]) => number(only),
            (Some(_), _) if words.contains(&"moves") && !words.contains(&"nodes") => None,
            (Some(at), _) => number_in(&words[at..]).or_else(|| number_in(&words[..at])),
            (None, _) => None,
        }
        .map(Self::Total)
    }
}

fn number(word: &str) -> Option<u128> {
    word.replace([',', '_'], "").parse().ok()
}

/// `e2e4`, `e2-e4`, `e7xd8=q` and the like, as UCI writes them.
fn coordinates(word: &str) -> Option<String> {
    let name = word.replace(['-', 'x', '=', '+', '#', ','], "");
    let [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', promotion @ ..] = name.as_bytes()
    else {
        return None;
    };
    matches!(promotion, [] | [b'a'..=b'z']).then_some(name)
}
