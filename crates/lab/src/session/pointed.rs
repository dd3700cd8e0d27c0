//! What a person points at on a board.

use plyworks_grid::Square;
use plyworks_registry::Gesture;

use super::Session;
use crate::LabError;

impl Session {
    /// Plays the move with this code, which no language changes.
    #[doc(hidden)]
    pub fn play_code(&mut self, code: &str) -> Result<(), LabError> {
        self.check_not_over()?;
        let mover = self.game.to_move();
        let played = self.game.play_code(code)?;
        self.end_turn(mover, played);
        Ok(())
    }

    /// Plays the move that these squares spell, or tells why they make none.
    #[doc(hidden)]
    pub fn play_pointed(&mut self, squares: &[Square]) -> Result<(), LabError> {
        self.check_not_over()?;
        let view = self.game.view();
        let is_on_board = |&at: &Square| view.board().is_some_and(|it| it.size().contains(at));
        let no_move = || LabError::bad_input("no move is made there");
        if !squares.iter().all(is_on_board) {
            return Err(no_move());
        }
        let takes_more = |mv| matches!(view.gesture(mv), Gesture::Squares(all) if all.len() > 1);
        // Where pieces travel, one square is a piece. Spelled, it could pass for a whole move.
        if let [from] = squares
            && self.game.moves().iter().any(takes_more)
        {
            let name = view.board().and_then(|board| board.name_of(*from)).ok_or_else(no_move)?;
            return Err(LabError::BadInput(self.moves_from(&name)?.words));
        }
        self.play(&view.spell(squares).ok_or_else(no_move)?)
    }
}
