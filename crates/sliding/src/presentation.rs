//! How the tiles are shown and played.

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure, Surface};
use plyworks_grid::Square;
use plyworks_registry::{
    At, Error, Gesture, Hint, MoveSquares, NamedMove, Presentation, Start, Step,
};
use plyworks_search::path::{Search, a_star};
use plyworks_search::{Game, Limits, MoveError, Notation, Player};
use plyworks_text::excerpt;

use crate::heuristics::{Estimator, LinearConflicts};
use crate::tiles::{Frame, GAP};
use crate::{Heuristic, Sliding, Tiles};

/// Beyond the 15-puzzle, a shortest solution may take hours.
const MOST_CELLS_FOR_EXACT_HINTS: u8 = 16;
/// A fraction of a second.
const HINT_NODES: u64 = 300_000;
/// A* with an estimate that is so many times too high finds a longer path, but far sooner.
const HINT_WEIGHT: u32 = 4;

pub struct InFrame;

fn now(game: &At<Sliding>) -> Sliding {
    Sliding { tiles: *game.state(), ..*game.puzzle() }
}

fn square(frame: Frame, cell: u8) -> Square {
    let (row, column) = frame.row_and_column(cell);
    Square { column: column.into(), row: (frame.height - 1 - row).into() }
}

impl Presentation<At<Sliding>> for InFrame {
    fn position_text(&self, game: &At<Sliding>) -> String {
        game.state().to_string()
    }

    fn board(&self, game: &At<Sliding>) -> Option<Board> {
        let tiles = game.state();
        let mut board = Board::new(tiles.size(), Surface::Tiles);
        for (tile, cell) in tiles.placed() {
            board.put(square(tiles.frame, cell), Figure::Label(tile.to_string()), Player::First);
        }
        Some(board)
    }

    fn squares(&self, game: &At<Sliding>, step: Step) -> Option<MoveSquares> {
        let &Tiles { frame, gap, .. } = game.state();
        Some(MoveSquares {
            from: Some(square(frame, game.after(step).gap)),
            to: square(frame, gap),
        })
    }

    /// A tile can only go one way, so one click is enough.
    fn gesture(&self, game: &At<Sliding>, step: Step) -> Gesture {
        Gesture::Squares(vec![square(game.state().frame, game.after(step).gap)])
    }

    fn spell(&self, game: &At<Sliding>, squares: &[Square]) -> Option<String> {
        let tiles = game.state();
        let pointed =
            tiles.placed().find(|&(_, cell)| squares.contains(&square(tiles.frame, cell)));
        pointed.map(|(tile, _)| tile.to_string())
    }

    fn pieces(&self, game: &At<Sliding>) -> Vec<(Figure, Player)> {
        let tiles = 1..game.state().frame.cells();
        tiles.map(|tile| (Figure::Label(tile.to_string()), Player::First)).collect()
    }

    fn set_up(&self, board: &Board, _: Player) -> Result<String, Error> {
        let number = |at| match board.figures().find(|figure| figure.0 == at) {
            Some((_, (Figure::Label(number), _))) => number.clone(),
            _ => GAP.to_string(),
        };
        let numbers = board.size().squares().map(number).collect_vec();
        Ok(numbers.chunks(board.size().width() as usize).map(|row| row.join(" ")).join("/"))
    }

    fn read_move(&self, game: &At<Sliding>, text: &str, _: &Start) -> Result<Step, MoveError> {
        game.read_move(text.trim()).map_err(|_| {
            let tiles = game.moves().into_iter().map(|step| game.move_name(step)).join(", ");
            MoveError::new(format!(
                "`{}` is not a tile beside the gap: those are {tiles}",
                excerpt(text)
            ))
        })
    }

    fn split_moves<'a>(&self, _: &At<Sliding>, list: &'a str) -> Vec<&'a str> {
        list.split(|c: char| c.is_whitespace() || c == ',' || c == ';').collect()
    }

    fn news(&self, game: &At<Sliding>) -> Option<String> {
        let (puzzle, target) = (now(game), game.puzzle().target);
        let is_unusual = target != Tiles::in_order(target.frame) && target != puzzle.tiles;
        puzzle.obstacle().or(is_unusual.then(|| format!("The target is {target}.")))
    }

    /// On the largest boards, a good solution where the best is out of reach.
    fn hint(&self, game: &At<Sliding>) -> Option<Hint> {
        let (puzzle, mut limits) = (now(game), Limits::default());
        if puzzle.tiles.frame.cells() <= MOST_CELLS_FOR_EXACT_HINTS || puzzle.obstacle().is_some() {
            return None;
        }
        limits.nodes = Some(HINT_NODES);
        let (path, kind) = match puzzle.solve(Heuristic::Conflicts, &limits, 1).path {
            Some(path) => (path, "a best solution"),
            None => {
                let conflicts = LinearConflicts::new(&puzzle.target);
                let weighted = |tiles: &Tiles| HINT_WEIGHT * conflicts.estimate(tiles).0;
                let search = Search::new(&puzzle).heuristic(&weighted).limits(limits);
                (search.run(a_star).ok()?.path?, "a solution, though perhaps not the shortest")
            }
        };
        let step =
            game.moves().into_iter().find(|&step| path.states.get(1) == Some(&game.after(step)))?;
        let line = path.states.iter().tuple_windows().map(|(from, to)| from.at(to.gap)).join(" ");
        Some(Hint::new(NamedMove::new(game, step), format!("It begins {kind}: {line}."), None))
    }
}
