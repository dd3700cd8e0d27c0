//! Reads a "divide": a perft count, split by the first move. No standard says how it is printed.

mod line;
mod token;

use std::time::Duration;

use self::line::{Label, Line};
use crate::{Error, Fault, Process};

/// No position has half as many moves, so a longer answer will not end.
const MOST_LINES: usize = 1000;
/// Characters of a line that a message quotes.
const QUOTED_CHARS: usize = 60;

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
    /// Each move with its count, in the order printed. One with both its squares is named as UCI
    /// would, and any other as it was: `Nf3`, `O-O`.
    pub moves: Vec<(String, u128)>,
    /// The total, if one was printed.
    pub total: Option<u128>,
    /// The lines that were not understood, and that may hold a move.
    unread: Vec<String>,
    /// Why the text as a whole has no clear meaning.
    doubt: Option<String>,
}

impl Divide {
    /// Finds the moves and the total in a program's output, and passes over other lines.
    pub fn from_text(text: &str) -> Self {
        let mut reader = Reader::default();
        text.lines().for_each(|line| _ = reader.add(line));
        reader.finish()
    }

    /// Reads a program's answer up to its total, or to its successful end. `patience` is the time
    /// allowed for each move's line.
    #[doc(hidden)]
    pub fn read(process: &mut Process, patience: Duration) -> Result<Self, Error> {
        Self::read_up_to(process, patience, |reader| reader.totals().next().is_some())
    }

    /// The same for a program that ends by itself, and that may print a total before its moves.
    #[doc(hidden)]
    pub fn read_all(process: &mut Process, patience: Duration) -> Result<Self, Error> {
        Self::read_up_to(process, patience, |reader| {
            !reader.divide.moves.is_empty() && reader.totals().any(|it| it == reader.divide.sum())
        })
    }

    fn read_up_to(
        process: &mut Process,
        patience: Duration,
        is_complete: fn(&Reader) -> bool,
    ) -> Result<Self, Error> {
        let (mut reader, mut lines) = (Reader::default(), 0);
        while !is_complete(&reader) {
            let awaited = "a move's count or the total (`e2e4: 600`, `Nodes searched: 8902`)";
            let answer = process.read_until(awaited, patience, |text| {
                lines += 1;
                if lines > MOST_LINES {
                    Some(Err(format!("wrote {MOST_LINES} lines and no total")))
                } else if is_from_a_search(text) {
                    Some(Err("began to search, so it does not seem to know `go perft`".into()))
                } else {
                    reader.add(text).then_some(Ok(()))
                }
            });
            let has_total = reader.totals().next().is_some();
            match answer {
                Ok(Ok(())) => {}
                Ok(Err(nonsense)) => return Err(process.error(Fault::Nonsense(nonsense))),
                Err(error) if !is_clean_exit(error.fault()) => return Err(error),
                Err(_) if has_total || !reader.divide.moves.is_empty() => break,
                Err(error) => return Err(error),
            }
        }
        Ok(reader.finish())
    }

    /// Why no verdict can rest on this divide, if none can. Where it `lacks_moves`, they may be in
    /// a line that was not understood, unless the total shows that nothing was left out.
    #[doc(hidden)]
    pub fn doubt(&self, lacks_moves: bool) -> Option<String> {
        let suspect = self.unread.last().filter(|_| lacks_moves && self.total != Some(self.sum()));
        let complain = |line| format!("`{line}` is not a move and its count, such as `e2e4: 600`");
        suspect.map(complain).or_else(|| self.doubt.clone())
    }

    /// The total as printed, or else the sum of the moves' counts.
    pub fn nodes(&self) -> u128 {
        self.total.unwrap_or_else(|| self.sum())
    }

    fn sum(&self) -> u128 {
        self.moves.iter().map(|&(_, count)| count).fold(0, u128::saturating_add)
    }
}

/// Gathers the lines. Which number is the total is known only at the end.
#[derive(Default)]
struct Reader {
    divide: Divide,
    /// The last number before the moves that was called a total.
    heading: Option<u128>,
    /// The numbers since the last move, each with its line.
    numbers: Vec<(Label, u128, String)>,
}

impl Reader {
    /// Tells whether the line had a move's count or a total.
    fn add(&mut self, text: &str) -> bool {
        let Line { moves, numbers } = Line::read(text);
        let quote = || text.trim().chars().take(QUOTED_CHARS).collect::<String>();
        let counted = moves.into_iter().map(|(name, count)| Some((name, count?)));
        let Some(moves) = counted.collect::<Option<Vec<_>>>() else {
            self.divide.unread.push(quote());
            return false;
        };
        if !moves.is_empty() {
            let has_begun = !self.divide.moves.is_empty();
            let labelled = self.numbers.iter().rfind(|(label, ..)| *label == Label::Total);
            self.heading = self.heading.or(labelled.map(|it| it.1).filter(|_| !has_begun));
            self.divide.unread.extend(self.numbers.drain(..).map(|(.., line)| line));
        }
        let is_known = !moves.is_empty() || numbers.iter().any(|it| it.0 != Label::Unknown);
        self.divide.moves.extend(moves);
        self.numbers.extend(numbers.into_iter().map(|(label, number)| (label, number, quote())));
        is_known
    }

    /// The numbers since the last move that claim to be the total.
    fn totals(&self) -> impl Iterator<Item = u128> {
        self.numbers.iter().filter_map(|&(label, number, _)| match label {
            Label::Bare | Label::Total => Some(number),
            Label::Moves => Some(number).filter(|&it| it != self.divide.moves.len() as u128),
            Label::Measure | Label::Unknown => None,
        })
    }

    /// Of several totals the right one is taken, since another may count inner nodes too.
    fn finish(mut self) -> Divide {
        let sum = self.divide.sum();
        let mut total = self.totals().min_by_key(|&total| total != sum).or(self.heading);
        let unknown = || self.numbers.iter().filter(|(label, ..)| *label == Label::Unknown);
        total = total.or(unknown().any(|it| it.1 == sum).then_some(sum));
        if let Some((.., line)) = unknown().next().filter(|_| total.is_none()) {
            self.divide.doubt = Some(format!(
                "`{line}` is no move with its count, and may or may not be the total: write that \
                 as in `Nodes: 8902`"
            ));
        }
        self.divide.unread.extend(unknown().map(|(.., line)| line.clone()));
        let mut names: Vec<_> = self.divide.moves.iter().map(|(name, _)| name).collect();
        names.sort_unstable();
        if names.len() > 2 && names.chunk_by(|a, b| a == b).all(|same| same.len() > 1) {
            self.divide.doubt = Some("every move is there twice, as if it were two divides".into());
        }
        Divide { total, ..self.divide }
    }
}

fn is_from_a_search(line: &str) -> bool {
    line.starts_with("bestmove") || (line.starts_with("info") && line.contains(" score "))
}

fn is_clean_exit(fault: &Fault) -> bool {
    matches!(fault, Fault::Ended { status: Some(status), .. } if status.success())
}
