//! A chain of forcing moves: each leaves a line one short, so that the opponent has one reply, until
//! a move leaves two. With no choice for the opponent there is no minimax in it, only a path to find.

use plyworks_search::Cpu;

use super::geometry::Geometry;
use super::node::Node;
use super::set::Set;

/// Longer chains are left to the search.
const MOST_LINKS: u32 = 6;

/// The plies of some such win for the player to move, beginning at one of `forcing`. Neither side may
/// have a line that is one short already.
#[inline(always)]
pub fn win<const S: usize, const L: usize>(
    geometry: &Geometry<S, L>,
    node: &Node<S, L>,
    forcing: Set<S>,
) -> Option<u32> {
    if forcing.is_empty() {
        return None;
    }
    let (own, other) = node.lines_from_movers_side();
    Link { own, other, free: node.free }.follow(geometry, forcing, MOST_LINKS)
}

/// A position on the way, with the lines that are open to the mover and to the other.
struct Link<const S: usize, const L: usize> {
    own: Set<L>,
    other: Set<L>,
    free: Set<S>,
}

impl<const S: usize, const L: usize> Link<S, L> {
    fn follow(&self, geometry: &Geometry<S, L>, squares: Set<S>, links: u32) -> Option<u32> {
        Cpu::best().run(
            #[inline(always)]
            || {
                for square in squares {
                    if let Some(plies) = self.play(geometry, square, links) {
                        return Some(plies);
                    }
                }
                None
            },
        )
    }

    #[inline(always)]
    fn play(&self, geometry: &Geometry<S, L>, square: usize, links: u32) -> Option<u32> {
        let free = self.free - Set::of(square);
        let [wins, forcing] = gaps(geometry, self.own & geometry.lines_through[square], free);
        if wins.has_several() {
            return Some(3);
        }
        let block = wins.first().filter(|_| links > 0)?;
        let next = Self {
            own: self.own - geometry.lines_through[block],
            other: self.other - geometry.lines_through[square],
            free: free - Set::of(block),
        };
        // The block may be a threat itself, and then the chain has to go on through that square.
        let [counter, _] = gaps(geometry, next.other & geometry.lines_through[block], next.free);
        let squares = if counter.is_empty() { forcing & next.free } else { counter };
        if counter.has_several() || squares.is_empty() {
            return None;
        }
        Some(2 + next.follow(geometry, squares, links - 1)?)
    }
}

/// The empty squares of those `lines` that lack one mark, and of those that lack two.
#[inline(always)]
fn gaps<const S: usize, const L: usize>(
    geometry: &Geometry<S, L>,
    lines: Set<L>,
    free: Set<S>,
) -> [Set<S>; 2] {
    let (mut of_one, mut of_two) = (Set::EMPTY, Set::EMPTY);
    for line in lines {
        let missing = geometry.lines[line] & free;
        match missing.len() {
            1 => of_one = of_one | missing,
            2 => of_two = of_two | missing,
            _ => {}
        }
    }
    [of_one, of_two]
}
