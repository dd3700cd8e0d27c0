//! Reads what an exercise asks for: its `goal`, and the keys that go with that goal.

use std::fmt::Display;

use plyworks_chess::{Bitboard, Chess, Color, Piece, Role};
use plyworks_text::excerpt;
use serde::Deserialize;
use toml::Spanned;

use super::Task;
use super::file::{ExerciseKeys, Key};
use crate::document::{Document, FileError};
use crate::goal::{Goal, Opponent, Terms};
use crate::question::Question;
use crate::words::read_square;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum GoalName {
    NameSquare,
    FindPiece,
    NameStatus,
    Reach,
    CaptureAll,
    Win,
    Defend,
    Check,
    Escape,
    Mate,
    Draw,
    Castle,
    EnPassant,
    Promote,
    Develop,
}

/// Takes each key as it is used, so that whatever is left over does not belong to the goal.
struct Reader<'a> {
    file: Document<'a>,
    keys: &'a mut ExerciseKeys,
    start: &'a Chess,
}

pub(super) fn read(
    file: Document,
    keys: &mut ExerciseKeys,
    start: &Chess,
) -> Result<Task, FileError> {
    let mut reader = Reader { file, keys, start };
    let task = reader.task()?;
    reader.refuse_leftovers()?;
    Ok(task)
}

impl Reader<'_> {
    fn task(&mut self) -> Result<Task, FileError> {
        let goal = match *self.keys.goal.get_ref() {
            GoalName::NameSquare => return self.name_square().map(Task::Answer),
            GoalName::FindPiece => return self.find_piece().map(Task::Answer),
            GoalName::NameStatus => return Ok(Task::Answer(Question::Status)),
            GoalName::Reach => Goal::Reach(self.own_piece()?, self.squares()?),
            GoalName::CaptureAll => Goal::CaptureAll,
            GoalName::Win => Goal::Win(self.points()?),
            GoalName::Defend => Goal::Defend,
            GoalName::Check => Goal::Check,
            GoalName::Escape => Goal::Escape(self.keys.by.take().map(Spanned::into_inner)),
            GoalName::Mate => Goal::Mate,
            GoalName::Draw => Goal::Draw,
            GoalName::Castle => Goal::Castle,
            GoalName::EnPassant => Goal::EnPassant,
            GoalName::Promote => Goal::Promote,
            GoalName::Develop => Goal::Develop,
        };
        if let Some(cause) = goal.pointless_in(self.start.position()) {
            return Err(self.error_at_goal(cause));
        }
        let opponent = self.opponent(goal)?;
        let is_safe = goal.may_be_safe() && self.keys.safe.take().is_some_and(Spanned::into_inner);
        Ok(Task::Play(Terms { goal, moves: self.moves(goal, opponent)?, opponent, is_safe }))
    }

    fn name_square(&mut self) -> Result<Question, FileError> {
        let squares = self.squares()?;
        let only = squares.first().filter(|_| !squares.several());
        only.map(Question::Square).ok_or_else(|| self.error_at_goal("this goal takes one `square`"))
    }

    fn find_piece(&mut self) -> Result<Question, FileError> {
        Ok(Question::Piece(self.piece()?.into_inner()))
    }

    fn own_piece(&mut self) -> Result<Role, FileError> {
        let (piece, side) = (self.piece()?, self.start.position().turn());
        if piece.get_ref().color != side {
            return Err(self.file.error(piece.span(), format!("it is {side} who moves here")));
        }
        Ok(piece.get_ref().role)
    }

    /// `rook`, which is the learner's, or `black rook`.
    fn piece(&mut self) -> Result<Spanned<Piece>, FileError> {
        let key = self.keys.piece.take().ok_or_else(|| self.missing("piece"))?;
        let (position, text) = (self.start.position(), key.get_ref().trim().to_lowercase());
        let (color, name) = match text.split_once(' ') {
            Some(("white", name)) => (Color::White, name),
            Some(("black", name)) => (Color::Black, name),
            _ => (position.turn(), text.as_str()),
        };
        let cause = match Role::ALL.into_iter().find(|role| role.to_string() == name.trim()) {
            Some(role) if position.pieces(color, role).any() => {
                return Ok(Spanned::new(key.span(), Piece::new(color, role)));
            }
            Some(role) => format!("{color} has no {role} in this position"),
            None => format!("`{}` is not a piece, such as `rook` or `black king`", excerpt(&text)),
        };
        Err(self.file.error(key.span(), cause))
    }

    fn squares(&mut self) -> Result<Bitboard, FileError> {
        let key = self.keys.square.take().ok_or_else(|| self.missing("square"))?;
        let names = key.get_ref().split([' ', ',']).filter(|name| !name.is_empty());
        let squares: Option<Bitboard> = names.map(read_square).collect();
        squares.filter(|squares| squares.any()).ok_or_else(|| {
            let text = excerpt(key.get_ref());
            self.file.error(key.span(), format!("`{text}` is not a square from a1 to h8"))
        })
    }

    fn points(&mut self) -> Result<i32, FileError> {
        let key = self.keys.points.take().ok_or_else(|| self.missing("points"))?;
        match *key.get_ref() {
            0 => Err(self.file.error(key.span(), "to win no points, use the goal `defend`")),
            points => Ok(points.into()),
        }
    }

    fn opponent(&mut self, goal: Goal) -> Result<Opponent, FileError> {
        let Some(key) = self.keys.opponent.take() else { return Ok(Opponent::Best) };
        match *key.get_ref() {
            Opponent::Engine if goal != Goal::Mate => {
                Err(self.file.error(key.span(), "the engine plays only against the goal `mate`"))
            }
            opponent => Ok(opponent),
        }
    }

    fn moves(&mut self, goal: Goal, opponent: Opponent) -> Result<u32, FileError> {
        let Some(key) = self.keys.moves.take() else { return Ok(1) };
        let (moves, most) = (*key.get_ref(), opponent.most_moves());
        let cause = if goal.takes_one_move() && moves != 1 {
            "this goal takes exactly one move".into()
        } else if (1..=most).contains(&moves) {
            return Ok(moves);
        } else if goal == Goal::Mate && opponent == Opponent::Best && moves > most {
            format!("a mate in more than {most} moves needs `opponent = \"engine\"`")
        } else {
            format!("against this opponent, `moves` is from 1 to {most}")
        };
        Err(self.file.error(key.span(), cause))
    }

    fn refuse_leftovers(&self) -> Result<(), FileError> {
        self.refuse("moves", &self.keys.moves)?;
        self.refuse("opponent", &self.keys.opponent)?;
        self.refuse("safe", &self.keys.safe)?;
        self.refuse("piece", &self.keys.piece)?;
        self.refuse("square", &self.keys.square)?;
        self.refuse("points", &self.keys.points)?;
        self.refuse("by", &self.keys.by)
    }

    fn refuse<T>(&self, name: &str, key: &Key<T>) -> Result<(), FileError> {
        let Some(key) = key else { return Ok(()) };
        Err(self.file.error(key.span(), format!("`{name}` means nothing for this goal")))
    }

    fn missing(&self, name: &str) -> FileError {
        self.error_at_goal(format!("this goal needs the key `{name}`"))
    }

    fn error_at_goal(&self, cause: impl Display) -> FileError {
        self.file.error(self.keys.goal.span(), cause)
    }
}
