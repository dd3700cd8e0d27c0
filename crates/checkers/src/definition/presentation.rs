//! How checkers is typed and shown.

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_grid::Size;
use plyworks_registry::{
    Error, Gesture, MoveSquares, NamedMove, Presentation, Standing, Start, play_list,
};
use plyworks_search::sort;
use plyworks_search::{Game, Player, Report};

use super::reason::{self, pieces_text};
use crate::position::{Position, SIDES};
use crate::square::{BOARD, squares_of};
use crate::{Checkers, Move, Piece, Square, notation, pdn};

pub struct Checkerboard;

/// Black sits at the bottom, as the first player does in every game.
fn on_grid(square: Square) -> plyworks_grid::Square {
    plyworks_grid::Square { column: 7 - square.column(), row: square.row() }
}

fn off_grid(at: plyworks_grid::Square) -> Result<Square, Error> {
    let square = squares_of(BOARD).find(|&square| on_grid(square) == at);
    square.ok_or_else(|| Error::bad_input("only the dark squares are used"))
}

fn figure(piece: Piece) -> Figure {
    if piece == Piece::Man { Figure::Disc } else { Figure::CrownedDisc }
}

impl Presentation<Checkers> for Checkerboard {
    fn position_text(&self, game: &Checkers) -> String {
        game.to_string()
    }

    fn board(&self, game: &Checkers) -> Option<Board> {
        let mut board = Board::new(Size::new(8, 8)?, Surface::Checkered);
        for square in squares_of(BOARD) {
            board.name(on_grid(square), square);
            if let Some((owner, piece)) = game.piece_on(square) {
                board.put(on_grid(square), figure(piece), owner);
            }
        }
        Some(board)
    }

    fn squares(&self, _: &Checkers, mv: Move) -> Option<MoveSquares> {
        Some(MoveSquares { from: Some(on_grid(mv.from())), to: on_grid(mv.to()) })
    }

    fn gesture(&self, _: &Checkers, mv: Move) -> Gesture {
        Gesture::Squares(mv.route().into_iter().map(on_grid).collect())
    }

    fn spell(&self, _: &Checkers, squares: &[plyworks_grid::Square]) -> Option<String> {
        let route: Vec<_> = squares.iter().map(|&at| off_grid(at).ok()).collect::<Option<_>>()?;
        let jumps = route.windows(2).any(|hop| hop[0].distance(hop[1]) > 1);
        Some(route.iter().join(if jumps { "x" } else { "-" }))
    }

    fn pieces(&self, _: &Checkers) -> Vec<(Figure, Player)> {
        let pieces = |side| [Piece::Man, Piece::King].map(|piece| (figure(piece), side));
        [Player::First, Player::Second].into_iter().flat_map(pieces).collect()
    }

    fn set_up(&self, board: &Board, to_move: Player) -> Result<String, Error> {
        let mut position = Position { own: 0, other: 0, kings: 0, to_move };
        for (at, (figure, owner)) in board.figures() {
            let bit = off_grid(at)?.bit();
            *if *owner == to_move { &mut position.own } else { &mut position.other } |= bit;
            position.kings |= if *figure == Figure::CrownedDisc { bit } else { 0 };
        }
        Ok(position.to_string())
    }

    /// A comma sets moves apart, unless it joins two bare numbers.
    fn split_moves<'a>(&self, _: &Checkers, list: &'a str) -> Vec<&'a str> {
        let words = list.split(|c: char| c.is_whitespace() || c == ';');
        words
            .flat_map(|word| {
                word.trim_matches(',').split(move |c| c == ',' && word.contains(notation::is_joint))
            })
            .collect()
    }

    /// A list is read as PDN, with its comments and variations, and failing that as any game's.
    fn play_moves(
        &self,
        game: &mut Checkers,
        list: &str,
        start: &Start,
        played: &mut Vec<String>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        let is_bare = list.chars().all(|c| c.is_ascii_digit() || " -x".contains(c));
        let mut games = pdn::Games::new(list, Some(game.position));
        let record = match games.next().filter(|_| pdn::is_pdn(list)) {
            Some(Ok(record)) => record,
            Some(Err(error)) if !is_bare => {
                return play_list(self, game, list, start, played).map_err(|_| error);
            }
            _ => return play_list(self, game, list, start, played),
        };
        if games.next().is_some() {
            return Err(Error::bad_input("the moves go on after a result"));
        } else if record.start.position.is_some_and(|fen| fen != game.to_string()) {
            return Err(Error::bad_input(
                "the FEN tag is not the position to start from: give the game as --position",
            ));
        }
        warnings.extend(record.warnings);
        play_list(self, game, &record.start.moves, start, played)
    }

    fn remark(&self, Checkers { position, .. }: &Checkers, mv: Move) -> Option<String> {
        let taking =
            mv.is_capture().then(|| format!(", taking {}", pieces_text(position, mv.victims())));
        let crowned = position.crowns(mv).then(|| ", and the man is crowned".into());
        taking.into_iter().chain(crowned).reduce(|first, second| first + &second)
    }

    fn news(&self, Checkers { position, .. }: &Checkers) -> Option<String> {
        (position.jumpers() != 0)
            .then(|| format!("{} must capture.", SIDES[position.to_move.index()]))
    }

    fn standing(&self, game: &Checkers, side: Player) -> Standing {
        let afterwards = game.history.iter().skip(1).chain([&game.position]);
        let mut standing = Standing::default();
        for (before, after) in
            game.history.iter().zip(afterwards).filter(|pair| pair.0.to_move == side)
        {
            let taken = squares_of(before.other ^ after.own).filter_map(|at| before.piece_on(at));
            standing.captured.extend(taken.map(|(_, piece)| figure(piece)));
        }
        sort::by_key(&mut standing.captured, |figure| *figure == Figure::Disc);
        let [own, other] = [side, !side].map(|side| game.position.pieces(side).count_ones());
        standing.lead = own.checked_sub(other).filter(|&lead| lead > 0);
        standing
    }

    fn describe_moves(
        &self,
        game: &Checkers,
        from: plyworks_grid::Square,
        moves: &[String],
    ) -> Result<String, Error> {
        let from = off_grid(from)?;
        let piece = game.position.own_piece(from).map_err(Error::BadInput)?;
        let piece = if piece == Piece::Man { "man" } else { "king" };
        Ok(match moves {
            [_, ..] => format!("The {piece} on {from} may play: {}", moves.join(" ")),
            [] if game.position.jumpers() != 0 => {
                format!(
                    "The {piece} on {from} must wait: a capture is compulsory, so play {}.",
                    notation::one_of(game.moves())
                )
            }
            [] => format!("The {piece} on {from} is blocked."),
        })
    }

    fn reason(&self, game: &Checkers, report: &Report<NamedMove>, _: &Start) -> Option<String> {
        reason::of(&game.position, report)
    }
}
