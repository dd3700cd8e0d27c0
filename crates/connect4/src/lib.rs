//! Connect Four, on every board that fits 128 bits.
//!
//! ```
//! use plyworks_connect4::{ConnectFour, solver};
//! use plyworks_search::{Game, Goal, Limits, Notation, Outcome};
//!
//! let mut game = ConnectFour::default();
//! for column in ["4", "4", "3", "3"] {
//!     game.play(game.read_move(column)?);
//! }
//! let report = solver(&game, 16 << 20).solve(&game, Goal::Fastest, &Limits::default());
//! assert_eq!((report.outcome, report.plies), (Some(Outcome::Win), Some(3)));
//! # Ok::<(), plyworks_search::MoveError>(())
//! ```

mod bits;
mod definition;
mod game;
mod layout;
mod notation;
mod play;
mod proof;
mod setup;
mod typed;

pub use definition::definition;
pub use game::{Column, Columns, ConnectFour};
pub use play::{Fours, Threats};
pub use proof::solver;
pub use setup::SetupError;
