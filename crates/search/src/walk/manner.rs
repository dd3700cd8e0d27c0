//! The two ways in which a search is compiled: bare for speed, or with conventions and an observer.

use std::vec;

use super::{Depth, Reason};
use crate::budget::Budget;
use crate::{Cut, Direction, Event, Game, Observer};

pub trait Manner<G: Game, E> {
    type Moves: Iterator<Item = G::Move>;

    fn moves(&mut self, place: Place<'_, G, E>) -> Result<Self::Moves, Reason>;

    fn cut(&self) -> Cut;

    fn observer(&mut self) -> Option<&mut dyn Observer<G::Move>>;
}

/// Where a walk stands: all that a second search needs in order to start from there.
pub struct Place<'a, G, E> {
    pub game: &'a G,
    pub evaluation: &'a E,
    pub budget: &'a Budget,
    pub depth: Depth,
}

/// The game's own order, the usual conventions and no observer: it all compiles to nothing.
pub struct Plain;

impl<G: Game, E> Manner<G, E> for Plain {
    type Moves = <G::Moves as IntoIterator>::IntoIter;

    #[inline]
    fn moves(&mut self, place: Place<'_, G, E>) -> Result<Self::Moves, Reason> {
        Ok(place.game.moves().into_iter())
    }

    #[inline]
    fn cut(&self) -> Cut {
        Cut::AtLeast
    }

    #[inline]
    fn observer(&mut self) -> Option<&mut dyn Observer<G::Move>> {
        None
    }
}

/// Drops and reorders the moves of a place.
pub trait Arrange<G: Game, E> {
    fn arrange(&self, place: Place<'_, G, E>, moves: &mut Vec<G::Move>) -> Result<(), Reason>;
}

/// Whatever was asked for, decided at run time.
pub struct Custom<'a, G: Game, E> {
    pub direction: Direction,
    pub cut: Cut,
    pub arrange: &'a dyn Arrange<G, E>,
    pub observer: &'a mut dyn Observer<G::Move>,
}

impl<G: Game, E> Manner<G, E> for Custom<'_, G, E> {
    type Moves = vec::IntoIter<G::Move>;

    fn moves(&mut self, place: Place<'_, G, E>) -> Result<Self::Moves, Reason> {
        let turn_around = |moves: &mut [G::Move]| {
            if self.direction == Direction::Right {
                moves.reverse();
            }
        };
        let mut moves: Vec<_> = place.game.moves().into_iter().collect();
        turn_around(&mut moves);
        self.arrange.arrange(place, &mut moves)?;

        let mut as_drawn = moves.clone();
        turn_around(&mut as_drawn);
        self.observer.observe(Event::Expand(&as_drawn));
        Ok(moves.into_iter())
    }

    fn cut(&self) -> Cut {
        self.cut
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<G::Move>> {
        Some(self.observer)
    }
}
