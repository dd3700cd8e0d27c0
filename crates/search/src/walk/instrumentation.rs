//! Each search is compiled twice: plain, for speed, and with an observer and conventions, for traces.

use std::vec;

use super::{Depth, Reason};
use crate::budget::Budget;
use crate::{Conventions, DeadEnd, Direction, Event, Game, Observer, Report};

pub trait Instrumentation<G: Game, E> {
    type Moves: Iterator<Item = G::Move>;

    fn moves(&mut self, place: Place<'_, G, E>) -> Result<Self::Moves, Reason>;

    fn conventions(&self) -> Conventions;

    fn observer(&mut self) -> Option<&mut dyn Observer<G::Move>>;

    fn note_depth(&mut self, report: &Report<G::Move>);
}

/// Where a walk stands: all that a second search needs in order to start from there.
pub struct Place<'a, G, E> {
    pub game: &'a G,
    pub evaluation: &'a E,
    pub budget: &'a Budget,
    pub depth: Depth,
}

/// The game's own order, the usual conventions and no observer: it all compiles to nothing.
pub struct Plain<'a, M> {
    pub on_depth: &'a mut dyn FnMut(&Report<M>),
}

impl<G: Game, E> Instrumentation<G, E> for Plain<'_, G::Move> {
    type Moves = <G::Moves as IntoIterator>::IntoIter;

    #[inline]
    fn moves(&mut self, place: Place<'_, G, E>) -> Result<Self::Moves, Reason> {
        let moves = place.game.moves().into_iter();
        // Most lists know that they are not empty.
        if moves.size_hint().0 == 0 && place.game.moves().into_iter().next().is_none() {
            return Err(Reason::NoMoves(DeadEnd::default()));
        }
        Ok(moves)
    }

    #[inline]
    fn conventions(&self) -> Conventions {
        Conventions::default()
    }

    #[inline]
    fn observer(&mut self) -> Option<&mut dyn Observer<G::Move>> {
        None
    }

    fn note_depth(&mut self, report: &Report<G::Move>) {
        (self.on_depth)(report);
    }
}

/// Drops and reorders the moves of a place.
pub trait Arrange<G: Game, E> {
    fn arrange(&self, place: Place<'_, G, E>, moves: &mut Vec<G::Move>) -> Result<(), Reason>;
}

/// Whatever was asked for, decided at run time.
pub struct Observed<'a, G: Game, E> {
    pub conventions: Conventions,
    pub arrange: &'a dyn Arrange<G, E>,
    pub observer: &'a mut dyn Observer<G::Move>,
}

impl<G: Game, E> Instrumentation<G, E> for Observed<'_, G, E> {
    type Moves = vec::IntoIter<G::Move>;

    fn moves(&mut self, place: Place<'_, G, E>) -> Result<Self::Moves, Reason> {
        let turn_around = |moves: &mut [G::Move]| {
            if self.conventions.direction == Direction::Right {
                moves.reverse();
            }
        };
        let mut moves: Vec<_> = place.game.moves().into_iter().collect();
        if moves.is_empty() {
            return Err(Reason::NoMoves(DeadEnd::default()));
        }
        turn_around(&mut moves);
        self.arrange.arrange(place, &mut moves)?;

        let mut as_drawn = moves.clone();
        turn_around(&mut as_drawn);
        self.observer.observe(Event::Expand(&as_drawn));
        Ok(moves.into_iter())
    }

    fn conventions(&self) -> Conventions {
        self.conventions
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<G::Move>> {
        Some(self.observer)
    }

    fn note_depth(&mut self, report: &Report<G::Move>) {
        self.observer.observe(Event::Deepened(report));
    }
}
