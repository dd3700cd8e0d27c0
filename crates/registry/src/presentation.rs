//! How a game is typed and shown.

use itertools::Itertools;
use plyworks_draw::board::{Board, Figure};
use plyworks_grid::Square;
use plyworks_search::sort::InOrder;
use plyworks_search::{MoveError, Notation, Player, Report};

use crate::move_list::{play_list, split_words};
use crate::{Error, NamedMove, Start};

/// How people read and write `G`, beyond its [`Notation`]. Every method is optional.
pub trait Presentation<G: Notation>: Send + Sync + 'static {
    /// The position as [`Start::position`] takes it. By default, the rows of its sketch.
    fn position_text(&self, game: &G) -> String {
        game.sketch().rows().join("/")
    }

    /// A picture of the position. By default it is [made from the sketch](Board::from_rows).
    fn board(&self, game: &G) -> Option<Board> {
        Board::from_rows(game.sketch().rows())
    }

    /// Where a move is made on the board. By default, that is told from what it changes there.
    fn squares(&self, game: &G, mv: G::Move) -> Option<MoveSquares> {
        let mut next = game.clone();
        next.play(mv);
        MoveSquares::between(&self.board(game)?, &self.board(&next)?)
    }

    /// How a person makes a move by pointing. By default at its [`squares`](Self::squares), and
    /// without any, with a button. Moves that have the same gesture are offered as a choice.
    fn gesture(&self, game: &G, mv: G::Move) -> Gesture {
        let squares = |at: MoveSquares| at.from.into_iter().chain([at.to]).collect();
        self.squares(game, mv).map(squares).map_or(Gesture::Button, Gesture::Squares)
    }

    /// What one would type for squares that make no legal move, so that reading it tells why not.
    /// By default, their names in a row.
    fn spell(&self, game: &G, squares: &[Square]) -> Option<String> {
        let board = self.board(game)?;
        squares.iter().map(|&square| board.name_of(square)).collect()
    }

    /// The pieces with which a position is set up by hand. By default, those that stand on the
    /// board now or after the next two moves.
    fn pieces(&self, game: &G) -> Vec<(Figure, Player)> {
        let next = |game: &G| {
            let mv = game.moves().into_iter().next().filter(|_| game.outcome().is_none())?;
            let mut next = game.clone();
            next.play(mv);
            Some(next)
        };
        let games = std::iter::successors(Some(game.clone()), next).take(3);
        let boards = games.filter_map(|game| self.board(&game)).collect_vec();
        let figures = boards.iter().flat_map(Board::figures).map(|(_, piece)| piece.clone());
        figures.unique().in_order_of(|(_, owner)| owner.index()).collect()
    }

    /// A board that was set up by hand, as [`Start::position`] takes it. By default, its rows of
    /// letters. A game is set up by hand only if its start reads back from this.
    fn set_up(&self, board: &Board, _to_move: Player) -> Result<String, Error> {
        Ok(board.letter_rows().join("/"))
    }

    /// Reads a move as the user has chosen to write them.
    fn read_move(&self, game: &G, text: &str, _start: &Start) -> Result<G::Move, MoveError> {
        game.read_move(text)
    }

    /// A move's name in the user's language.
    fn move_name(&self, game: &G, mv: G::Move, _start: &Start) -> String {
        game.move_name(mv)
    }

    /// Splits a list into moves. By default a comma sets names apart, but joins a row to its column.
    fn split_moves<'a>(&self, _game: &G, list: &'a str) -> Vec<&'a str> {
        split_words(list)
    }

    /// Plays a list of moves, and adds the code of each to `played`. By default the list may have
    /// move numbers, brackets and quotes. A game needs its own only for more, such as comments.
    fn play_moves(
        &self,
        game: &mut G,
        list: &str,
        start: &Start,
        played: &mut Vec<String>,
        _warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        play_list(self, game, list, start, played)
    }

    /// The number that the next move has in a list of moves.
    fn move_number(&self, _game: &G) -> u32 {
        1
    }

    /// What to add to "White plays e4", such as ", taking a pawn".
    fn remark(&self, _game: &G, _mv: G::Move) -> Option<String> {
        None
    }

    /// What the players have to know now, such as "White is in check."
    fn news(&self, _game: &G) -> Option<String> {
        None
    }

    /// What stands beside the board for one side.
    fn standing(&self, _game: &G, _side: Player) -> Standing {
        Standing::default()
    }

    /// A sentence on the legal `moves` of the piece on a square, or why the mover has none there.
    #[doc(hidden)]
    fn describe_moves(&self, _game: &G, from: Square, moves: &[String]) -> Result<String, Error> {
        match moves {
            [] => Ok(format!("No move begins on {from}.")),
            _ => Ok(format!("The piece on {from} may play: {}", moves.join(" "))),
        }
    }

    /// A hint by a rule of thumb. Without one, a search finds the hint.
    fn hint(&self, _game: &G) -> Option<Hint> {
        None
    }

    /// Why the first move of a search's line is good, in a beginner's terms.
    fn reason(&self, _game: &G, _report: &Report<NamedMove>, _start: &Start) -> Option<String> {
        None
    }

    /// What a search by one of the game's evaluations has found, as its players would put it.
    /// Without this, scores are bare numbers for the player to move.
    #[doc(hidden)]
    fn commentary(
        &self,
        _game: &G,
        _report: &Report<NamedMove>,
        _start: &Start,
    ) -> Option<Commentary> {
        None
    }
}

