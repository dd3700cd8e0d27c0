//! Judges the moves of a game by how far each lowers its player's winning chances.
//!
//! Chances, unlike pawns, level off: to give back one pawn of ten is no fault, and to lose the only
//! one is.

mod annotate;
mod outlook;
mod picture;
mod words;

use plyworks_chess::{Chess, Color, Move, Position};
use plyworks_chess_pgn::Game;
use plyworks_search::Watch;
use rayon::prelude::*;

pub use outlook::Outlook;
pub use picture::{page, stacked_graphs};
pub use words::Advice;

/// A move that seems to lose this much gets a second look, with so many times the nodes.
const DOUBTFUL_LOSS: f64 = 0.07;
const SECOND_LOOK: u64 = 4;
/// How steeply accuracy falls: a typical loss of 0.05 gives 82, and one of 0.2 gives 45.
const ACCURACY_DECAY: f64 = 4.0;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

impl Fault {
    /// The least first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The loss of expected points from which a move counts as this.
    fn least_loss(self) -> f64 {
        [0.1, 0.2, 0.3][self as usize]
    }

    /// In lower case.
    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// For more than one.
    pub fn plural(self) -> &'static str {
        ["inaccuracies", "mistakes", "blunders"][self as usize]
    }

    /// What a book puts after the move.
    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// A game with the engine's view of each move in its main line.
#[derive(Clone, Debug)]
pub struct Review {
    /// As it was given.
    pub game: Game,
    /// One for each ply.
    pub moves: Vec<ReviewedMove>,
}

/// The engine's view of one move.
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    /// The position in which it was played.
    pub position: Position,
    /// `None` is a null move.
    pub mv: Option<Move>,
    /// With the best move in its place.
    pub before: Outlook,
    /// With the best reply to it.
    pub after: Outlook,
}

impl Review {
    /// Searches each position with so many nodes, on rayon's threads, and counts each move on
    /// `watch`. `None` if that is stopped.
    pub fn of(game: &Game, nodes: u64, watch: &Watch) -> Option<Self> {
        let whole = Chess::from(game);
        let plies = whole.history().len();
        let each_position = |look: &(dyn Fn(usize) -> Option<Outlook> + Sync)| {
            (0..plies + 1).into_par_iter().map(look).collect::<Vec<_>>()
        };
        let first = each_position(&|ply| {
            let alternative = Outlook::of_alternatives(&whole, ply, nodes, watch);
            watch.advance((ply < plies).into());
            alternative
        });
        let losses = Vec::from_iter(back_up(&whole, &first)?.iter().map(ReviewedMove::loss));
        let second = each_position(&|ply| {
            let beside = &losses[ply.saturating_sub(1)..plies.min(ply + 1)];
            match beside.iter().any(|&loss| loss >= DOUBTFUL_LOSS) {
                true => {
                    Outlook::of_alternatives(&whole, ply, nodes.saturating_mul(SECOND_LOOK), watch)
                }
                false => first[ply].clone(),
            }
        });
        let moves = back_up(&whole, &second).filter(|_| !watch.is_stopped())?;
        Some(Self { game: game.clone(), moves })
    }

    /// From 0 to 100; `None` if the side never had a choice. It goes by the root mean square of the
    /// losses, so that many easy moves do not hide a blunder.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let choices = self.moves_of(side).filter(|it| it.position.legal_moves().len() > 1);
        let squares = Vec::from_iter(choices.map(|it| it.loss().powi(2)));
        let mean =
            (!squares.is_empty()).then(|| squares.iter().sum::<f64>() / squares.len() as f64);
        mean.map(|mean| 100.0 * (-ACCURACY_DECAY * mean.sqrt()).exp())
    }

    /// How many of a side's moves have this fault.
    pub fn count(&self, side: Color, fault: Fault) -> usize {
        self.moves_of(side).filter(|it| it.fault() == Some(fault)).count()
    }

    /// White's expected points at the start, and after each move.
    pub fn chances(&self) -> Vec<f64> {
        let outlooks = self.moves.first().map(|first| &first.before).into_iter();
        let outlooks = outlooks.chain(self.moves.iter().map(|it| &it.after));
        outlooks.map(|outlook| outlook.score.points(Color::White)).collect()
    }

    fn moves_of(&self, side: Color) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(move |it| it.position.turn() == side && it.mv.is_some())
    }
}

impl ReviewedMove {
    /// The best that was found, which may be this one.
    pub fn best_move(&self) -> Option<Move> {
        self.before.line.first().copied()
    }

    /// The expected points that it gives away. A null move is not judged.
    pub fn loss(&self) -> f64 {
        let points = |outlook: &Outlook| outlook.score.points(self.position.turn());
        self.mv.and(self.best_move()).map_or(0.0, |_| points(&self.before) - points(&self.after))
    }

    /// `None` for a move that is good enough.
    pub fn fault(&self) -> Option<Fault> {
        Fault::ALL.into_iter().rfind(|fault| self.loss() >= fault.least_loss())
    }
}

/// Minimax along the game, from its end: a position is worth the better of the move that was played
/// and the best alternative. So what the engine sees only late, such as the point of a sacrifice,
/// counts for the moves that led there. `None` if the last position has no outlook.
fn back_up(game: &Chess, alternatives: &[Option<Outlook>]) -> Option<Vec<ReviewedMove>> {
    let (mut after, mut moves) = (alternatives.last()?.clone()?, Vec::new());
    for (&(position, mv), alternative) in game.history().iter().zip(alternatives).rev() {
        let choices = alternative.clone().into_iter().chain(mv.map(|mv| after.reached_by(mv)));
        let before = choices.max_by_key(|it| it.score.for_side(position.turn()))?;
        let after = std::mem::replace(&mut after, before.clone());
        moves.push(ReviewedMove { position, mv, before, after });
    }
    moves.reverse();
    Some(moves)
}
