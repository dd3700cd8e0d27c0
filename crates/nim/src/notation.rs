//! Heaps, rules and moves as text.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use plyworks_search::{MAX_DEPTH, MoveError, Notation, Player, Sketch};
use plyworks_text::excerpt;

use crate::game::MOST_HEAPS;
use crate::{Nim, Take};

/// A higher heap would not fit into the node of a tree.
const MOST_SKETCHED: u8 = 9;

/// Why a text is not a game of Nim.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NimError {
    /// A word is neither a heap nor a rule.
    #[error("`{0}` is not a heap of 0 to 255 objects, `misere`, or a limit such as `take=3`")]
    Word(String),
    /// There are no heaps, too many, or too many objects.
    #[error("nim has 1 to {MOST_HEAPS} heaps, with at most {MAX_DEPTH} objects in all")]
    Size,
}

impl Nim {
    /// Reads heaps and rules. Whatever the text does not give stays as it is here.
    pub(crate) fn amended(mut self, text: &str) -> Result<Self, NimError> {
        let is_gap = |c: char| c.is_whitespace() || ",;[](){}'\"".contains(c);
        let mut heaps = Vec::new();
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            let (lower, wrong) = (word.to_lowercase(), || NimError::Word(excerpt(word)));
            if matches!(lower.as_str(), "misere" | "misère") {
                self.is_misere = true;
            } else if let Some(most) = lower.strip_prefix("take=") {
                self.most_taken = most.parse().ok().filter(|&most| most > 0).ok_or_else(wrong)?;
            } else {
                heaps.push(word.parse().map_err(|_| wrong())?);
            }
        }
        if let Some(&height) = heaps.iter().max() {
            self.heaps = [0; MOST_HEAPS];
            self.heaps.get_mut(..heaps.len()).ok_or(NimError::Size)?.copy_from_slice(&heaps);
            (self.heap_count, self.height) = (heaps.len() as u8, height);
        }
        let fits = !text.trim_matches(is_gap).is_empty() && self.objects() <= MAX_DEPTH;
        if fits { Ok(self) } else { Err(NimError::Size) }
    }
}

impl Default for Nim {
    /// Heaps of 3, 4 and 5, by the normal rules.
    fn default() -> Self {
        Self {
            heaps: [3, 4, 5, 0, 0, 0, 0, 0, 0, 0],
            heap_count: 3,
            height: 5,
            most_taken: u8::MAX,
            is_misere: false,
            to_move: Player::First,
        }
    }
}

impl FromStr for Nim {
    type Err = NimError;

    /// Reads the heaps, such as `3,4,5`. With `,misere` the last to take loses, and with `,take=3` a
    /// move takes at most three.
    fn from_str(text: &str) -> Result<Self, NimError> {
        Self::default().amended(text)
    }
}

/// The heaps alone.
impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.heaps().iter().join(","))
    }
}

impl Notation for Nim {
    /// `HEAP:COUNT`, with the heaps from 1.
    fn move_name(&self, take: Take) -> String {
        format!("{}:{}", take.heap + 1, take.count)
    }

    fn read_move(&self, text: &str) -> Result<Take, MoveError> {
        let numbers =
            text.split([':', ' ', ',']).filter(|word| !word.is_empty()).map(str::parse::<usize>);
        let text = excerpt(text);
        let Some((Ok(heap), Ok(count))) = numbers.collect_tuple() else {
            return Err(MoveError::new(format!(
                "`{text}` is not a move: write HEAP:COUNT, such as 2:1"
            )));
        };
        let size = heap.checked_sub(1).and_then(|heap| self.heaps().get(heap));
        let why = match size.map(|&size| size.min(self.most_taken)) {
            None => format!("the heaps are 1 to {}", self.heap_count),
            Some(0) => format!("heap {heap} is empty"),
            Some(most) if (1..=most.into()).contains(&count) => {
                return Ok(Take { heap: heap as u8 - 1, count: count as u8 });
            }
            Some(most) => format!("from heap {heap}, take at least 1 and at most {most}"),
        };
        Err(MoveError::new(format!("`{text}` cannot be played: {why}")))
    }

    /// A column for each heap.
    fn sketch(&self) -> Sketch {
        let row =
            |level| self.heaps().iter().map(|&size| if size > level { 'x' } else { '.' }).collect();
        let levels = if self.height <= MOST_SKETCHED { self.height } else { 0 };
        Sketch::board((0..levels).rev().map(row))
    }
}
