//! Judges the moves of a game by how far each lowers its player's winning chances.
//!
//! Chances, unlike pawns, level off: to give back one pawn of ten is no fault, and to lose the only
//! one is.

mod annotate;
mod picture;
mod words;

use plyworks_chess::{Chess, Color, Move, Position};
use plyworks_chess_pgn::Game;
use plyworks_search::engine::Request;
use plyworks_search::{Game as _, Limits, Watch};
use rayon::prelude::*;

pub use picture::{page, stacked_graphs};
pub use words::Advice;

use crate::{WhiteScore, default_engine};

/// A move that seems to lose this much gets a second look, with so many times the nodes.
const DOUBTFUL_LOSS: f64 = 0.07;
const SECOND_LOOK: u64 = 4;
/// How steeply accuracy falls: a typical loss of 0.05 gives 82, and one of 0.2 gives 45.
const ACCURACY_DECAY: f64 = 4.0;
/// Further than this, a line of the engine's is too uncertain to show.
const MOST_PLIES_OF_A_LINE: usize = 8;
const TABLE_BYTES_A_NODE: usize = 8;
const MOST_TABLE_BYTES: usize = 64 << 20;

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
    pub fn least_loss(self) -> f64 {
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

/// What the engine expects of a position.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// With best play.
    pub score: WhiteScore,
    /// The start of best play. Empty if the game is over.
    pub line: Vec<Move>,
}

impl Review {
    /// Searches each position with so many nodes, on rayon's threads, and counts each move on
    /// `watch`. `None` if that is stopped.
    pub fn of(game: &Game, nodes: u64, watch: &Watch) -> Option<Self> {
        let whole = Chess::from(game);
        let plies = whole.history().len();
        let look = |ply: usize, nodes: u64| {
            let mut then = whole.clone();
            (ply..plies).for_each(|_| then.undo(()));
            (!watch.is_stopped()).then(|| Outlook::of(&then, nodes, watch))
        };
        let moves = |outlooks: &[Outlook]| -> Vec<_> {
            let reviewed = |(&(position, mv), pair): (_, &[Outlook])| ReviewedMove {
                position,
                mv,
                before: pair[0].clone(),
                after: pair[1].clone(),
            };
            whole.history().iter().zip(outlooks.windows(2)).map(reviewed).collect()
        };
        let each_position = |look: &(dyn Fn(usize) -> Option<Outlook> + Sync)| {
            (0..plies + 1).into_par_iter().map(look).collect::<Option<Vec<_>>>()
        };

        let first = each_position(&|ply| {
            look(ply, nodes).inspect(|_| watch.advance((ply < plies).into()))
        })?;
        let doubts = Vec::from_iter(moves(&first).iter().map(|it| it.loss() >= DOUBTFUL_LOSS));
        let second = each_position(&|ply| {
            let is_beside_doubt = doubts[ply.saturating_sub(1)..plies.min(ply + 1)].contains(&true);
            match is_beside_doubt {
                true => look(ply, nodes.saturating_mul(SECOND_LOOK)),
                false => Some(first[ply].clone()),
            }
        })?;
        (!watch.is_stopped()).then(|| Self { game: game.clone(), moves: moves(&second) })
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
    /// The engine's choice, unless the rules had ended the game.
    pub fn best_move(&self) -> Option<Move> {
        self.before.line.first().copied()
    }

    /// The expected points that it gives away. The engine's own move loses none, even if a look from
    /// one ply nearer shows the position to be worse than it seemed.
    pub fn loss(&self) -> f64 {
        let points = |outlook: &Outlook| outlook.score.points(self.position.turn());
        match self.mv.zip(self.best_move()) {
            Some((mv, best)) if mv != best => (points(&self.before) - points(&self.after)).max(0.0),
            _ => 0.0,
        }
    }

    /// `None` for a move that is good enough.
    pub fn fault(&self) -> Option<Fault> {
        Fault::ALL.into_iter().rfind(|fault| self.loss() >= fault.least_loss())
    }
}

impl Outlook {
    /// A fresh engine gives the same result whichever thread gets the position.
    fn of(game: &Chess, nodes: u64, watch: &Watch) -> Self {
        let mut limits = Limits::default();
        (limits.nodes, limits.watch) = (Some(nodes), watch.part());
        let bytes = usize::try_from(nodes).unwrap_or(usize::MAX).saturating_mul(TABLE_BYTES_A_NODE);
        let mut engine = default_engine(bytes.min(MOST_TABLE_BYTES));
        // A depth that the limit cuts short may leave only a bound, and a line of one move.
        let mut finished = None;
        let last = engine.search(game, &Request::from(limits), |it| finished = Some(it.clone()));
        let analysis = finished.unwrap_or(last);
        Self {
            score: WhiteScore::of(game.position().turn(), analysis.score),
            line: analysis.best_line().iter().copied().take(MOST_PLIES_OF_A_LINE).collect(),
        }
    }
}
