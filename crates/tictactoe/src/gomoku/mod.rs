//! What the engine search needs in order to play gomoku well, and any other m,n,k game with it.
//!
//! The words are gomoku's, whatever `k` is: a *five* wins, a *four* lacks one mark, a *three* two.
//!
//! | File | Knows |
//! |---|---|
//! | `shape.rs` | what a mark would make on one line |
//! | `prospect.rs` | what it would make on all four, and what that is worth |
//! | `board.rs` | that for every empty square, kept up to date |
//! | `evaluation.rs`, `weights.rs` | the sum over the board |
//! | `threats.rs` | which moves force, which defend, and which results need no search |
//! | `brain/` | the Gomocup protocol |
//!
//! ```
//! use plyworks_search::engine::{Engine, Request, plies_to_end};
//! use plyworks_search::{Game, Notation};
//! use plyworks_tictactoe::gomoku::{PatternBoard, Patterns, Threats};
//! use plyworks_tictactoe::mnk::{Mnk, Rules};
//!
//! let mut game = Mnk::new(Rules::GOMOKU);
//! for name in ["f8", "a1", "g8", "a15", "h9", "o1", "h10", "o15"] {
//!     game.play(game.read_move(name)?);
//! }
//! let mut request = Request::default();
//! request.limits.depth = Some(4);
//! let mut engine = Engine::new(Patterns, Threats, 1 << 20);
//! let analysis = engine.search(&PatternBoard::from(&game), &request, |_| {});
//! // Two open threes at once cannot both be stopped.
//! assert_eq!(analysis.best_move(), Some(game.read_move("h8")?));
//! assert_eq!(plies_to_end(analysis.score), Some(5));
//! # Ok::<(), plyworks_search::MoveError>(())
//! ```

mod board;
mod brain;
mod evaluation;
mod opening;
mod prospect;
mod shape;
mod threats;
#[doc(hidden)]
pub mod tuning;
mod weights;

pub use crate::definition::mnk::gomoku as definition;
pub use board::PatternBoard;
pub use brain::serve_gomocup;
pub use evaluation::Patterns;
pub use opening::fair_opening;
pub use threats::Threats;
