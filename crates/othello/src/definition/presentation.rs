//! How Othello is shown and typed, and how it ends.

use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_registry::{Arbiter, Error, NamedMove, Presentation, Rule, Standing, Start};
use plyworks_search::{Game, MoveError, Notation, Player, Report, Scored};

use super::reason::{discs, reason};
use super::transcript;
use crate::bitboard::count;
use crate::game::NAMES;
use crate::{Move, Othello};

/// The green board.
pub struct Baize;

impl Presentation<Othello> for Baize {
    fn position_text(&self, game: &Othello) -> String {
        game.to_string()
    }

    fn board(&self, game: &Othello) -> Option<Board> {
        let mut board = Board::new(game.size(), Surface::Baize);
        for square in game.size().squares() {
            game.owner(square).into_iter().for_each(|owner| board.put(square, Figure::Disc, owner));
        }
        Some(board)
    }

    fn set_up(&self, board: &Board, to_move: Player) -> Result<String, Error> {
        Ok(format!("{} {}", board.letter_rows().join("/"), NAMES[to_move.index()]))
    }

    fn read_move(&self, game: &Othello, text: &str, start: &Start) -> Result<Move, MoveError> {
        game.read(text, start.origin)
    }

    fn play_moves(
        &self,
        game: &mut Othello,
        list: &str,
        start: &Start,
        played: &mut Vec<String>,
        _warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        transcript::play(game, list, start, played)
    }

    fn remark(&self, game: &Othello, mv: Move) -> Option<String> {
        let flips = game.rules.kernel.flips(game.position.own, game.position.other, mv.square()?);
        Some(format!(", turning over {}", discs(count(flips))))
    }

    fn news(&self, game: &Othello) -> Option<String> {
        let [black, white] = [Player::First, Player::Second].map(|side| game.discs(side));
        let count = format!("Black has {}, and White {white}.", discs(black as i32));
        Some(match game.position.moves {
            0 => format!("{count} {} has no move, and must `pass`.", game.mover_name()),
            _ => count,
        })
    }

    fn standing(&self, game: &Othello, side: Player) -> Standing {
        let mut standing = Standing::default();
        standing.lead = game.discs(side).checked_sub(game.discs(!side)).filter(|&lead| lead > 0);
        standing
    }

    fn reason(&self, game: &Othello, report: &Report<NamedMove>, _: &Start) -> Option<String> {
        reason(game, game.read_move(&report.best_move()?.code).ok()?, report.margin)
    }
}

impl Arbiter<Othello> for Baize {
    fn explain(&self, game: &Othello, rule: Rule) -> Option<String> {
        game.outcome().filter(|_| rule == Rule::Board)?;
        let [own, other] = [game.turn, !game.turn].map(|side| game.discs(side) as i32);
        let (most, fewest) = (own.max(other), own.min(other));
        Some(match (game.margin().abs(), game.empties()) {
            (0, _) => format!("each side has {}", discs(most)),
            (_, 0) => format!("{} to {fewest}", discs(most)),
            (margin, _) => format!(
                "{} to {fewest}, as neither side can move; with the empty squares the margin is {margin}",
                discs(most)
            ),
        })
    }
}
