//! The few verbs in which the textbook algorithms are written.
//!
//! An algorithm sees a [`Walk`]: a place in the game tree, from which it can value a leaf, list the
//! moves and visit a child. Counting, limits, signs and the observer all happen behind those verbs,
//! which is what lets each algorithm fit on a slide.

mod instrumentation;
mod walker;

use std::fmt::Debug;
use std::hash::Hash;

pub use instrumentation::{Arrange, Instrumentation, Observed, Place, Plain};
pub use walker::{Reason, Setup, Walker};

use crate::budget::Budget;
use crate::textbook::Answer;
use crate::{Conventions, Event, Game, Hints, MAX_DEPTH, Report, Score, Stop, Window};

/// The search has to end; the walk knows why. `?` carries it to the root, undoing moves on the way.
#[derive(Clone, Copy, Debug)]
pub struct Halted;

/// The value of a node. It comes without the move so that it fits in registers; see [`Walk::best`].
pub type Searched<W> = Result<<W as Walk>::Score, Halted>;

/// The value of a node, with the move that gives it.
pub type Decided<W> = Result<Best<<W as Walk>::Move, <W as Walk>::Score>, Halted>;

/// A place in a game tree. All scores and windows are those of the player to move there.
pub trait Walk: Sized {
    type Game: Game<Move = Self::Move>;
    type Move: Copy + Eq + Hash + Debug;
    type Moves: Iterator<Item = Self::Move>;
    type Score: Score;

    fn game(&self) -> &Self::Game;

    fn hints(&self) -> &impl Hints<Self::Game>;

    fn budget(&mut self) -> &mut Budget;

    /// The least and the most that the player to move can score.
    fn bounds(&self) -> Window<Self::Score>;

    /// Whether the player to move is the one who moves at the root.
    fn is_roots_turn(&self) -> bool;

    /// Counts the node as visited. If it is a leaf, because the game is over or the depth is used
    /// up, returns its value.
    fn enter(
        &mut self,
        depth: Depth,
        window: Window<Self::Score>,
    ) -> Result<Option<Self::Score>, Halted>;

    /// The moves, in the order of the search's conventions.
    fn moves(&mut self, depth: Depth) -> Result<Self::Moves, Halted>;

    /// Plays the move, calls `visit`, and takes the move back.
    fn after<T>(&mut self, mv: Self::Move, visit: impl FnOnce(&mut Self) -> T) -> T;

    fn conventions(&self) -> Conventions;

    /// `value >= beta`; or `value > beta`, where the conventions say so.
    fn reaches(&self, value: Self::Score, beta: Self::Score) -> bool;

    /// Whether no deeper search could change the value that a search to `depth` has just found.
    fn is_settled(&self, value: Self::Score, depth: u32) -> bool;

    /// Forgets that earlier searches relied on estimates, before a deeper one that may not.
    fn forget_horizon(&mut self);

    /// An answer for the root, with what it proves and what it has cost so far.
    fn report(&self, answer: Option<Answer<Self::Move>>) -> Report<Self::Move>;

    /// Ends the search.
    fn halt(&mut self, stop: Stop) -> Halted;

    /// Tells the observer. Without one, `event` is never called.
    fn note<'a>(&mut self, event: impl FnOnce() -> Event<'a, Self::Move>)
    where
        Self::Move: 'a;

    /// Reports a depth that iterative deepening has finished.
    fn note_depth(&mut self, report: &Report<Self::Move>);

    /// Counts a cutoff that came after `tried` other moves.
    fn note_cutoff(
        &mut self,
        best: Best<Self::Move, Self::Score>,
        window: Window<Self::Score>,
        tried: usize,
    );

    fn note_table_hit(&mut self, best: Best<Self::Move, Self::Score>);

    fn note_update(&mut self, best: Best<Self::Move, Self::Score>, window: Window<Self::Score>);

    /// The root's value with its best move. That is the move noted last, since the root is the last
    /// node to finish.
    fn best(&self, value: Self::Score) -> Best<Self::Move, Self::Score>;

    /// The value of a move, found by calling `search` on the position after it.
    ///
    /// This is the negamax step: where the turn passes, the window is negated on the way down and
    /// the value on the way up. Where the same player moves again, neither is.
    #[inline]
    fn child(
        &mut self,
        mv: Self::Move,
        window: Window<Self::Score>,
        search: impl FnOnce(&mut Self, Window<Self::Score>) -> Searched<Self>,
    ) -> Result<Self::Score, Halted> {
        let mover = self.game().to_move();
        self.after(mv, |walk| {
            let turn_passes = walk.game().to_move() != mover;
            let value = search(walk, if turn_passes { -window } else { window })?;
            Ok(if turn_passes { -value } else { value })
        })
    }

    /// Turns the mover's value into that of the root's player, or back.
    #[inline]
    fn for_root<T: std::ops::Neg<Output = T>>(&self, value: T) -> T {
        if self.is_roots_turn() { value } else { -value }
    }

    /// Sets memory aside, or ends the search if too little is left.
    fn claim(&mut self, bytes: usize) -> Result<(), Halted> {
        self.budget().claim(bytes).map_err(|stop| self.halt(stop))
    }
}

/// How far a node lies from the root, and from the horizon where the search stops looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth {
    pub ply: u32,
    pub horizon: u32,
}

impl Depth {
    /// The root of a search that looks `plies` ahead.
    pub fn root(plies: u32) -> Self {
        Self { ply: 0, horizon: plies.min(MAX_DEPTH) }
    }

    /// The depth of a child.
    #[inline]
    pub fn next(self) -> Self {
        Self { ply: self.ply + 1, ..self }
    }

    #[inline]
    pub fn is_used_up(self) -> bool {
        self.ply >= self.horizon
    }
}

/// The best value found at a node, and the move that gave it.
#[derive(Clone, Copy, Debug)]
pub struct Best<M, S> {
    pub value: S,
    pub mv: Option<M>,
}

impl<M, S: Score> Best<M, S> {
    /// Worse than any move.
    #[inline]
    pub fn none() -> Self {
        Self::without_move(-S::INFINITY)
    }

    #[inline]
    pub fn without_move(value: S) -> Self {
        Self { value, mv: None }
    }

    #[inline]
    pub fn of(mv: M, value: S) -> Self {
        Self { value, mv: Some(mv) }
    }

    /// Keeps the move if it is better. Among equals the first stays.
    #[inline]
    pub fn consider(&mut self, mv: M, value: S) {
        if value > self.value {
            *self = Self::of(mv, value);
        }
    }
}
