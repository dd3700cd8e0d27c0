//! What there is to show of a game: its board, its moves and the news.

use itertools::Itertools;
use plyworks_draw::board::{Board, Mark};
use plyworks_registry::MoveSquares;
use plyworks_search::Player;
use plyworks_search::sort::InOrder;
use plyworks_text::excerpt;

use super::Session;
use super::ending::draw_reason;
use crate::{LabError, NamedMove};

/// Some of the legal moves, lit up on the board and in words.
#[allow(missing_docs)]
pub struct MovesFrom {
    pub moves: Vec<NamedMove>,
    pub board: Option<Board>,
    pub words: String,
}

impl Session {
    /// The board, with the last move, a check and a winning line marked.
    pub fn board(&self) -> Option<Board> {
        let mut board = self.game.board()?;
        if let Some(before) = self.history.len().checked_sub(1)
            && !board.has_mark(Mark::LastMove)
        {
            board.mark_changes_since(&self.position_after(before).ok()?.board()?);
        }
        Some(board)
    }

    /// The moves so far, a row for each number: the first player's turn and the second's. A game that
    /// the second player begins has `...` in front. They are written as programs do if `as_codes`.
    #[doc(hidden)]
    pub fn move_rows(&self, as_codes: bool) -> Vec<(u32, Vec<String>)> {
        let text = |turn: &[NamedMove]| match turn {
            [] => "...".into(),
            _ => turn.iter().map(|mv| if as_codes { &mv.code } else { &mv.name }).join(","),
        };
        let row = |(number, [first, second]): (u32, [Vec<NamedMove>; 2])| {
            let reply = (!second.is_empty()).then(|| text(&second));
            (number, [text(&first)].into_iter().chain(reply).collect())
        };
        self.turns().into_iter().map(row).collect()
    }

    /// For each number in the list of moves, what each side played in its turn.
    #[doc(hidden)]
    pub fn turns(&self) -> Vec<(u32, [Vec<NamedMove>; 2])> {
        let (mut rows, mut position) = (Vec::<[Vec<NamedMove>; 2]>::new(), self.start.clone());
        let mut last_mover = None;
        for (mover, mv) in &self.history {
            let goes_on = last_mover.replace(mover) == Some(mover) && !position.info().is_puzzle();
            if rows.is_empty() || *mover == Player::First && !goes_on {
                rows.push(Default::default());
            }
            let row = rows.len() - 1;
            rows[row][mover.index()].push(position.view().in_language(mv));
            // Each of these moves has been played before.
            let _ = position.play_code(&mv.code);
        }
        let first = self.start.view().move_number();
        (0..).map(|later| first.saturating_add(later)).zip(rows).collect()
    }

    /// The legal moves, as the players write them.
    pub fn legal_moves(&self) -> Vec<NamedMove> {
        let moves = self.ending().is_none().then(|| self.game.moves());
        moves.iter().flatten().map(|mv| self.game.view().in_language(mv)).collect()
    }

    /// The moves of the piece on a square. If none is named, or no piece ever moves, all the moves.
    #[doc(hidden)]
    pub fn moves_from(&self, square: &str) -> Result<MovesFrom, LabError> {
        self.check_not_over()?;
        let placed = self.legal_moves().into_iter().map(|mv| (self.game.view().squares(&mv), mv));
        let mut placed: Vec<(Option<MoveSquares>, NamedMove)> = placed.collect();
        let example = placed.iter().find_map(|(squares, _)| (*squares)?.from);
        let mut board = self.board();
        let sorted = |placed: &[(_, NamedMove)]| {
            placed.iter().map(|(_, mv)| mv.name.clone()).in_order().collect_vec()
        };
        let words = match (example, &mut board) {
            (Some(_), _) if square.is_empty() => {
                board = None;
                sorted(&placed).join(" ")
            }
            (Some(example), Some(board)) => {
                let from = board.square_named(square).ok_or_else(|| {
                    let (square, example) =
                        (excerpt(square), board.name_of(example).unwrap_or_default());
                    LabError::BadInput(format!("`{square}` is not a square: try `moves {example}`"))
                })?;
                board.mark(from, Mark::Chosen);
                placed.retain(|(squares, _)| {
                    squares.is_some_and(|squares| squares.from == Some(from))
                });
                self.game.view().describe_moves(from, &sorted(&placed))?
            }
            _ => placed.iter().map(|(_, mv)| mv).join(" "),
        };
        for MoveSquares { to, .. } in placed.iter().filter_map(|(squares, _)| *squares) {
            board.iter_mut().for_each(|board| board.mark(to, Mark::Target));
        }
        Ok(MovesFrom { moves: placed.into_iter().map(|(_, mv)| mv).collect(), board, words })
    }

    /// The last move in words, with what the game has to remark on it.
    #[doc(hidden)]
    pub fn last_move(&self) -> Option<String> {
        let (mover, mv) = self.history.last()?;
        let before = self.position_after(self.history.len() - 1).ok()?;
        let mut name = self.game.player_name(*mover).to_owned();
        name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let remark = before.view().remark(mv).unwrap_or_default();
        Some(format!("{name} plays {}{remark}.", before.view().in_language(mv)))
    }

    /// What the players have to know now: the end and its rule, a check, or a draw to claim.
    #[doc(hidden)]
    pub fn news(&self) -> Option<String> {
        if let Some(ending) = self.ending() {
            return Some(ending.announcement(&self.game));
        }
        let claim = self.game.view().claim().filter(|_| !self.is_computers_turn());
        let claim =
            claim.map(|rule| format!("You may `claim` a draw: {}.", draw_reason(&self.game, rule)));
        Some(self.game.view().news().into_iter().chain(claim).join(" "))
            .filter(|news| !news.is_empty())
    }
}
