//! A transcript, such as `f5d6c3`: a list of moves that may leave its passes out.

use plyworks_registry::{Error, Presentation, Start, play_list, split_squares};
use plyworks_search::{Game, MoveError, Notation, Outcome, Player};

use crate::notation::is_pass;
use crate::{Move, Othello};

/// Plays the list, and adds the code of each move to `played`, with every pass.
pub fn play(
    game: &mut Othello,
    list: &str,
    start: &Start,
    played: &mut Vec<String>,
) -> Result<(), Error> {
    let mut turns = Vec::new();
    let read = play_list(&Transcript, &mut Turns(*game), list, start, &mut turns);
    for code in turns.iter().flat_map(|turn| turn.split(' ')) {
        game.play(game.read_move(code).map_err(Error::bad_input)?);
        played.push(code.into());
    }
    read
}

/// The game as a transcript has it, where a move may stand for a pass and the move after it.
#[derive(Clone)]
struct Turns(Othello);

/// A move, and whether a pass that was not written comes before it.
type Turn = (bool, Move);

impl Game for Turns {
    type Move = Turn;
    type Moves = Vec<Turn>;
    type Undo = Othello;

    fn to_move(&self) -> Player {
        self.0.turn
    }

    fn moves(&self) -> Vec<Turn> {
        self.0.moves().map(|mv| (false, mv)).collect()
    }

    fn play(&mut self, (after_pass, mv): Turn) -> Othello {
        let before = self.0;
        if after_pass {
            self.0.play(Move::PASS);
        }
        self.0.play(mv);
        before
    }

    fn undo(&mut self, before: Othello) {
        self.0 = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}

impl Notation for Turns {
    fn move_name(&self, (after_pass, mv): Turn) -> String {
        if after_pass { format!("{} {mv}", Move::PASS) } else { mv.to_string() }
    }
}

struct Transcript;

impl Presentation<Turns> for Transcript {
    fn split_moves<'a>(&self, _: &Turns, list: &'a str) -> Vec<&'a str> {
        split_squares(list).into_iter().flat_map(split_passes).collect()
    }

    fn read_move(
        &self,
        &Turns(mut game): &Turns,
        text: &str,
        start: &Start,
    ) -> Result<Turn, MoveError> {
        let after_pass = game.position.moves == 0 && !is_pass(text);
        if after_pass {
            game.play(Move::PASS);
        }
        Ok((after_pass, game.read(text, start.origin)?))
    }
}

/// A pass that runs into the next move, as in `PAh8`.
fn split_passes(word: &str) -> Vec<&str> {
    match word.split_at_checked(word.len().saturating_sub(2)) {
        Some((pass, square)) if is_pass(pass) && !is_pass(word) => vec![pass, square],
        _ => vec![word],
    }
}
