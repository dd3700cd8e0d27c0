//! What one side threatens: to win at once, to force a reply, or to make two threats with one mark.

use super::geometry::Geometry;
use super::set::Set;
use super::shortfall::Shortfalls;

pub struct Threats<const S: usize> {
    /// The squares that complete a line.
    pub wins: Set<S>,
    /// The squares that leave a line one short.
    pub forcing: Set<S>,
    /// If one mark can make two different threats, the squares on which the opponent spoils every
    /// such fork.
    pub against_forks: Option<Set<S>>,
}

impl<const S: usize> Threats<S> {
    #[inline(always)]
    pub fn of<const L: usize>(
        geometry: &Geometry<S, L>,
        shortfalls: &Shortfalls<L>,
        lines: Set<L>,
        free: Set<S>,
    ) -> Self {
        let wins = geometry.squares_of(lines & shortfalls.lacking(1)) & free;
        let two_short = lines & shortfalls.lacking(2);
        let (mut forcing, mut twice) = (Set::EMPTY, Set::EMPTY);
        for line in two_short {
            let missing = geometry.lines[line] & free;
            (forcing, twice) = (forcing | missing, twice | forcing & missing);
        }
        let mut against_forks = None;
        for square in twice {
            let fork = geometry.squares_of(two_short & geometry.lines_through[square]) & free;
            let spoilers = match fork.len() {
                // The lines lack the same two squares, so that there is only one threat.
                ..=2 => continue,
                3 => fork,
                // Of three threats, the opponent cannot block enough in advance.
                _ => Set::of(square),
            };
            against_forks = Some(against_forks.unwrap_or(free) & spoilers);
        }
        Self { wins, forcing, against_forks }
    }
}
