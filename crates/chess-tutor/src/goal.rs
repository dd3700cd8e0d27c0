//! What a learner can be asked to do on the board, and how that is put into words.

use itertools::Itertools;
use plyworks_chess::{Bitboard, Color, Move, MoveKind, Position, Role};
use serde::Deserialize;

use crate::words::counted;

/// An exercise that is solved by playing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub goal: Goal,
    /// The most moves that the learner may take.
    pub moves: u32,
    pub opponent: Opponent,
    /// Whether the goal must be met without losing material.
    pub is_safe: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Move a piece of this kind to one of the squares.
    Reach(Role, Bitboard),
    /// Leave the other king alone on the board.
    CaptureAll,
    /// Gain this many points, and keep them.
    Win(i32),
    /// Lose nothing.
    Defend,
    Check,
    /// Get out of check, perhaps in a given way.
    Escape(Option<Way>),
    Mate,
    /// By any rule.
    Draw,
    Castle,
    EnPassant,
    Promote,
    /// Bring a knight or a bishop off the back rank.
    Develop,
}

/// The three ways out of check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Way {
    Moving,
    Blocking,
    Capturing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opponent {
    /// Moves only to capture, or to get out of check.
    Still,
    /// Every defence is searched to the end of the exercise.
    Best,
    /// For mates that are too long for that.
    Engine,
}

impl Opponent {
    pub fn most_moves(self) -> u32 {
        match self {
            Self::Still => 12,
            Self::Best => 5,
            Self::Engine => 50,
        }
    }
}

impl Way {
    /// How a legal move answers the check in `position`.
    pub fn of(position: &Position, mv: Move) -> Self {
        if position.checkers().contains(mv.to()) || mv.kind() == MoveKind::EnPassant {
            Self::Capturing
        } else if mv.from() == position.king(position.turn()) {
            Self::Moving
        } else {
            Self::Blocking
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Moving => "moving the king away",
            Self::Blocking => "blocking",
            Self::Capturing => "capturing the attacker",
        }
    }
}

impl Goal {
    /// Whether the learner's move from `before` to `after` does the deed. Points and draws are
    /// matters of the whole game, which the judge follows.
    pub fn is_done_by(self, before: &Position, mv: Move, after: &Position) -> bool {
        let (us, mover) = (before.turn(), before.role_on(mv.from()));
        match self {
            Self::Reach(role, squares) => (after.pieces(us, role) & squares).any(),
            Self::CaptureAll => !after.by_color(!us).several(),
            Self::Win(_) | Self::Defend => true,
            Self::Check => after.in_check(),
            Self::Escape(way) => way.is_none_or(|way| way == Way::of(before, mv)),
            Self::Mate => after.is_checkmate(),
            Self::Draw => false,
            Self::Castle => mv.kind() == MoveKind::Castle,
            Self::EnPassant => mv.kind() == MoveKind::EnPassant,
            Self::Promote => mv.promotion().is_some(),
            Self::Develop => {
                matches!(mover, Some(Role::Knight | Role::Bishop)) && mv.from().rank() == us.rank(0)
            }
        }
    }

    /// Why it makes no sense to set this goal in `position`, if so.
    pub fn pointless_in(self, position: &Position) -> Option<String> {
        let us = position.turn();
        match self {
            _ if !position.has_legal_move() => Some(format!("{us} has no legal move here")),
            Self::Escape(_) if !position.in_check() => Some(format!("{us} is not in check")),
            Self::Reach(role, squares) if (position.pieces(us, role) & squares).any() => {
                Some(format!("a {role} stands there already"))
            }
            Self::CaptureAll if !position.by_color(!us).several() => {
                Some(format!("{} has nothing to capture", us))
            }
            _ => None,
        }
    }

    pub fn takes_one_move(self) -> bool {
        matches!(self, Self::Escape(_) | Self::Defend)
    }

    /// Whether "without losing material" adds anything.
    pub fn may_be_safe(self) -> bool {
        !matches!(self, Self::Win(_) | Self::Defend | Self::Mate | Self::Draw)
    }

    /// The squares to mark on the board.
    pub fn squares(self) -> Bitboard {
        if let Self::Reach(_, squares) = self { squares } else { Bitboard::EMPTY }
    }

    /// As it follows "you have to".
    pub fn in_words(self, learner: Color) -> String {
        match self {
            Self::Reach(role, squares) => {
                let article = if matches!(role, Role::King | Role::Queen) { "the" } else { "a" };
                format!("get {article} {role} to {}", squares.into_iter().join(" or "))
            }
            Self::CaptureAll => format!("capture all that {} has but the king", !learner),
            Self::Win(points) => format!("win at least {}", counted(points, "point")),
            Self::Defend => "meet the threat, and lose nothing".into(),
            Self::Check => "give check".into(),
            Self::Escape(None) => "get out of check".into(),
            Self::Escape(Some(way)) => format!("get out of check by {}", way.in_words()),
            Self::Mate => "give checkmate".into(),
            Self::Draw => "force a draw".into(),
            Self::Castle => "castle".into(),
            Self::EnPassant => "capture en passant".into(),
            Self::Promote => "promote a pawn".into(),
            Self::Develop => "bring out a new knight or bishop".into(),
        }
    }
}

impl Terms {
    /// The points that the learner must be ahead of the start when the dust has settled.
    pub fn points_to_keep(self) -> Option<i32> {
        match self.goal {
            Goal::Win(points) => Some(points),
            Goal::Defend => Some(0),
            _ => self.is_safe.then_some(0),
        }
    }

    /// The side, the goal and the number of moves.
    pub fn statement(self, learner: Color, moves_left: u32) -> String {
        let goal = self.goal.in_words(learner);
        let safely = if self.is_safe { ", without losing material" } else { "" };
        let moves = match self.moves {
            1 => "1".into(),
            all if moves_left == all => format!("up to {all}"),
            all => format!("{moves_left} left of {all}"),
        };
        let opponent = match self.opponent {
            Opponent::Still if self.moves > 1 => format!(" ({} only waits)", !learner),
            Opponent::Engine => " (the engine defends)".into(),
            _ => String::new(),
        };
        format!("You play {learner}.\nGoal: {goal}{safely}.\nMoves: {moves}{opponent}.")
    }
}
