//! Playing less well, in the ways that people do.
//!
//! A weak level never picks a move that it knows to be bad. It looks less far ahead, misjudges
//! positions, and overlooks replies, the more often the further off they are. Its mistakes depend
//! on the position and the seed alone, so a game can be repeated.

use std::fmt;

use super::MAX_ENGINE_DEPTH;
use crate::hash::scramble;

/// A strength from 1, which a beginner can beat, to 10, the full engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Level 10: no handicap, and no limit of its own.
    pub const FULL: Self = Self(10);

    /// The level with this number, if it is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::FULL.0).contains(&number).then_some(Self(number))
    }

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The most nodes that it spends on a move. The highest level has no such limit.
    pub fn nodes(self) -> Option<u64> {
        (self != Self::FULL).then(|| self.handicap(0).nodes)
    }

    pub(super) fn handicap(self, seed: u64) -> Handicap {
        let (depth, nodes, blur, oversight) = match self.0 {
            1 => (1, 1_000, 250, 55),
            2 => (2, 1_000, 180, 30),
            3 => (2, 2_000, 130, 14),
            4 => (3, 3_000, 100, 7),
            5 => (4, 4_000, 75, 3),
            6 => (5, 6_000, 55, 1),
            7 => (6, 10_000, 35, 0),
            8 => (9, 25_000, 15, 0),
            9 => (14, 80_000, 5, 0),
            _ => (MAX_ENGINE_DEPTH, u64::MAX, 0, 0),
        };
        Handicap { depth, nodes, blur, oversight, seed: scramble(seed) }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a level may spend, and how it errs.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    pub depth: u32,
    pub nodes: u64,
    /// The most by which an estimate is off.
    blur: u64,
    /// The chance in 100 of missing a direct reply.
    oversight: u64,
    seed: u64,
}

/// However far off a move is, it is missed no more than this many times in 100.
const MOST_OVERSIGHT: u64 = 70;

impl Handicap {
    /// The error in judging the position with this hash.
    #[inline]
    pub fn misjudgement(&self, hash: u64) -> i32 {
        if self.blur == 0 {
            return 0;
        }
        (scramble(hash ^ self.seed) % (2 * self.blur + 1)) as i32 - self.blur as i32
    }

    /// Whether any move goes unseen.
    #[inline]
    pub fn is_careless(&self) -> bool {
        self.oversight > 0
    }

    /// Whether a move goes unseen, `ply` moves from now. The same move is missed in every line.
    #[inline]
    pub fn overlooks(&self, packed_move: u16, ply: usize) -> bool {
        let chance = || (self.oversight * ply as u64).min(MOST_OVERSIGHT);
        self.is_careless() && scramble(self.seed ^ u64::from(packed_move)) % 100 < chance()
    }
}
