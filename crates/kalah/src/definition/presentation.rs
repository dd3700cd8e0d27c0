//! How Kalah is typed and shown.

use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_grid::{Size, Square};
use plyworks_registry::{MoveSquares, NamedMove, Presentation, Start};
use plyworks_search::{MoveError, Player, Report};

use super::reason::{self, seeds_text};
use crate::game::{Landing, SIDES};
use crate::{Kalah, Pit};

pub struct Pits;

/// Where a side's hole is. Its store is the hole after its last pit.
fn on_grid(game: &Kalah, side: Player, hole: u8) -> Square {
    let column = if side == Player::First { hole + 1 } else { game.pits - hole };
    Square { column: column.into(), row: side.index() as u32 }
}

fn initial(side: Player) -> &'static str {
    &SIDES[side.index()][..1]
}

impl Presentation<Kalah> for Pits {
    fn position_text(&self, game: &Kalah) -> String {
        game.to_string()
    }

    fn board(&self, game: &Kalah) -> Option<Board> {
        let mut board = Board::new(Size::new(u32::from(game.pits) + 2, 2)?, Surface::Pits);
        for side in [Player::First, Player::Second] {
            for (hole, seeds) in (0..).zip(game.pits(side).into_iter().chain([game.store(side)])) {
                let square = on_grid(game, side, hole);
                board.put(square, Figure::Seeds(seeds.into()), side);
                board.name(
                    square,
                    if hole < game.pits { Pit(hole).to_string() } else { initial(side).into() },
                );
            }
        }
        Some(board)
    }

    fn squares(&self, game: &Kalah, pit: Pit) -> Option<MoveSquares> {
        Some(MoveSquares { from: None, to: on_grid(game, game.to_move, pit.0) })
    }

    /// Both sides have a pit of each number, so the side goes in front.
    fn spell(&self, game: &Kalah, squares: &[Square]) -> Option<String> {
        let &square = squares.first()?;
        let side = if square.row == 0 { Player::First } else { Player::Second };
        let pit = (0..game.pits).find(|&pit| on_grid(game, side, pit) == square);
        Some(pit.map_or(initial(side).into(), |pit| format!("{}{}", initial(side), Pit(pit))))
    }

    /// Counts are typed, and not set up piece by piece.
    fn pieces(&self, _: &Kalah) -> Vec<(Figure, Player)> {
        Vec::new()
    }

    fn read_move(&self, game: &Kalah, text: &str, start: &Start) -> Result<Pit, MoveError> {
        game.read_pit(text, start.origin)
    }

    /// Where each pit has one digit, they may be run together.
    fn split_moves<'a>(&self, game: &Kalah, list: &'a str) -> Vec<&'a str> {
        let words = list.split(|c: char| c.is_whitespace() || ",;".contains(c));
        let moves = words.flat_map(|word| {
            let is_run = game.pits < 10 && word.bytes().all(|byte| byte.is_ascii_digit());
            word.split_inclusive(move |_| is_run)
        });
        moves.collect()
    }

    fn remark(&self, game: &Kalah, pit: Pit) -> Option<String> {
        let mut sown = *game;
        let landing = sown.sow(pit);
        let keeper = if sown.own.is_empty() { !game.to_move } else { game.to_move };
        let is_over = sown.own.is_empty() || sown.other.is_empty();
        let mut remark = match landing {
            Landing::AnotherMove if !is_over => {
                ", which ends in the store and earns another move".into()
            }
            Landing::Capture(seeds) => format!(", capturing {}", seeds_text(seeds)),
            _ => String::new(),
        };
        if is_over && sown.seeds_in_play() > 0 {
            let [empty, keeper] = [!keeper, keeper].map(|side| SIDES[side.index()]);
            remark += &format!(
                ". {empty}'s row is empty, so {keeper} stores the last {}",
                sown.seeds_in_play()
            );
        }
        Some(remark).filter(|remark| !remark.is_empty())
    }

    fn reason(&self, game: &Kalah, report: &Report<NamedMove>, _: &Start) -> Option<String> {
        reason::of(game, report)
    }
}
