//! A position, reduced to what can still matter: the open lines, and the empty squares on them.

use plyworks_search::solver::wide_key;
use plyworks_search::{Game, Player};

use super::geometry::{Geometry, Mirror};
use super::set::Set;
use crate::mnk::Mnk;

/// Mirror images seldom meet once a game has more marks than this.
const MOST_MIRRORED_MARKS: u32 = 5;

#[derive(Clone, Copy)]
pub struct Node<const S: usize, const L: usize> {
    /// The empty squares, less the dead ones.
    pub free: Set<S>,
    /// The lines that the attacker can still complete.
    pub attack: Set<L>,
    /// Those of the defender.
    pub defence: Set<L>,
    pub is_attackers_turn: bool,
    marks: u32,
}

impl<const S: usize, const L: usize> Node<S, L> {
    pub fn new(geometry: &Geometry<S, L>, game: &Mnk, attacker: Player) -> Self {
        let marks = |player| game.marks(player).map(|point| geometry.index(point)).collect();
        let (own, other): (Set<S>, Set<S>) = (marks(attacker), marks(!attacker));
        let clear_of = |marks: Set<S>| {
            (0..geometry.lines.len())
                .filter(|&line| (geometry.lines[line] & marks).is_empty())
                .collect()
        };
        let free = Set::from_iter(0..geometry.points.len()) - own - other;
        let is_attackers_turn = game.to_move() == attacker;
        let marks = (own | other).len();
        Self { free, attack: clear_of(other), defence: clear_of(own), is_attackers_turn, marks }
            .simplified(geometry, free)
    }

    /// The lines that are open to the player to move, and those of the other.
    #[inline(always)]
    pub fn lines_from_movers_side(&self) -> (Set<L>, Set<L>) {
        if self.is_attackers_turn {
            (self.attack, self.defence)
        } else {
            (self.defence, self.attack)
        }
    }

    /// Whether the defender is to move, and has every line that the attacker has. Any strategy that
    /// won for the attacker could then be stolen, and would win a move sooner for the defender.
    #[inline(always)]
    pub fn lets_defender_steal(&self) -> bool {
        !self.is_attackers_turn && (self.attack - self.defence).is_empty()
    }

    #[inline(always)]
    pub fn after(mut self, geometry: &Geometry<S, L>, square: usize) -> Self {
        let opponents = if self.is_attackers_turn { &mut self.defence } else { &mut self.attack };
        let blocked = *opponents & geometry.lines_through[square];
        *opponents = *opponents - blocked;
        self.free = self.free - Set::of(square);
        (self.is_attackers_turn, self.marks) = (!self.is_attackers_turn, self.marks + 1);
        self.simplified(geometry, geometry.squares_of(blocked))
    }

    /// Drops what cannot matter any more, beginning at the squares that have lost a line.
    ///
    /// A square on no open line is dead. So are twins, two squares on just the same lines of the
    /// attacker: if the attacker takes one, the defender takes the other and has blocked them all.
    #[inline(always)]
    fn simplified(mut self, geometry: &Geometry<S, L>, mut changed: Set<S>) -> Self {
        changed = changed & self.free;
        while let Some(square) = changed.next() {
            let open = self.attack | self.defence;
            let lines = geometry.lines_through[square] & open;
            let Some(line) = lines.first() else {
                self.free = self.free - Set::of(square);
                continue;
            };
            let is_twin = |other: usize| geometry.lines_through[other] & open == lines;
            if (lines & self.defence).is_empty()
                && ((geometry.lines[line] & self.free) - Set::of(square)).any(is_twin)
            {
                self.attack = self.attack - lines;
                changed = (changed | geometry.squares_of(lines)) & self.free;
            }
        }
        self
    }

    #[inline(always)]
    pub fn key(&self, geometry: &Geometry<S, L>) -> u128 {
        let mut sets = (self.free, self.attack, self.defence);
        if self.marks <= MOST_MIRRORED_MARKS {
            sets = geometry.mirrors.iter().map(|mirror| self.image(mirror)).fold(sets, Ord::min);
        }
        wide_key(&(sets, self.is_attackers_turn))
    }

    fn image(&self, Mirror { squares, lines }: &Mirror) -> (Set<S>, Set<L>, Set<L>) {
        let of_lines = |set: Set<L>| set.map(|line| lines[line]).collect();
        let free = self.free.map(|square| squares[square]).collect();
        (free, of_lines(self.attack), of_lines(self.defence))
    }
}
