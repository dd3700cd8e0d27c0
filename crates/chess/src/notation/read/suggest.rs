//! The legal moves that come nearest to one that cannot be played.

use std::cmp::Reverse;

use itertools::Itertools;

use super::pattern::Pattern;
use super::spelling;
use crate::notation::{Letters, san_in, uci};
use crate::{Move, Position, Role};

const MOST_SUGGESTIONS: usize = 8;

/// A legal move. The likelier of two is the lesser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Suggestion {
    unlikeness: Unlikeness,
    squares_away: u8,
    best_promotion_first: Reverse<Option<Role>>,
    pub name: String,
    pub mv: Move,
}

/// How a legal move differs from what was written, the gravest difference first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Unlikeness {
    is_more_than_one_slip: bool,
    is_other_piece: bool,
    lacks_check: bool,
}

impl Suggestion {
    pub fn new(position: &Position, mv: Move, letters: Letters) -> Self {
        Self {
            unlikeness: Unlikeness::default(),
            squares_away: 0,
            best_promotion_first: Reverse(mv.promotion()),
            name: san_in(position, mv, letters),
            mv,
        }
    }

    pub fn is_as_near_as(&self, other: &Self) -> bool {
        self.unlikeness == other.unlikeness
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
    let chars = spelling::essential_chars(text).unwrap_or_default();
    let written = skeleton(spelling::trim_decoration(&chars).0.iter().copied());
    let is_one_slip = |name: &str| plyworks_text::slips(&written, &skeleton(name.chars())) <= 1;
    let starts_capital = |text: &str| text.starts_with(char::is_uppercase);
    let target = meant.and_then(|pattern| pattern.to.first());

    let suggest = |mv: Move| {
        let plain = Suggestion::new(position, mv, letters);
        let is_same_piece = meant.is_some_and(|meant| meant.movers(position).contains(mv.from()));
        let unlikeness = Unlikeness {
            is_more_than_one_slip: !is_one_slip(&plain.name) && !is_one_slip(&uci(position, mv)),
            // Without a pattern, a capital is all that tells a piece from a pawn.
            is_other_piece: !is_same_piece
                && (meant.is_some() || starts_capital(&written) != starts_capital(&plain.name)),
            lacks_check: text.contains(['+', '#']) && !plain.name.ends_with(['+', '#']),
        };
        let is_near = !unlikeness.is_more_than_one_slip
            || is_same_piece
            || (meant.is_some() && position.in_check());
        let squares_away = target.map_or(0, |target| target.distance(mv.to()));
        is_near.then_some(Suggestion { unlikeness, squares_away, ..plain })
    };
    position.legal_moves().into_iter().filter_map(suggest).k_smallest(MOST_SUGGESTIONS).collect()
}

/// The letters and digits that tell which move a text is.
fn skeleton(chars: impl Iterator<Item = char>) -> String {
    chars.filter(|c| !matches!(c, 'x' | ':' | '-' | '=' | '+' | '#')).collect()
}
