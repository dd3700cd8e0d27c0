//! The numbers that searches compare, and the window of those that still matter.

use std::cmp::Ordering;
use std::fmt::Debug;
use std::ops::{Add, Neg};

/// The score of a won game where positions are also estimated. A win that takes `n` plies may be
/// scored `WIN - n`, so estimates must stay below `WIN - MAX_DEPTH`.
pub const WIN: i32 = 30_000;

/// What a position is worth to one player; negated, what it is worth to the other.
pub trait Score: Copy + Ord + Debug + Neg<Output = Self> + From<i32> {
    /// Greater than the score of any position.
    const INFINITY: Self;

    /// The next score up. Nothing lies between the two, which is what a null window needs.
    fn successor(self) -> Self;

    /// The sum, or an infinity where that is too large.
    fn plus(self, amount: i32) -> Self;

    /// The score as a plain number, with the infinities as those of `f64`.
    fn to_f64(self) -> f64;

    /// The nearest score to a number; 0 for NaN.
    fn from_f64(number: f64) -> Self;
}

impl Score for i32 {
    const INFINITY: Self = i32::MAX;

    #[inline]
    fn successor(self) -> Self {
        self.saturating_add(1)
    }

    #[inline]
    fn plus(self, amount: i32) -> Self {
        self.saturating_add(amount).max(-Self::INFINITY)
    }

    #[inline]
    fn to_f64(self) -> f64 {
        match self.abs() {
            Self::INFINITY => f64::INFINITY.copysign(self.into()),
            _ => self.into(),
        }
    }

    fn from_f64(number: f64) -> Self {
        (number.round() as i32).max(-Self::INFINITY)
    }
}

/// A floating-point score. It is never NaN, so unlike `f64` it is ordered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Real(f64);

impl Real {
    /// The number as a score, unless it is NaN.
    pub fn new(number: f64) -> Option<Self> {
        (!number.is_nan()).then_some(Self::of(number))
    }

    /// Adding zero turns −0 into 0, which `total_cmp` would tell apart.
    pub(crate) const fn of(number: f64) -> Self {
        Self(number + 0.0)
    }
}

impl Eq for Real {}

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Real {
    type Output = Self;

    fn neg(self) -> Self {
        Self::of(-self.0)
    }
}

impl Add for Real {
    type Output = Self;

    /// Opposite infinities make 0.
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_f64(self.0 + other.0)
    }
}

impl From<i32> for Real {
    fn from(number: i32) -> Self {
        Self(number.into())
    }
}

impl Score for Real {
    const INFINITY: Self = Self(f64::INFINITY);

    fn successor(self) -> Self {
        Self::of(self.0.next_up())
    }

    fn plus(self, amount: i32) -> Self {
        Self::of(self.0 + f64::from(amount))
    }

    fn to_f64(self) -> f64 {
        self.0
    }

    fn from_f64(number: f64) -> Self {
        Self::new(number).unwrap_or(Self(0.0))
    }
}

/// The scores that can still change the decision at the root, as the player to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window<S> {
    /// The player to move can get this much elsewhere.
    pub alpha: S,
    /// The opponent can hold the player to this much elsewhere.
    pub beta: S,
}

impl<S: Score> Window<S> {
    /// The window that rules nothing out.
    pub fn infinite() -> Self {
        Self { alpha: -S::INFINITY, beta: S::INFINITY }
    }

    /// The null window that asks only: is the value greater than `score`?
    #[doc(hidden)]
    pub fn just_above(score: S) -> Self {
        Self { alpha: score, beta: score.successor() }
    }

    /// The null window that asks only: is the value at least `score`?
    #[doc(hidden)]
    pub fn just_below(score: S) -> Self {
        -Self::just_above(-score)
    }

    pub(crate) fn from_f64(window: Window<f64>) -> Self {
        Self { alpha: S::from_f64(window.alpha), beta: S::from_f64(window.beta) }
    }

    pub(crate) fn to_f64(self) -> Window<f64> {
        Window { alpha: self.alpha.to_f64(), beta: self.beta.to_f64() }
    }
}

impl<S: Neg<Output = S>> Neg for Window<S> {
    type Output = Self;

    /// The same window, as the opponent sees it.
    #[inline]
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
