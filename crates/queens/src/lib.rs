//! N queens: put one in each row of the board, so that no two share a column or a diagonal.
//!
//! It is a game for one player, so alpha-beta is backtracking, and a census counts the solutions.
//!
//! ```
//! use plyworks_queens::Queens;
//! use plyworks_search::{Limits, count};
//!
//! let census = count::census(&Queens::new(8)?, &Limits::default()).unwrap();
//! assert_eq!((census.tree.first_wins, census.tree.nodes), (92, 2057));
//! # Ok::<(), plyworks_queens::QueensError>(())
//! ```

mod definition;
mod game;
mod hints;
mod notation;

pub use definition::definition;
pub use game::Queens;
pub use notation::QueensError;
