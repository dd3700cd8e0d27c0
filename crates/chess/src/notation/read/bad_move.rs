//! A move that was refused: what was written, why it cannot be played, and what may have been meant.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;
use plyworks_text::excerpt;

use super::pattern::Pattern;
use super::suggest::{self, Suggestion};
use crate::notation::Letters;
use crate::{Move, Position};

/// How many moves a message names.
const SHOWN: usize = 4;

/// Why a text is not a legal move: `Re6+: no rook can reach e6 (did you mean Re8+?)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove(Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    position: Position,
    text: String,
    letters: Letters,
    reason: String,
    advice: Advice,
}

/// Which legal moves to suggest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    /// Those near the text, which was perhaps understood as a pattern. Finding them takes a hundred
    /// times as long as reading a move, so it waits until somebody asks.
    Near(Option<Pattern>),
    /// Those of the near ones that were preferred.
    Only(Vec<Suggestion>),
    /// All that an ambiguous text fits.
    AllOf(Vec<Move>),
}

impl BadMove {
    pub(super) fn new(
        position: &Position,
        text: &str,
        letters: Letters,
        reason: String,
        advice: Advice,
    ) -> Self {
        Self(Box::new(Refusal {
            position: *position,
            text: excerpt(text),
            letters,
            reason,
            advice,
        }))
    }

    /// The cause alone, in the words of the rules.
    pub fn reason(&self) -> &str {
        &self.0.reason
    }

    /// Whether the text fits several legal moves, rather than none.
    #[doc(hidden)]
    pub fn is_ambiguous(&self) -> bool {
        matches!(self.0.advice, Advice::AllOf(_))
    }

    /// The legal moves that the message suggests, the likeliest first.
    pub fn suggestions(&self) -> impl Iterator<Item = Move> {
        self.shown().into_iter().map(|suggestion| suggestion.mv)
    }

    /// Keeps only the near moves with the highest `merit`. A reader of a whole game can tell which
    /// of them let the game go on. The moves that an ambiguous text fits are only put in order.
    #[doc(hidden)]
    pub fn prefer<T: Ord>(&mut self, mut merit: impl FnMut(Move) -> T) {
        if let Advice::AllOf(moves) = &mut self.0.advice {
            return moves.sort_by_cached_key(|&mv| Reverse(merit(mv)));
        }
        let best = self.candidates().into_iter().max_set_by_key(|suggestion| merit(suggestion.mv));
        self.0.advice = Advice::Only(best);
    }

    fn candidates(&self) -> Vec<Suggestion> {
        let Refusal { position, text, letters, advice, .. } = &*self.0;
        match advice {
            Advice::Near(meant) => suggest::nearest(position, text, meant.as_ref(), *letters),
            Advice::Only(suggestions) => suggestions.clone(),
            Advice::AllOf(moves) => {
                moves.iter().map(|&mv| Suggestion::new(position, mv, *letters)).collect()
            }
        }
    }

    fn shown(&self) -> Vec<Suggestion> {
        let mut candidates = self.candidates();
        let equally_near =
            candidates.iter().take_while(|other| other.is_as_near_as(&candidates[0]));
        candidates.truncate(equally_near.count().min(SHOWN));
        candidates
    }
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Refusal { text, reason, .. } = &*self.0;
        write!(f, "{}: {reason}", if text.is_empty() { "``" } else { text })?;
        let names = self.shown().into_iter().map(|suggestion| suggestion.name).collect_vec();
        match &names[..] {
            [] => Ok(()),
            [only] => write!(f, " (did you mean {only}?)"),
            [others @ .., last] => write!(f, " (did you mean {} or {last}?)", others.join(", ")),
        }
    }
}

impl std::error::Error for BadMove {}
