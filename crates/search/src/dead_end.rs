//! The commonest slip in a game's rules: a position with no move and no outcome.

use std::fmt;

use crate::{Game, Notation};

/// The way to a position in which the game is not over, and yet there is no move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeadEnd {
    /// For each move from the root: its place in [`Game::moves`], and its name.
    path: Vec<(usize, String)>,
}

impl DeadEnd {
    /// The moves that lead there. They have their `Debug` form, unless they were [`named`](Self::named).
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.path.iter().map(|(_, name)| name.as_str())
    }

    /// The same moves as people write them. `root` is the position that was searched.
    pub fn named<G: Notation>(mut self, root: &G) -> Self {
        let mut game = root.clone();
        for (place, name) in &mut self.path {
            let Some(mv) = game.moves().into_iter().nth(*place) else { break };
            *name = game.move_name(mv);
            game.play(mv);
        }
        self
    }

    /// The dead end that these moves lead to.
    #[doc(hidden)]
    pub fn after<G: Game>(root: &G, moves: &[G::Move]) -> Self {
        let mut game = root.clone();
        let step_and_play = |&mv: &G::Move| {
            let step = step(&game, mv);
            game.play(mv);
            step
        };
        Self { path: moves.iter().map(step_and_play).collect() }
    }

    /// Puts a move of `game` in front, on the way back to the root.
    #[cold]
    pub(crate) fn prepend<G: Game>(&mut self, game: &G, mv: G::Move) {
        self.path.insert(0, step(game, mv));
    }

    /// `at the start`, or `after a1 b2`.
    #[doc(hidden)]
    pub fn place<'a>(moves: impl IntoIterator<Item = &'a str>) -> String {
        match itertools::join(moves, " ") {
            moves if moves.is_empty() => "at the start".into(),
            moves => format!("after {moves}"),
        }
    }

    /// What is wrong there, and the way out.
    #[doc(hidden)]
    pub const FAULT: &str = "there is no legal move, yet the game has no outcome. Let `outcome` say \
                             how it has ended, or add a move that passes";
}

fn step<G: Game>(game: &G, mv: G::Move) -> (usize, String) {
    let place = game.moves().into_iter().position(|other| other == mv);
    (place.unwrap_or(usize::MAX), format!("{mv:?}"))
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Self::place(self.moves()), Self::FAULT)
    }
}
