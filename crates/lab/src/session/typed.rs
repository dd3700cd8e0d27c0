//! What a person types or pastes when asked for a move.

use super::Session;
use crate::LabError;

impl Session {
    /// Plays a move, also in the spelling of a list, such as `1. b2` or `[1, 2]`. Where no computer
    /// plays, it may be a whole list.
    #[doc(hidden)]
    pub fn play_typed(&mut self, text: &str) -> Result<(), LabError> {
        let Err(error) = self.play(text) else { return Ok(()) };
        let mut after = self.game.clone();
        if self.ending().is_some() || after.play_list(text).is_err() || !after.warnings().is_empty()
        {
            return Err(error);
        }
        let codes = &after.played()[self.game.played().len()..];
        // `1 4` is more likely a square that is off the board, and `44` a slip of the finger.
        let is_list = text.chars().filter(|c| c.is_alphanumeric()).count() > 2;
        let has_computer =
            self.agents[..self.game.info().players.len()].iter().any(Option::is_some);
        if codes.is_empty() || codes.len() > 1 && (has_computer || !is_list) {
            return Err(error);
        }
        codes.iter().try_for_each(|code| self.play_code(code))
    }
}
