//! The rules.

use std::fmt;

use plyworks_search::{Game, Keyed, Outcome, Player, Scored};

use crate::row::Row;

pub(crate) const SIDES: [&str; 2] = ["South", "North"];

/// When a last seed that falls into an empty pit of the mover's goes to the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Capture {
    /// Only with seeds from the facing pit.
    #[default]
    FacingSeeds,
    /// Even alone ("empty capture").
    Always,
}

/// A position of Kalah. South is the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kalah {
    /// The mover's row, and the opponent's.
    pub(crate) own: Row,
    pub(crate) other: Row,
    pub(crate) own_store: u8,
    pub(crate) other_store: u8,
    pub(crate) pits: u8,
    pub(crate) capture: Capture,
    pub(crate) to_move: Player,
}

/// A move: one of the mover's pits. It is shown from 1, in the order of sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(pub(crate) u8);

impl Pit {
    /// From 0, for the pit that is furthest from the store.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// The pits that can be played, in the order of sowing.
#[derive(Clone, Copy, Debug)]
pub struct Pits(u16);

impl Iterator for Pits {
    type Item = Pit;

    #[inline]
    fn next(&mut self) -> Option<Pit> {
        let first = (self.0 != 0).then(|| Pit(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// What the last seed of a move has brought about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Landing {
    Nothing,
    AnotherMove,
    /// So many seeds, with the last one itself.
    Capture(u8),
}

impl Kalah {
    /// The seeds in a side's pits, in the order of sowing.
    pub fn pits(&self, side: Player) -> Vec<u8> {
        let row = if side == self.to_move { self.own } else { self.other };
        row.counts()[..self.pits.into()].into()
    }

    /// The seeds in a side's store. When the game is over, all seeds are in the stores.
    pub fn store(&self, side: Player) -> u8 {
        if side == self.to_move { self.own_store } else { self.other_store }
    }

    /// The mover's store, less the opponent's.
    #[inline(always)]
    pub(crate) fn lead(&self) -> i32 {
        i32::from(self.own_store) - i32::from(self.other_store)
    }

    #[inline(always)]
    pub(crate) fn seeds_in_play(&self) -> i32 {
        Row(self.own.0 + self.other.0).total().into()
    }

    /// The same board, with the other side to move.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        let Self { own, other, own_store, other_store, to_move, .. } = *self;
        Self {
            own: other,
            other: own,
            own_store: other_store,
            other_store: own_store,
            to_move: !to_move,
            ..*self
        }
    }

    /// Sows and captures, and leaves the turn as it is.
    #[inline(always)]
    pub(crate) fn sow(&mut self, pit: Pit) -> Landing {
        let pits = usize::from(self.pits);
        // The holes are counted along the mover's row, then the store, then the opponent's row.
        let mut first = pit.index() + 1;
        let mut end = first + usize::from(self.own.take(pit.index()));
        loop {
            self.own.sow(first, end.min(pits));
            self.own_store += u8::from(end > pits);
            self.other.sow(0, end.saturating_sub(pits + 1).min(pits));
            if end <= 2 * pits + 1 {
                break;
            }
            (first, end) = (0, end - (2 * pits + 1));
        }

        let last = end - 1;
        if last == pits {
            Landing::AnotherMove
        } else if last < pits
            && self.own.get(last) == 1
            && (self.capture == Capture::Always || self.other.get(pits - 1 - last) > 0)
        {
            let seeds = self.own.take(last) + self.other.take(pits - 1 - last);
            self.own_store += seeds;
            Landing::Capture(seeds)
        } else {
            Landing::Nothing
        }
    }

    /// If either row is empty, each side stores what is left in its own.
    #[inline(always)]
    pub(crate) fn end_if_empty(&mut self) {
        if self.own.is_empty() || self.other.is_empty() {
            self.own_store += std::mem::take(&mut self.own).total();
            self.other_store += std::mem::take(&mut self.other).total();
        }
    }

    #[inline(always)]
    pub(crate) fn after(&self, pit: Pit) -> Self {
        let mut next = *self;
        let landing = next.sow(pit);
        next.end_if_empty();
        if landing == Landing::AnotherMove { next } else { next.passed() }
    }

    #[inline(always)]
    pub(crate) fn landing(&self, pit: Pit) -> Landing {
        { *self }.sow(pit)
    }
}

impl Game for Kalah {
    type Move = Pit;
    type Moves = Pits;
    type Undo = Self;

    #[inline]
    fn to_move(&self) -> Player {
        self.to_move
    }

    #[inline]
    fn moves(&self) -> Pits {
        Pits(self.own.filled())
    }

    #[inline]
    fn play(&mut self, pit: Pit) -> Self {
        std::mem::replace(self, self.after(pit))
    }

    #[inline]
    fn undo(&mut self, before: Self) {
        *self = before;
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.own.is_empty().then(|| Outcome::of_margin(self.lead()))
    }
}

impl Scored for Kalah {
    #[inline]
    fn margin(&self) -> i32 {
        self.lead()
    }
}

impl Keyed for Kalah {
    type Key = Self;

    #[inline]
    fn key(&self) -> Self {
        *self
    }
}
