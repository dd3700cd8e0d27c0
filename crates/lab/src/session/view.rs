//! What there is to show of a game: its board, its sides, its moves and the news.

use itertools::Itertools;
use plyworks_chess::notation::{excerpt, san_in};
use plyworks_chess::{Chess, Color, MoveKind, Square};
use plyworks_chess_engine::Material;
use plyworks_draw::board::{Board, Figure, Mark};
use plyworks_search::Player;

use super::{Rule, Session};
use crate::games::{chess_diagram, chess_figure};
use crate::{LabError, NamedMove};

/// What stands beside the board for one side.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Side {
    /// The opponent's pieces that it has taken, the most valuable first.
    pub captured: Vec<Figure>,
    /// By how many points it is ahead on the board, if it is.
    pub lead: Option<u32>,
}

impl Session {
    /// The board, with the last move, a check and a winning line marked.
    pub fn board(&self) -> Option<Board> {
        let mut board = self.game.board()?;
        if self.chess().is_none()
            && let Some(before) = self.history.len().checked_sub(1)
        {
            board.mark_changes_since(&self.position_after(before).ok()?.board()?);
        }
        Some(board)
    }

    /// Whether the sides sit opposite each other, so that the board can be turned round.
    #[doc(hidden)]
    pub fn has_two_ends(&self) -> bool {
        self.chess().is_some()
    }

    /// The captures and the lead of one side. Only chess has any.
    #[doc(hidden)]
    pub fn side(&self, side: Player) -> Side {
        let Some(chess) = self.chess() else { return Side::default() };
        let color = if side == Player::First { Color::White } else { Color::Black };
        let own_moves = chess.history().iter().filter(|(before, _)| before.turn() == color);
        let captured = own_moves.filter_map(|(before, mv)| before.captured((*mv)?));
        let lead = Material::lead_in_points(chess.position(), color);
        Side {
            captured: captured.sorted_by_key(|role| role.index()).rev().map(chess_figure).collect(),
            lead: u32::try_from(lead).ok().filter(|&lead| lead > 0),
        }
    }

    /// The moves so far, a row for each number: the first player's and the second's. A game that the
    /// second player begins has `...` in front. They are written as programs do if `in_coordinates`.
    #[doc(hidden)]
    pub fn move_rows(&self, in_coordinates: bool) -> Vec<(u32, Vec<String>)> {
        let first =
            self.start.position().as_chess().map_or(1, |chess| chess.position().move_number());
        let names = (0..).zip(&self.history).map(|(ply, (_, mv))| match in_coordinates {
            true => mv.code.clone(),
            false => self.name_at(ply, mv),
        });
        let gap = self.history.first().filter(|(mover, _)| *mover == Player::Second);
        let rows = gap.map(|_| "...".into()).into_iter().chain(names);
        let rows = rows.chunks(self.game.info().players.len());
        let numbers = (0..).map(|later| first.saturating_add(later));
        numbers.zip(rows.into_iter().map(Vec::from_iter)).collect()
    }

    /// The legal moves, as the players write them.
    pub fn legal_moves(&self) -> Vec<NamedMove> {
        let moves = self.ending().is_none().then(|| self.game.moves());
        let in_language = |mv: NamedMove| NamedMove { name: self.name_of(&mv), ..mv };
        moves.into_iter().flatten().map(in_language).collect()
    }

