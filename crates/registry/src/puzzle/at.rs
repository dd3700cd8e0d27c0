//! A puzzle at one of its states, as a game for one player.

use std::sync::Arc;

use itertools::Itertools;
use plyworks_search::path::{Puzzle, Reversible};
use plyworks_search::solver::wide_key;
use plyworks_search::{Game, Keyed, MoveError, Notation, Outcome, Player, Sketch};
use plyworks_text::excerpt;

use super::PuzzleNotation;
use crate::Presentation;

/// So many moves are named to someone who has typed a wrong one.
const MOVES_NAMED: usize = 20;

/// The puzzle `P` at one of its states. As a game it is won at a goal, and lost at a dead end. As a
/// puzzle it starts from that state.
pub struct At<P: Puzzle> {
    puzzle: Arc<P>,
    state: P::State,
}

/// A move of such a game: a place in the list of successors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step(usize);

impl<P: Puzzle> At<P> {
    /// The puzzle at its start.
    pub fn new(puzzle: P) -> Self {
        Self { state: puzzle.start(), puzzle: Arc::new(puzzle) }
    }

    /// The puzzle as it was set up.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Where the moves have led.
    pub fn state(&self) -> &P::State {
        &self.state
    }

    /// Where a legal move leads.
    pub fn after(&self, Step(place): Step) -> P::State {
        self.steps().nth(place).expect("the move is one of `moves`").0
    }

    fn steps(&self) -> impl Iterator<Item = (P::State, P::Cost)> {
        self.puzzle.successors(&self.state).into_iter()
    }
}

impl<P: Puzzle> Clone for At<P> {
    fn clone(&self) -> Self {
        Self { puzzle: Arc::clone(&self.puzzle), state: self.state.clone() }
    }
}

impl<P: Puzzle> Game for At<P> {
    type Move = Step;
    type Moves = Vec<Step>;
    type Undo = P::State;

    fn to_move(&self) -> Player {
        Player::First
    }

    fn moves(&self) -> Vec<Step> {
        (0..self.steps().count()).map(Step).collect()
    }

    fn play(&mut self, step: Step) -> P::State {
        let next = self.after(step);
        std::mem::replace(&mut self.state, next)
    }

    fn undo(&mut self, before: P::State) {
        self.state = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.puzzle.is_goal(&self.state) {
            true => Some(Outcome::Win),
            false => self.steps().next().is_none().then_some(Outcome::Loss),
        }
    }
}

impl<P: Puzzle> Keyed for At<P> {
    type Key = u128;

    fn key(&self) -> u128 {
        wide_key(&self.state)
    }
}

impl<P: PuzzleNotation> Notation for At<P> {
    fn move_name(&self, step: Step) -> String {
        self.puzzle.step_name(&self.state, &self.after(step))
    }

    fn move_code(&self, step: Step) -> String {
        one_word(&self.move_name(step))
    }

    fn read_move(&self, text: &str) -> Result<Step, MoveError> {
        let names = || self.steps().map(|(next, _)| self.puzzle.step_name(&self.state, &next));
        names().position(|name| name == text || one_word(&name) == text).map(Step).ok_or_else(
            || {
                let more = if names().nth(MOVES_NAMED).is_some() { " …" } else { "" };
                let (text, names) = (
                    excerpt(text),
                    names().take(MOVES_NAMED).map(|name| one_word(&name)).join(" "),
                );
                MoveError::new(format!("`{text}` is not one of the moves {names}{more}"))
            },
        )
    }

    fn sketch(&self) -> Sketch {
        self.puzzle.sketch(&self.state)
    }
}

/// In a list of moves, a space would end the name.
fn one_word(name: &str) -> String {
    name.replace(char::is_whitespace, "_")
}

impl<P: Puzzle> Puzzle for At<P> {
    type State = P::State;
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        self.state.clone()
    }

    fn successors(&self, state: &P::State) -> impl IntoIterator<Item = (P::State, P::Cost)> {
        self.puzzle.successors(state)
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.puzzle.is_goal(state)
    }

    fn rank(&self, state: &P::State) -> Option<u32> {
        self.puzzle.rank(state)
    }

    fn heap_bytes(&self) -> usize {
        self.puzzle.heap_bytes()
    }
}

impl<P: Reversible> Reversible for At<P> {
    fn goals(&self) -> impl IntoIterator<Item = P::State> {
        self.puzzle.goals()
    }

    fn predecessors(&self, state: &P::State) -> impl IntoIterator<Item = (P::State, P::Cost)> {
        self.puzzle.predecessors(state)
    }
}

/// Shows a position as the name of its state.
pub(super) struct StateName;

impl<P: PuzzleNotation> Presentation<At<P>> for StateName {
    fn position_text(&self, game: &At<P>) -> String {
        game.puzzle.state_name(&game.state)
    }
}
