//! Nim: take any number of objects from one heap, and whoever takes the last one wins.
//!
//! ```
//! use plyworks_nim::{Nim, solver};
//! use plyworks_search::{Goal, Limits, Notation};
//!
//! let nim: Nim = "3,4,5".parse()?;
//! let report = solver(1 << 20).solve(&nim, Goal::Outcome, &Limits::default());
//! assert_eq!(report.best_move().map(|&take| nim.move_name(take)).as_deref(), Some("1:2"));
//! # Ok::<(), plyworks_nim::NimError>(())
//! ```

mod definition;
mod game;
mod notation;
mod proof;

pub use definition::definition;
pub use game::{Nim, Take};
pub use notation::NimError;
pub use proof::solver;