    /// The board with the moves from a square lit up, and the same in words. In a game without
    /// pieces that move, they are all the moves.
    #[doc(hidden)]
    pub fn moves_from(&self, square: &str) -> Result<(Option<Board>, String), LabError> {
        self.check_not_over()?;
        let Some(chess) = self.chess() else {
            let mut board = self.board();
            for square in self.game.moves().iter().filter_map(|mv| self.game.square_taken_by(mv)) {
                board.iter_mut().for_each(|board| board.mark(square, Mark::Target));
            }
            return Ok((board, self.game.moves().iter().join(" ")));
        };
        let position = chess.position();
        let from = Square::from_name(&square.to_lowercase()).ok_or_else(|| {
            LabError::BadInput(format!("`{}` is not a square: try `moves e2`", excerpt(square)))
        })?;
        let piece = position.piece_on(from);
        let piece = piece.ok_or_else(|| LabError::BadInput(format!("nothing stands on {from}")))?;
        let (owner, role, mover) = (piece.color, piece.role, position.turn());
        if owner != mover {
            return Err(LabError::BadInput(format!(
                "that is {owner}'s {role}, and {mover} is to move"
            )));
        }
        let moves = position.legal_moves().into_iter().filter(|mv| mv.from() == from);
        let words = match moves.map(|mv| san_in(position, mv, self.letters)).sorted().join(" ") {
            moves if !moves.is_empty() => format!("The {role} on {from} may play: {moves}"),
            _ if position.in_check() => format!("The {role} on {from} cannot answer the check."),
            _ if position.pinned().contains(from) => {
                format!("The {role} on {from} is pinned to its king.")
            }
            _ => format!("The {role} on {from} has nowhere to go."),
        };
        Ok((Some(chess_diagram(chess, Some(from))), words))
    }

    /// The last move in words. The special moves of chess are explained.
    #[doc(hidden)]
    pub fn last_move(&self) -> Option<String> {
        let (mover, mv) = self.history.last()?;
        let mut name = self.game.player_name(*mover).to_owned();
        name[..1].make_ascii_uppercase();
        let remark = self.chess().and_then(remark).unwrap_or_default();
        Some(format!("{name} plays {}{remark}.", self.name_at(self.history.len() - 1, mv)))
    }

    /// What the players have to know now: the end and its rule, a check, or a draw to claim.
    #[doc(hidden)]
    pub fn news(&self) -> Option<String> {
        if let Some(ending) = self.ending() {
            return Some(ending.announcement(&self.game));
        }
        let mover = self.game.player_name(self.game.to_move());
        let check = self.chess()?.position().in_check().then(|| format!("{mover} is in check."));
        let claim = Rule::claimable(&self.game)
            .map(|rule| format!("You may `claim` a draw: {}.", rule.draw_reason(mover)))
            .filter(|_| !self.is_computers_turn());
        Some(check.into_iter().chain(claim).join(" ")).filter(|news| !news.is_empty())
    }

    pub(super) fn chess(&self) -> Option<&Chess> {
        self.game.position().as_chess()
    }

    /// A legal move's name in the chosen language.
    pub(super) fn name_of(&self, mv: &NamedMove) -> String {
        let position = self.chess().map(Chess::position);
        let read = |position| plyworks_chess::notation::read_uci(position, &mv.code);
        let name = position.and_then(|now| Some(san_in(now, read(now)?, self.letters)));
        name.unwrap_or_else(|| mv.name.clone())
    }

    fn name_at(&self, ply: usize, mv: &NamedMove) -> String {
        match self.chess().map(|chess| chess.history()[ply]) {
            Some((before, Some(mv))) => san_in(&before, mv, self.letters),
            _ => mv.name.clone(),
        }
    }
}

fn remark(chess: &Chess) -> Option<String> {
    let &(before, Some(mv)) = chess.history().last()? else { return None };
    let taken = before.captured(mv).map(|victim| format!(", taking a {victim}"));
    if let Some(castling) = mv.castling() {
        let king = castling.king_to();
        Some(format!(", castling: the king goes to {king}, and the rook lands beside it"))
    } else if mv.kind() == MoveKind::EnPassant {
        let rule = "a pawn that has just stepped two squares may be taken as if it had stepped one";
        Some(format!(" en passant: {rule}"))
    } else if let Some(role) = mv.promotion() {
        Some(format!("{}, and the pawn becomes a {role}", taken.unwrap_or_default()))
    } else {
        taken
    }
}
