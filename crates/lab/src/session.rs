//! A game in progress, between people, computers or one of each.

use plyworks_search::{Outcome, Player, Watch};

use crate::computer::{Computer, Terms};
use crate::{AnyGame, LabError, NamedMove, PlayerSpec};

/// A game being played, with its history.
pub struct Session {
    game: AnyGame,
    /// Each earlier position, with the move that was played from it.
    history: Vec<(AnyGame, NamedMove)>,
    /// `None` where a person plays.
    computers: [Option<Computer>; 2],
    resigned: Option<Player>,
}

/// How a game has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The result for the first player, or for the one player of a puzzle.
    pub outcome: Outcome,
    /// The rule that ended it, where the game has several.
    pub rule: Option<String>,
}

impl Session {
    /// Starts from `game`, with the players of the first and the second side.
    pub fn new(game: AnyGame, players: [&PlayerSpec; 2], seed: u64) -> Result<Self, LabError> {
        game.position().check_no_chance()?;
        let seat = |player, seed| Computer::sit_down(player, &game, &Terms::casual(), seed);
        let computers = [seat(players[0], seed)?, seat(players[1], !seed)?];
        Ok(Self { game, history: Vec::new(), computers, resigned: None })
    }

    /// The position now.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The moves so far, each with who made it.
    pub fn history(&self) -> impl Iterator<Item = (Player, &NamedMove)> {
        self.history.iter().map(|(before, mv)| (before.to_move(), mv))
    }

    /// Whether a person plays either side.
    pub fn has_human(&self) -> bool {
        self.computers[..self.game.info().players.len()].iter().any(Option::is_none)
    }

    /// How the game has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let for_first =
            |player, outcome: Outcome| if player == Player::First { outcome } else { -outcome };
        if let Some(player) = self.resigned {
            return Some(Ending {
                outcome: for_first(player, Outcome::Loss),
                rule: Some("resignation".into()),
            });
        }
        let outcome = for_first(self.game.to_move(), self.game.outcome()?);
        Some(Ending { outcome, rule: self.game.position().ending() })
    }

    /// Plays the move that `text` names, for the side to move.
    pub fn play(&mut self, text: &str) -> Result<NamedMove, LabError> {
        self.check_not_over()?;
        let before = self.game.clone();
        let mv = self.game.play(text)?;
        self.history.push((before, mv.clone()));
        Ok(mv)
    }

    /// Whether the game goes on, and a computer is to move.
    pub fn is_computers_turn(&self) -> bool {
        self.ending().is_none() && self.computers[self.game.to_move().index()].is_some()
    }

    /// Lets the computer move, if it is one's turn.
    pub fn let_computer_move(&mut self, watch: &Watch) -> Result<Option<NamedMove>, LabError> {
        let Some(computer) = &mut self.computers[self.game.to_move().index()] else {
            return Ok(None);
        };
        computer.choose(&self.game, None, watch)?.map(|mv| self.play(&mv.code)).transpose()
    }

    /// The side to move gives up.
    pub fn resign(&mut self) -> Result<(), LabError> {
        self.check_not_over()?;
        self.resigned = Some(self.game.to_move());
        Ok(())
    }

    /// Takes back a resignation, or else a person's last move and any replies to it. Returns
    /// whether there was anything to take back.
    pub fn undo(&mut self) -> bool {
        if self.resigned.take().is_some() {
            return true;
        }
        let by_a_person =
            |(before, _): &(AnyGame, _)| self.computers[before.to_move().index()].is_none();
        let Some(last) = self.history.iter().rposition(by_a_person) else { return false };
        self.history.truncate(last + 1);
        (self.game, _) = self.history.remove(last);
        true
    }

    fn check_not_over(&self) -> Result<(), LabError> {
        self.ending().map_or(Ok(()), |_| Err(LabError::bad_input("the game is over")))
    }
}
