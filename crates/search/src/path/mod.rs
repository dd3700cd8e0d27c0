//! Shortest paths: breadth-first search, A* and their relatives, for any [`Puzzle`].
//!
//! ```
//! use plyworks_search::path::{Puzzle, Search, a_star, breadth_first};
//!
//! /// From 1 to a number, by adding one or by doubling.
//! struct Reach(u32);
//!
//! impl Puzzle for Reach {
//!     type State = u32;
//!     type Cost = u32;
//!
//!     fn start(&self) -> u32 {
//!         1
//!     }
//!
//!     fn successors(&self, &number: &u32) -> impl IntoIterator<Item = (u32, u32)> {
//!         [(number + 1, 1), (number * 2, 1)]
//!     }
//!
//!     fn is_goal(&self, &number: &u32) -> bool {
//!         number == self.0
//!     }
//! }
//!
//! let path = Search::new(&Reach(24)).run(breadth_first)?.path.unwrap();
//! assert_eq!((path.states, path.cost), (vec![1, 2, 3, 6, 12, 24], 5));
//!
//! let doublings = |&number: &u32| (24 / number).max(1).ilog2();
//! let report = Search::new(&Reach(24)).heuristic(&doublings).run(a_star)?;
//! assert_eq!(report.path.unwrap().cost, 5);
//! # Ok::<(), plyworks_search::SearchError>(())
//! ```
//!
//! Five of the algorithms are one loop with different frontiers: start reading at `explore.rs`.

mod bidirectional;
mod census;
mod conventions;
mod deepening;
mod explore;
mod frontier;
mod observer;
mod parallel_ida;
mod puzzle;
mod search;
mod space;
pub mod trace;
mod tree;
mod walk;

pub use bidirectional::bidirectional;
pub use census::{Census, census, census_to_goal};
pub use conventions::{Conventions, GoalTest, Repeats, Ties};
pub use deepening::{ida_star, iterative_deepening};
pub use explore::{a_star, breadth_first, depth_first, greedy_best_first, uniform_cost};
pub use observer::{Event, Fate};
#[doc(hidden)]
pub use parallel_ida::{Incremental, parallel_ida_star};
pub use puzzle::{Cost, Puzzle, Reversible};
pub use search::{Algorithm, Counts, Path, Report, Search};
pub use space::{Edge, Flaws, Inconsistency, Overestimate, Space};
pub use tree::{Node, Side};
pub use walk::{Halt, Walk};
