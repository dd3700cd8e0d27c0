//! Exercises that are answered with a word instead of a move. The rules know the answer.

use plyworks_chess::{Bitboard, Chess, Piece, Position, Square};
use plyworks_search::Game;

use crate::words::{Narrator, read_square};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Question {
    /// What is the marked square called?
    Square(Square),
    /// Where does such a piece stand?
    Piece(Piece),
    /// Is it check, checkmate, stalemate or none of them?
    Status,
}

/// What an answer earns.
pub(crate) enum Response {
    Right(String),
    /// Why not, with a board that shows it and a square to look at.
    Wrong(String, Box<Chess>, Option<Square>),
    /// It is not the kind of word that was asked for.
    Unclear(&'static str),
}

impl Question {
    pub const STATUSES: [&str; 4] = ["check", "checkmate", "stalemate", "none"];

    pub fn statement(self, position: &Position) -> String {
        let goal = match self {
            Self::Square(_) => "name the marked square".into(),
            Self::Piece(piece) => format!("name the square of {}", a_piece(position, piece)),
            Self::Status => "say if this is `check`, `checkmate`, `stalemate` or `none`".into(),
        };
        let side = position.turn();
        format!("{side} is to move.\nGoal: {goal}.\nMoves: none, just type your answer.")
    }

    /// The squares to mark on the board.
    pub fn squares(self) -> Bitboard {
        if let Self::Square(square) = self { square.into() } else { Bitboard::EMPTY }
    }

    /// A nudge, and then the answer.
    pub fn hints(self, position: &Position) -> [String; 2] {
        let square = match self {
            Self::Square(square) => Some(square),
            Self::Piece(piece) => position.pieces(piece.color, piece.role).first(),
            Self::Status => None,
        };
        let (nudge, answer) = match square {
            Some(square) => {
                (format!("Its letter is {}.", square.file_letter()), square.to_string())
            }
            None => {
                let not = if position.in_check() { "" } else { "not " };
                let nudge = format!("The king is {not}attacked. Is there any legal move?");
                (nudge, status(position).into())
            }
        };
        [nudge, format!("The answer is `{answer}`.")]
    }

    pub fn judge(self, game: &Chess, answer: &str, narrator: Narrator) -> Response {
        let position = game.position();
        let wrong = |why, square| Response::Wrong(why, Box::new(game.clone()), Some(square));
        match (self, read_square(answer)) {
            (Self::Status, _) => judge_status(game, answer, narrator),
            (_, None) => Response::Unclear(
                "A square's name is a letter from a to h and then a number from 1 to 8, like `b3`.",
            ),
            (Self::Square(asked), Some(named)) if named == asked => {
                Response::Right(format!("That square is {asked}."))
            }
            (Self::Square(asked), Some(named)) => wrong(misnamed(asked, named), named),
            (Self::Piece(asked), Some(named)) => match position.piece_on(named) {
                Some(piece) if piece == asked => {
                    Response::Right(format!("On {named} stands {}.", a_piece(position, piece)))
                }
                Some(other) => {
                    wrong(format!("On {named} stands {}.", a_piece(position, other)), named)
                }
                None => wrong(format!("Nothing stands on {named}."), named),
            },
        }
    }
}

/// `the white king`, or `a white rook` where there are two.
fn a_piece(position: &Position, piece: Piece) -> String {
    let article = if position.pieces(piece.color, piece.role).several() { "a" } else { "the" };
    format!("{article} {} {}", piece.color.to_string().to_lowercase(), piece.role)
}

fn misnamed(asked: Square, named: Square) -> String {
    let advice = if asked.file() == named.file() {
        "Your letter is right. For the number, look along the row to the left edge."
    } else if asked.rank() == named.rank() {
        "Your number is right. For the letter, look down the column to the bottom edge."
    } else {
        "From the marked square, look down for its letter and left for its number."
    };
    format!("The board now shows where {named} is, too. {advice}")
}

fn status(position: &Position) -> &'static str {
    match (position.in_check(), position.has_legal_move()) {
        (true, true) => "check",
        (true, false) => "checkmate",
        (false, false) => "stalemate",
        (false, true) => "none",
    }
}

fn judge_status(game: &Chess, answer: &str, narrator: Narrator) -> Response {
    let said = match answer.trim_end_matches(['.', '!']).to_lowercase().as_str() {
        "check" => "check",
        "checkmate" | "check mate" | "mate" => "checkmate",
        "stalemate" | "stale mate" => "stalemate",
        "none" | "neither" | "nothing" => "none",
        _ => return Response::Unclear("Type `check`, `checkmate`, `stalemate` or `none`."),
    };
    let (position, mut shown) = (game.position(), Box::new(game.clone()));
    let side = position.turn();
    let checker = position.checkers().first();
    let king = match checker.and_then(|square| Some((position.role_on(square)?, square))) {
        Some((role, square)) => format!("{side}'s king is attacked by the {role} on {square}"),
        None => format!("{side}'s king is not attacked"),
    };
    let way_on = position.legal_moves().first().copied();
    let moves = if way_on.is_some() { "there is a legal move" } else { "there is no legal move" };
    let mut facts = format!("{king}, and {moves}.");
    if said == status(position) {
        return Response::Right(facts);
    }
    if let Some(mv) = way_on {
        facts += &format!(" {}", narrator.tell(position, mv));
        shown.play(mv);
    }
    Response::Wrong(facts, shown, None)
}