impl<G: Notation> Presentation<G> for () {}

pub(crate) fn too_late(text: &str) -> MoveError {
    MoveError::new(format!("`{text}` comes after the end of the game"))
}

/// Where a move is made on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSquares {
    /// The square that a piece leaves; `None` if the move brings a new one.
    pub from: Option<Square>,
    /// The square that it comes to.
    pub to: Square,
}

impl MoveSquares {
    /// A move goes to the one square that it fills, or failing that, to the one that changes hands.
    /// So discs that it flips and men that it jumps make no difference.
    fn between(before: &Board, after: &Board) -> Option<Self> {
        let taken = |&at: &Square| after.owner(at).is_some() && after.owner(at) != before.owner(at);
        let (filled, captured): (Vec<_>, Vec<_>) =
            before.size().squares().filter(taken).partition(|&at| before.owner(at).is_none());
        let to =
            if filled.is_empty() { captured } else { filled }.into_iter().exactly_one().ok()?;
        let is_left =
            |&at: &Square| before.owner(at) == after.owner(to) && after.owner(at).is_none();
        Some(Self { from: before.size().squares().filter(is_left).exactly_one().ok(), to })
    }
}

/// How a person makes a move on a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// By pointing at these in turn: one square, from and to, or every hop.
    Squares(Vec<Square>),
    /// By pointing anywhere in this column, counted from 0.
    Column(u32),
    /// With a button that has the move's name, as for a pass.
    Button,
}

/// What stands beside the board for one side.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standing {
    /// The opponent's pieces that it has taken, the most valuable first.
    pub captured: Vec<Figure>,
    /// By how many points it is ahead on the board, if it is.
    pub lead: Option<u32>,
}

/// Advice for the player to move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// The move, named in the chosen language.
    pub mv: NamedMove,
    /// One or two sentences.
    pub reason: String,
    /// A picture, where one helps.
    pub board: Option<Board>,
}

impl Hint {
    /// Advice to play `mv`.
    pub fn new(mv: NamedMove, reason: String, board: Option<Board>) -> Self {
        Self { mv, reason, board }
    }
}

/// The result of a search, in the terms of a game's players.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Commentary {
    /// What ends the sentence "Scores are": `in pawns, for White`.
    pub scale: &'static str,
    /// `+0.35`, `mate in 7`.
    pub score: String,
    /// The best play, with a space between moves: `12...Nf6 13.e5`.
    pub line: String,
    /// A sentence without its full stop: `White is clearly better`.
    pub verdict: String,
}

impl Commentary {
    /// From its fields.
    pub fn new(scale: &'static str, score: String, line: String, verdict: String) -> Self {
        Self { scale, score, line, verdict }
    }
}
