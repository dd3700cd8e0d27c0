//! Hints in steps: the lesson's own words, then the piece to move, and at last the move.

use plyworks_chess::notation::uci;
use plyworks_chess::{Move, Square};

use crate::goal::Opponent;
use crate::judge::{self, Challenge};
use crate::lesson::{Exercise, Task};
use crate::words::{Narrator, prose};

pub(super) struct Hint {
    pub text: String,
    /// A piece to light up.
    pub piece: Option<Square>,
}

/// How much has been given away.
#[derive(Default)]
pub(super) struct Hints {
    pub written_given: usize,
    /// Whether the step before the answer has been given, for the position on the board.
    pub is_nudged: bool,
}

impl Hints {
    /// The board has changed, so the next move is a secret again.
    pub fn forget_move(&mut self) {
        self.is_nudged = false;
    }

    /// The next step. The last one repeats.
    pub fn next(
        &mut self,
        exercise: &Exercise,
        now: Option<&Challenge>,
        narrator: Narrator,
    ) -> Hint {
        // Written hints are about the first move, except that a long mate has one method throughout.
        let still_apply = now.is_none_or(|now| {
            now.moves_left() == now.terms().moves || now.terms().opponent == Opponent::Engine
        });
        if let Some(text) = exercise.hints.get(self.written_given).filter(|_| still_apply) {
            self.written_given += 1;
            return Hint::words(&prose(text, narrator.letters));
        }
        let is_nudged = std::mem::replace(&mut self.is_nudged, true);
        if let Task::Answer(question) = exercise.task {
            return Hint::words(&question.hints(exercise.start.position())[usize::from(is_nudged)]);
        }
        match now.and_then(|now| Some((now, judge::best_move(now)?))) {
            Some((now, mv)) if is_nudged => Hint::whole_move(now, mv, narrator),
            Some((now, mv)) => Hint::piece(now, mv.from()),
            None => Hint::words("There is no move left here. You can `undo` or `restart`."),
        }
    }
}

impl Hint {
    fn words(text: &str) -> Self {
        Self { text: format!("Hint: {text}"), piece: None }
    }

    fn piece(now: &Challenge, square: Square) -> Self {
        let role = now.game().position().role_on(square).expect("a move starts from a piece");
        let text = format!("Move the {role} on {square}. The board shows where it may go.");
        Self { piece: Some(square), ..Self::words(&text) }
    }

    fn whole_move(now: &Challenge, mv: Move, narrator: Narrator) -> Self {
        let position = now.game().position();
        Self::words(&format!(
            "Play `{}`, and this happens: {}",
            uci(position, mv),
            narrator.tell(position, mv)
        ))
    }
}
