//! A game's [`Presentation`](crate::Presentation) and [`Arbiter`](crate::Arbiter), at one position.

use plyworks_draw::board::{Board, Figure};
use plyworks_grid::Square;
use plyworks_search::{Keyed, Notation, Player, Report};

use super::Typed;
use crate::{Commentary, Error, Gesture, Hint, MoveSquares, NamedMove, Rule, Standing};

/// The methods of those two traits, which describe them. A move must be a legal one.
#[allow(missing_docs)]
pub trait View {
    fn position_text(&self) -> String;
    /// Those of the game's sketch.
    fn rows(&self) -> Vec<String>;
    fn board(&self) -> Option<Board>;
    fn squares(&self, mv: &NamedMove) -> Option<MoveSquares>;
    fn gesture(&self, mv: &NamedMove) -> Gesture;
    fn spell(&self, squares: &[Square]) -> Option<String>;
    fn pieces(&self) -> Vec<(Figure, Player)>;
    fn set_up(&self, board: &Board, to_move: Player) -> Result<String, Error>;
    fn in_language(&self, mv: &NamedMove) -> NamedMove;
    fn move_number(&self) -> u32;
    fn remark(&self, mv: &NamedMove) -> Option<String>;
    fn news(&self) -> Option<String>;
    fn standing(&self, side: Player) -> Standing;
    fn describe_moves(&self, from: Square, moves: &[String]) -> Result<String, Error>;
    fn hint(&self) -> Option<Hint>;
    fn reason(&self, report: &Report<NamedMove>) -> Option<String>;
    fn commentary(&self, report: &Report<NamedMove>) -> Option<Commentary>;
    fn rule(&self) -> Rule;
    fn claim(&self) -> Option<Rule>;
    fn explain_claims(&self) -> Option<&'static str>;
    fn can_win(&self, player: Player) -> bool;
    fn explain(&self, rule: Rule) -> Option<String>;
}

impl<G: Notation + Keyed + 'static> View for Typed<G> {
    fn position_text(&self) -> String {
        self.parts.presentation.position_text(&self.game)
    }

    fn rows(&self) -> Vec<String> {
        self.game.sketch().rows().into()
    }

    fn board(&self) -> Option<Board> {
        self.parts.presentation.board(&self.game)
    }

    fn squares(&self, mv: &NamedMove) -> Option<MoveSquares> {
        self.parts.presentation.squares(&self.game, self.decode(&mv.code).ok()?)
    }

    fn gesture(&self, mv: &NamedMove) -> Gesture {
        let gesture = |typed| self.parts.presentation.gesture(&self.game, typed);
        self.decode(&mv.code).map_or(Gesture::Button, gesture)
    }

    fn spell(&self, squares: &[Square]) -> Option<String> {
        self.parts.presentation.spell(&self.game, squares)
    }

    fn pieces(&self) -> Vec<(Figure, Player)> {
        self.parts.presentation.pieces(&self.game)
    }

    fn set_up(&self, board: &Board, to_move: Player) -> Result<String, Error> {
        self.parts.presentation.set_up(board, to_move)
    }

    fn in_language(&self, mv: &NamedMove) -> NamedMove {
        let name = |typed| self.parts.presentation.move_name(&self.game, typed, &self.start);
        let name = self.decode(&mv.code).map_or_else(|_| mv.name.clone(), name);
        NamedMove { name, code: mv.code.clone() }
    }

    fn move_number(&self) -> u32 {
        self.parts.presentation.move_number(&self.game)
    }

    fn remark(&self, mv: &NamedMove) -> Option<String> {
        self.parts.presentation.remark(&self.game, self.decode(&mv.code).ok()?)
    }

    fn news(&self) -> Option<String> {
        self.parts.presentation.news(&self.game)
    }

    fn standing(&self, side: Player) -> Standing {
        self.parts.presentation.standing(&self.game, side)
    }

    fn describe_moves(&self, from: Square, moves: &[String]) -> Result<String, Error> {
        self.parts.presentation.describe_moves(&self.game, from, moves)
    }

    fn hint(&self) -> Option<Hint> {
        self.parts.presentation.hint(&self.game)
    }

    fn reason(&self, report: &Report<NamedMove>) -> Option<String> {
        self.parts.presentation.reason(&self.game, report, &self.start)
    }

    fn commentary(&self, report: &Report<NamedMove>) -> Option<Commentary> {
        self.parts.presentation.commentary(&self.game, report, &self.start)
    }

    fn rule(&self) -> Rule {
        self.parts.arbiter.rule(&self.game)
    }

    fn claim(&self) -> Option<Rule> {
        self.parts.arbiter.claim(&self.game)
    }

    fn explain_claims(&self) -> Option<&'static str> {
        self.parts.arbiter.explain_claims()
    }

    fn can_win(&self, player: Player) -> bool {
        self.parts.arbiter.can_win(&self.game, player)
    }

    fn explain(&self, rule: Rule) -> Option<String> {
        self.parts.arbiter.explain(&self.game, rule)
    }
}
