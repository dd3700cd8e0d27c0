//! A move that was refused, and the legal moves that come nearest to it.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;

use super::pattern::Pattern;
use super::{explain, spelling};
use crate::notation::{Letters, excerpt, san_in, uci};
use crate::{Move, Position, Role};

/// How many near moves are kept, and how many of them a message names.
const KEPT: usize = 8;
const SHOWN: usize = 4;

/// Why a text is not a legal move: `Re6+: no rook can reach e6 (did you mean Re8+?)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove(Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    text: String,
    reason: String,
    nearest: Vec<Suggestion>,
    is_ambiguous: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Suggestion {
    unlikeness: Unlikeness,
    squares_away: u8,
    best_promotion_first: Reverse<Option<Role>>,
    name: String,
    mv: Move,
}

/// How a legal move differs from what was written, the gravest difference first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Unlikeness {
    is_more_than_one_slip: bool,
    is_other_piece: bool,
    lacks_check: bool,
}

impl BadMove {
    pub(super) fn new(text: &str, reason: String, nearest: Vec<Suggestion>) -> Self {
        Self(Box::new(Refusal { text: excerpt(text), reason, nearest, is_ambiguous: false }))
    }

    /// For a text that fits several legal moves, which are all equally near.
    pub(super) fn ambiguous(
        position: &Position,
        text: &str,
        moves: &[Move],
        letters: Letters,
    ) -> Self {
        let nearest =
            moves.iter().map(|&mv| Suggestion::new(position, mv, letters)).sorted().collect();
        let reason = explain::ambiguous(position, moves);
        Self(Box::new(Refusal { text: excerpt(text), reason, nearest, is_ambiguous: true }))
    }

    /// The cause alone, in the words of the rules.
    pub fn reason(&self) -> &str {
        &self.0.reason
    }

    /// The legal moves that the message suggests, the likeliest first.
    pub fn suggestions(&self) -> impl Iterator<Item = Move> {
        self.shown().map(|suggestion| suggestion.mv)
    }

    /// Keeps only the near moves with the highest `merit`. A reader of a whole game can tell which
    /// of them let the game go on. The moves that an ambiguous text fits are only put in order.
    pub fn prefer<T: Ord>(&mut self, mut merit: impl FnMut(Move) -> T) {
        if self.0.is_ambiguous {
            return self.0.nearest.sort_by_cached_key(|suggestion| Reverse(merit(suggestion.mv)));
        }
        let rated = self.0.nearest.drain(..).map(|suggestion| (merit(suggestion.mv), suggestion));
        let best = rated.max_set_by(|a, b| a.0.cmp(&b.0));
        self.0.nearest = best.into_iter().map(|(_, suggestion)| suggestion).collect();
    }

    fn shown(&self) -> impl Iterator<Item = &Suggestion> {
        let nearest = &self.0.nearest;
        nearest.iter().take(SHOWN).take_while(|other| other.unlikeness == nearest[0].unlikeness)
    }
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Refusal { text, reason, .. } = &*self.0;
        write!(f, "{}: {reason}", if text.is_empty() { "``" } else { text })?;
        let names: Vec<_> = self.shown().map(|suggestion| suggestion.name.as_str()).collect();
        match &names[..] {
            [] => Ok(()),
            [only] => write!(f, " (did you mean {only}?)"),
            [others @ .., last] => write!(f, " (did you mean {} or {last}?)", others.join(", ")),
        }
    }
}

impl std::error::Error for BadMove {}

impl Suggestion {
    fn new(position: &Position, mv: Move, letters: Letters) -> Self {
        Self {
            unlikeness: Unlikeness::default(),
            squares_away: 0,
            best_promotion_first: Reverse(mv.promotion()),
            name: san_in(position, mv, letters),
            mv,
        }
    }
}

/// The legal moves one slip of the pen away from `text`. If it was understood as `meant`, also the
/// other moves of that piece, or in check the ways out.
pub fn nearest(
    position: &Position,
    text: &str,
    meant: Option<&Pattern>,
    letters: Letters,
) -> Vec<Suggestion> {
    let (written, says_check) = (skeleton(text), text.contains(['+', '#']));
    let target = meant.and_then(|pattern| pattern.to.first());
    let suggest = |mv: Move| {
        let plain = Suggestion::new(position, mv, letters);
        let name = &plain.name;
        let is_one_slip = |name: &str| strsim::osa_distance(&written, &skeleton(name)) <= 1;
        let is_same_piece = meant.is_some_and(|meant| meant.movers(position).contains(mv.from()));
        let unlikeness = Unlikeness {
            is_more_than_one_slip: !is_one_slip(name) && !is_one_slip(&uci(position, mv)),
            // Without a pattern, a capital is all that tells a piece from a pawn.
            is_other_piece: !is_same_piece
                && (meant.is_some() || starts_capital(&written) != starts_capital(name)),
            lacks_check: says_check && !name.ends_with(['+', '#']),
        };
        let is_near = !unlikeness.is_more_than_one_slip
            || is_same_piece
            || (meant.is_some() && position.in_check());
        let squares_away = target.map_or(0, |target| target.distance(mv.to()));
        is_near.then_some(Suggestion { unlikeness, squares_away, ..plain })
    };
    position.legal_moves().into_iter().filter_map(suggest).k_smallest(KEPT).collect()
}

/// The letters and digits that tell which move a text is.
fn skeleton(text: &str) -> String {
    let chars = spelling::essential_chars(text).unwrap_or_default();
    let (chars, _) = spelling::trim_decoration(&chars);
    chars.iter().filter(|&&c| !matches!(c, 'x' | ':' | '-' | '=')).collect()
}

fn starts_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
