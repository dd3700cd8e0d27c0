//! A game with all that a PGN file says about it.

use std::borrow::Cow;

use plyworks_chess::{Chess, Color, Move, Position};
use plyworks_search::{Game as _, Outcome};

use crate::{GameResult, header};

/// Tags, moves, comments, marks and variations. It is shown as standard PGN, ending in a blank line.
///
/// [`main_line`](Self::main_line) gives the comments and variations as a tree, to read or to change.
///
/// ```
/// use plyworks_chess::{Chess, notation::Letters};
/// use plyworks_chess_pgn::{Game, play_moves};
///
/// let mut chess = Chess::default();
/// play_moves(&mut chess, "1.f3 e5 2.g4 Qh4", Letters::English)?;
/// let mut game = Game::from(&chess);
/// game.set_tag("White", "Fool");
/// assert!(game.to_string().ends_with("\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"));
/// # Ok::<(), plyworks_chess_pgn::Note>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub(crate) tags: Vec<(Cow<'static, str>, String)>,
    pub(crate) start: Position,
    /// In the order written, so that neither reading nor writing has to recurse.
    pub(crate) steps: Vec<Step>,
    pub(crate) comments: Vec<String>,
    pub(crate) result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// `None` is a null move.
    Move(Option<Move>),
    Mark(u8),
    /// The next of the game's comments.
    Comment,
    Open,
    Close,
}

impl Game {
    /// Each tag's name and value, in the order written. The usual names have their usual case.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_ref(), value.as_str()))
    }

    /// The value of a tag, by its name in any case. Of several, the last counts.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().rfind(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// Adds a tag or replaces its value. What a tag's name cannot hold becomes `_`.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        let name = header::standard_name(&name.replace(|c: char| !c.is_alphanumeric(), "_"));
        let value = value.into();
        if name == "Result" {
            self.result = GameResult::read(&value).unwrap_or_default();
        }
        match self.tags.iter_mut().rfind(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name, value)),
        }
    }

    /// The result after the moves, or else that of the `Result` tag.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Sets the result, and its tag.
    pub fn set_result(&mut self, result: GameResult) {
        self.set_tag("Result", result.as_str());
    }

    /// Adds a comment after the last move.
    pub fn comment(&mut self, text: &str) {
        self.steps.push(Step::Comment);
        self.comments.push(text.trim().into());
    }

    /// Adds comments to a game that has only its moves. Each comes with the plies before its move, and
    /// in that order.
    #[doc(hidden)]
    pub fn comment_on_moves(&mut self, comments: &[(usize, String)]) {
        let mut comments = comments.iter().peekable();
        for (ply, step) in std::mem::take(&mut self.steps).into_iter().enumerate() {
            self.steps.push(step);
            comments
                .next_if(|comment| comment.0 == ply)
                .inspect(|comment| self.comment(&comment.1));
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves of the main line. `None` is a null move. [`main_line`](Self::main_line) has their
    /// comments and variations too.
    pub fn moves(&self) -> impl Iterator<Item = Option<Move>> {
        let mut depth = 0;
        self.steps.iter().filter_map(move |&step| {
            depth += i32::from(step == Step::Open) - i32::from(step == Step::Close);
            if let (Step::Move(mv), 0) = (step, depth) { Some(mv) } else { None }
        })
    }

    /// Plays the main line on `chess`, which stands at the start.
    pub(crate) fn play_on(&self, chess: &mut Chess) {
        for mv in self.moves() {
            match mv {
                Some(mv) => chess.play(mv),
                None => _ = chess.pass(),
            }
        }
    }
}

impl From<&Chess> for Game {
    /// The moves played so far, with the result if the rules have ended the game.
    fn from(chess: &Chess) -> Self {
        let result = match (chess.outcome(), chess.position().turn()) {
            (None, _) => GameResult::Unknown,
            (Some(Outcome::Draw), _) => GameResult::Draw,
            (Some(_), Color::White) => GameResult::BlackWins,
            (Some(_), Color::Black) => GameResult::WhiteWins,
        };
        Self {
            start: chess.history().first().map_or(*chess.position(), |&(start, _)| start),
            steps: chess.history().iter().map(|&(_, mv)| Step::Move(mv)).collect(),
            result,
            ..Self::default()
        }
    }
}

impl From<&Game> for Chess {
    /// The game at the end of its main line.
    fn from(game: &Game) -> Self {
        let mut chess = Self::new(game.start);
        game.play_on(&mut chess);
        chess
    }
}
