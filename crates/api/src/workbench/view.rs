//! A board with its legal moves, in terms that need no rules: squares, pictures and words.

use plyworks_draw::board::{Board, Cell, Figure, Live, Mark};
use plyworks_grid::Square;
use plyworks_lab::NamedMove;
use plyworks_registry::{Gesture, Position};
use plyworks_search::Player;
use serde::Serialize;

use super::side_name;

#[derive(Serialize)]
pub struct View {
    board: Option<BoardJson>,
    moves: Vec<MoveJson>,
    /// What the moves leave on their squares.
    pieces: Vec<Piece>,
    to_move: &'static str,
    /// The position as text, which stands in for a board.
    text: String,
}

#[derive(Serialize)]
struct BoardJson {
    width: u32,
    picture: String,
    cells: Vec<CellJson>,
    left: Vec<String>,
    top: Vec<String>,
    bottom: Vec<String>,
}

#[derive(Serialize)]
struct CellJson {
    /// The same whatever the players call it, and however the board is turned.
    id: String,
    name: Option<String>,
    figure: Option<String>,
    owner: Option<&'static str>,
    mark: Option<&'static str>,
}

#[derive(Serialize)]
struct MoveJson {
    code: String,
    name: String,
    /// For each time that one points, the squares that will do. A button has no step.
    steps: Vec<Vec<String>>,
    /// Where the move shows.
    at: Option<String>,
    /// Which of the `pieces` then stands there.
    piece: Option<usize>,
}

/// A figure apart from its board.
#[derive(PartialEq, Serialize)]
pub struct Piece {
    name: String,
    picture: String,
}

/// A legal move.
pub struct Offer {
    pub code: String,
    pub name: String,
    pub gesture: Gesture,
    pub after: Option<Board>,
}

impl Offer {
    pub fn new(game: &Position, mv: NamedMove) -> Self {
        let after = game.after(&mv).ok().and_then(|next| next.board());
        Self { gesture: game.view().gesture(&mv), after, code: mv.code, name: mv.name }
    }
}

impl Piece {
    pub fn new(board: &Board, (figure, owner): &(Figure, Player), players: &[&str]) -> Self {
        let name = figure.in_words(player_name(players, *owner));
        Self { name, picture: board.figure_picture(figure, *owner) }
    }
}

fn player_name<'a>(players: &[&'a str], side: Player) -> &'a str {
    players[side.index().min(players.len() - 1)]
}

impl View {
    /// `board` may have more on it than the position's own.
    pub fn of(game: &Position, board: Option<&Board>, moves: Vec<NamedMove>) -> Self {
        let offers = moves.into_iter().map(|mv| Offer::new(game, mv)).collect();
        let view = Self::new(board, game.info().players, game.to_move(), offers);
        Self { text: game.position_text(), ..view }
    }

    pub fn new(board: Option<&Board>, players: &[&str], mover: Player, offers: Vec<Offer>) -> Self {
        let mut pieces = Vec::new();
        let mut offer = |Offer { code, name, gesture, after }| {
            let (steps, at) =
                board.map(|it| place(it, &gesture, after.as_ref())).unwrap_or_default();
            let piece = after.as_ref().and_then(|after| {
                let (_, standing) = after.figures().find(|(square, _)| Some(*square) == at)?;
                let piece = Piece::new(after, standing, players);
                Some(pieces.iter().position(|known| *known == piece).unwrap_or_else(|| {
                    pieces.push(piece);
                    pieces.len() - 1
                }))
            });
            let ids = |step: &Vec<Square>| step.iter().map(Square::to_string).collect();
            let (steps, at) = (steps.iter().map(ids).collect(), at.map(|at| at.to_string()));
            MoveJson { code, name, steps, at, piece }
        };
        let moves = offers.into_iter().map(&mut offer).collect();
        let board = board.map(|board| board_json(board, players));
        Self { board, moves, pieces, to_move: side_name(mover), text: String::new() }
    }
}

/// The steps of a gesture, and the square on which it shows.
fn place(
    board: &Board,
    gesture: &Gesture,
    after: Option<&Board>,
) -> (Vec<Vec<Square>>, Option<Square>) {
    match gesture {
        Gesture::Squares(all) => (all.iter().map(|&at| vec![at]).collect(), all.last().copied()),
        Gesture::Column(column) => {
            let all = Vec::from_iter(board.size().squares().filter(|at| at.column == *column));
            let changes = |&at: &Square| after.is_some_and(|it| it.owner(at) != board.owner(at));
            let at = all.iter().copied().find(changes).or(all.first().copied());
            (vec![all], at)
        }
        _ => Default::default(),
    }
}

fn board_json(board: &Board, players: &[&str]) -> BoardJson {
    let Live { picture, cells, left, top, bottom } = board.live();
    let cell = |Cell { square, name, standing, mark }| CellJson {
        id: square.to_string(),
        name,
        owner: standing.as_ref().map(|(_, owner)| side_name(*owner)),
        figure: standing.map(|(figure, owner)| figure.in_words(player_name(players, owner))),
        mark: mark.map(|mark| match mark {
            Mark::LastMove => "last",
            Mark::Chosen => "chosen",
            Mark::Winning => "winning",
            Mark::Check => "check",
            _ => "target",
        }),
    };
    let cells = cells.into_iter().map(cell).collect();
    BoardJson { width: board.size().width(), picture, cells, left, top, bottom }
}
