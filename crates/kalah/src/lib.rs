//! Kalah, with up to 16 pits a side and 255 seeds in all.
//!
//! A move sows the seeds of a pit, one a hole, along the mover's row, into the mover's store, and on
//! along the opponent's row. A last seed in the store earns another move. One in an empty pit of the
//! mover's captures the seeds that face it. When either row is empty, each side keeps what is in its own.
//!
//! ```
//! use plyworks_kalah::{Kalah, Capture, solver};
//! use plyworks_search::Limits;
//!
//! let game = Kalah::new(4, 3, Capture::Always)?;
//! let report = solver(16 << 20).solve(&game, &Limits::default());
//! assert_eq!(report.margin, Some(8));
//! # Ok::<(), plyworks_kalah::SetupError>(())
//! ```

mod definition;
mod evaluation;
mod game;
mod notation;
mod proof;
mod row;
mod setup;
mod tactics;

pub use definition::definition;
pub use evaluation::Heuristic;
pub use game::{Capture, Kalah, Pit, Pits};
pub use proof::solver;
pub use setup::SetupError;
pub use tactics::Tactics;
