//! A position as the solver sees it, with each side's threats and room kept up to date.

use std::hint::select_unpredictable;

use plyworks_search::solver::wide_key;

use crate::bits::Bits;
use crate::layout::Layout;

/// Mirror images seldom meet once a game has more stones than this.
const MOST_MIRRORED_STONES: u32 = 12;

#[derive(Clone, Copy)]
pub struct Side<B> {
    pub stones: B,
    /// The empty squares that would complete a four.
    pub threats: B,
    /// The squares of the fours that are still possible. A stone outside it is dead: it blocks the
    /// opponent, and does nothing else.
    pub room: B,
}

/// A position in which nobody has a four.
#[derive(Clone, Copy)]
pub struct Node<B> {
    pub mover: Side<B>,
    pub other: Side<B>,
    pub occupied: B,
    pub empties: u32,
    pub is_attackers_turn: bool,
}

impl<B: Bits> Node<B> {
    pub fn new(layout: &Layout<B>, own: B, other: B, is_attackers_turn: bool) -> Self {
        let occupied = own | other;
        let side = |stones, against| Side {
            stones,
            threats: layout.threats(stones, occupied),
            room: layout.in_fours(layout.board ^ against),
        };
        let empties = (layout.board ^ occupied).count();
        Self {
            mover: side(own, other),
            other: side(other, own),
            occupied,
            empties,
            is_attackers_turn,
        }
    }

    /// A stone can only add to its owner's threats, and take from the opponent's room.
    #[inline(always)]
    pub fn after(&self, layout: &Layout<B>, square: B) -> Self {
        let (stones, occupied) = (self.mover.stones | square, self.occupied | square);
        Self {
            mover: Side {
                stones: self.other.stones,
                threats: self.other.threats & !square,
                room: layout.in_fours(layout.board ^ stones),
            },
            other: Side {
                stones,
                threats: layout.threats(stones, occupied),
                room: self.mover.room,
            },
            occupied,
            empties: self.empties - 1,
            is_attackers_turn: !self.is_attackers_turn,
        }
    }

    /// Where the mover can play without losing at once.
    #[inline(always)]
    pub fn safe_squares(&self, layout: &Layout<B>) -> B {
        let playable = layout.playable(self.occupied);
        let blocks = playable & self.other.threats;
        let squares = select_unpredictable(blocks.any(), blocks, playable);
        let squares = select_unpredictable(blocks.has_several(), B::NONE, squares);
        squares & !self.other.threats.back(1)
    }

    /// Whether every move loses at once. This and the next two are for a mover who cannot win at once.
    #[inline(always)]
    pub fn is_trapped(&self, layout: &Layout<B>) -> bool {
        !self.safe_squares(layout).any() && self.empties > 0
    }

    /// Whether the mover wins in three plies. `any` would not be inlined into the solver.
    #[inline(always)]
    pub fn can_trap(&self, layout: &Layout<B>) -> bool {
        for square in self.safe_squares(layout).squares() {
            if self.after(layout, square).is_trapped(layout) {
                return true;
            }
        }
        false
    }

    /// Whether the mover lasts for more than four plies.
    #[inline(always)]
    pub fn can_avoid_traps(&self, layout: &Layout<B>) -> bool {
        for square in self.safe_squares(layout).squares() {
            if !self.after(layout, square).can_trap(layout) {
                return true;
            }
        }
        false
    }

    /// Each side's live stones, and the heights. The colour of a dead stone is left out, so positions
    /// that differ only in that share a key.
    #[inline(always)]
    pub fn key(&self, layout: &Layout<B>) -> u128 {
        let tops = self.occupied + layout.bottom;
        let live = |side: &Side<B>| side.stones & side.room;
        let mut halves = (tops | live(&self.mover), live(&self.other));
        if layout.width * layout.height - self.empties <= MOST_MIRRORED_STONES {
            halves = halves.min((layout.mirrored(halves.0), layout.mirrored(halves.1)));
        }
        let bits = layout.width * (layout.height + 1);
        if bits >= u64::BITS {
            return wide_key(&(halves, self.is_attackers_turn));
        }
        halves.1.into() << (bits + 1) | halves.0.into() << 1 | u128::from(self.is_attackers_turn)
    }
}
