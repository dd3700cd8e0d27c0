//! The evaluation that the engine plays with: a network that has learned from its own games.

use plyworks_chess::{Chess, Color, Move, Position, Role, Setup, Square};
use plyworks_chess_nnue::Nnue;
use plyworks_search::Evaluation;

use crate::Handcrafted;

/// The engine's neural evaluation, in centipawns.
///
/// A network learns who will win, and against a bare king every position wins alike. Mating it
/// takes a plan, so [`Handcrafted`] scores those positions.
#[derive(Clone, Default)]
pub struct Neural {
    nnue: Nnue,
    bare_king: Handcrafted,
}

impl Neural {
    /// With another network than the built-in one.
    #[doc(hidden)]
    pub fn with(nnue: Nnue) -> Self {
        Self { nnue, bare_king: Handcrafted::default() }
    }

    /// The score for the side to move. It looks at no move, so it is blind to tactics.
    pub fn score(&self, position: &Position) -> i32 {
        match has_bare_king(position) {
            true => self.bare_king.score(position),
            false => self.nnue.network().score(position),
        }
    }

    /// What the piece on `square` is worth to its owner: how far the network's score falls without
    /// it. There is none for a king or an empty square, or if its going would expose a king.
    #[doc(hidden)]
    pub fn worth(&self, position: &Position, square: Square) -> Option<i32> {
        let piece = position.piece_on(square).filter(|piece| piece.role != Role::King)?;
        let mut setup = Setup::default();
        setup.turn = position.turn();
        for kept in position.occupied() ^ square {
            setup.board[kept.index()] = position.piece_on(kept);
        }
        let network = self.nnue.network();
        let loss = network.score(position) - network.score(&setup.build().ok()?);
        Some(if piece.color == position.turn() { loss } else { -loss })
    }
}

#[inline]
fn has_bare_king(position: &Position) -> bool {
    !position.by_color(Color::White).several() || !position.by_color(Color::Black).several()
}

impl Evaluation<Chess> for Neural {
    type Score = i32;

    #[inline]
    fn estimate(&mut self, game: &Chess) -> i32 {
        match has_bare_king(game.position()) {
            true => self.bare_king.estimate(game),
            false => self.nnue.estimate(game),
        }
    }

    #[inline]
    fn play(&mut self, game: &Chess, mv: Move) {
        self.nnue.play(game, mv);
    }

    #[inline]
    fn pass(&mut self, game: &Chess) {
        self.nnue.pass(game);
    }

    #[inline]
    fn undo(&mut self) {
        self.nnue.undo();
    }
}
