//! Puzzles whose answer is a shortest path, in the same registry as the games.
//!
//! Such a puzzle is also a game for one player, [`At`], and so it is set up, shown, played and saved
//! as any game is. Only its searches are its own.

mod any;
mod at;
mod builder;
mod settings;
mod typed;

pub use any::{AnyPuzzle, PathFinding, PathTrace, StateGraph};
pub use at::{At, Step};
pub use builder::PuzzleBuilder;
use plyworks_search::Sketch;
use plyworks_search::path::Puzzle;
pub use settings::PathSettings;
pub(crate) use typed::Searches;

/// The name of the heuristic that is zero everywhere, which every puzzle has.
pub const NO_HEURISTIC: &str = "none";

/// A puzzle that can be typed and shown. Only the name of a state is needed.
pub trait PuzzleNotation: Puzzle<State: Send + Sync> + Send + Sync + 'static {
    /// A state as people write it. No two have the same name.
    fn state_name(&self, state: &Self::State) -> String;

    /// The move that leads from a state to one of its successors. By default, where it leads.
    fn step_name(&self, _from: &Self::State, to: &Self::State) -> String {
        self.state_name(to)
    }

    /// The state as a board, if it is one.
    fn sketch(&self, _state: &Self::State) -> Sketch {
        Sketch::default()
    }

    /// A sentence on why no path leads from a state to a goal, if that is known without a search.
    fn obstacle(&self, _from: &Self::State) -> Option<String> {
        None
    }

    /// Every state, if the puzzle is given by listing them. A heuristic is then judged on them
    /// whenever it is used.
    fn states(&self) -> Option<Vec<Self::State>> {
        None
    }
}
