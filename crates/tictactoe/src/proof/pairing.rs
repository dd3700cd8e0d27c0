//! Pairing strategies. If every line of the attacker holds a pair of empty squares, and no square is
//! in two pairs, the defender answers each mark with its partner and is never beaten.
//!
//! A pairing that needs one more mark of the defender's still proves much. Unless the attacker takes
//! that square or one of the pairs, the defender makes the mark and is safe. Those squares are a
//! *relevance zone*, and the attacker has to play inside every one (Hsu and others, 2020).

use super::geometry::Geometry;
use super::set::Set;

/// Each try costs another pairing, and makes the zone smaller.
const MOST_MARKS_TRIED: usize = 3;
/// A line that a pair covers makes up for this many that it only takes a square from.
const COVERED_LINE: i32 = 4;

/// The squares outside which the attacker, who has `lines` and is to move, cannot begin a win.
#[inline(always)]
pub fn zone<const S: usize, const L: usize>(
    geometry: &Geometry<S, L>,
    lines: Set<L>,
    free: Set<S>,
) -> Set<S> {
    let Pairing { paired, uncovered } = Pairing::find(geometry, lines, free, Effort::CoverMost);
    if uncovered.is_empty() {
        return Set::EMPTY;
    }
    let on_all = uncovered.fold(free - paired, |squares, line| squares & geometry.lines[line]);
    let mut zone = on_all.first().map(|mark| paired | Set::of(mark));

    let mut marks = geometry.squares_of(uncovered) & free;
    for _ in 0..MOST_MARKS_TRIED {
        let blocked = |mark: usize, lines| (geometry.lines_through[mark] & lines).len() as i32;
        let merit = |&mark: &usize| COVERED_LINE * blocked(mark, uncovered) + blocked(mark, lines);
        let Some(mark) = marks.min_by_key(|mark| -merit(mark)) else { break };
        marks = marks - Set::of(mark);
        let (lines, rest) = (lines - geometry.lines_through[mark], free - Set::of(mark));
        let pairing = Pairing::find(geometry, lines, rest, Effort::CoverAll);
        if pairing.uncovered.is_empty() {
            zone = Some(zone.unwrap_or(free) & (pairing.paired | Set::of(mark)));
        } else if zone.is_none() {
            break;
        }
    }
    zone.unwrap_or(free)
}

struct Pairing<const S: usize, const L: usize> {
    paired: Set<S>,
    uncovered: Set<L>,
}

#[derive(PartialEq)]
enum Effort {
    /// Give up at the first line that is left without a pair.
    CoverAll,
    CoverMost,
}

impl<const S: usize, const L: usize> Pairing<S, L> {
    /// Greedy, and so it can miss a pairing: the line with the fewest squares left chooses first.
    #[inline(always)]
    fn find(geometry: &Geometry<S, L>, mut lines: Set<L>, free: Set<S>, effort: Effort) -> Self {
        let (mut unpaired, mut uncovered) = (free, Set::EMPTY);
        while !lines.is_empty() {
            // Packed into one number, the least is found without a branch.
            let mut least = u32::MAX;
            for line in lines {
                least = least.min((geometry.lines[line] & unpaired).len() << 16 | line as u32);
            }
            let tightest = usize::from(least as u16);
            match best_pair(geometry, lines, geometry.lines[tightest] & unpaired) {
                Some((pair, covered)) => (unpaired, lines) = (unpaired - pair, lines - covered),
                None => {
                    uncovered.insert(tightest);
                    lines = lines - Set::of(tightest);
                    if effort == Effort::CoverAll {
                        break;
                    }
                }
            }
        }
        Self { paired: free - unpaired, uncovered }
    }
}

/// The two of `squares` that do most for `lines`, and the lines that they cover.
#[inline(always)]
fn best_pair<const S: usize, const L: usize>(
    geometry: &Geometry<S, L>,
    lines: Set<L>,
    mut squares: Set<S>,
) -> Option<(Set<S>, Set<L>)> {
    let through = |square: usize| geometry.lines_through[square] & lines;
    let (mut best, mut most) = (None, i32::MIN);
    while let Some(first) = squares.next() {
        for second in squares {
            let covered = through(first) & through(second);
            let weakened = (through(first) | through(second)) - covered;
            let merit = COVERED_LINE * covered.len() as i32 - weakened.len() as i32;
            if merit > most {
                (best, most) = (Some((Set::of(first) | Set::of(second), covered)), merit);
            }
        }
    }
    best
}
