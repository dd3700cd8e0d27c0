//! Other programs as players and as move generators.
//!
//! Such a program may crash, hang or babble. Every wait here has a limit, every failure says what
//! the program last wrote, and nothing that was started outlives its client.
//!
//! ```no_run
//! use std::time::Duration;
//!
//! use plyworks_protocol::{Go, UciClient};
//! use plyworks_search::Watch;
//!
//! let (patience, watch) = (Duration::from_secs(10), Watch::new());
//! let mut engine = UciClient::start(&"stockfish".parse()?, patience, &watch)?;
//! engine.set_position("7k/8/6K1/8/8/8/8/R7 w - - 0 1", &[]);
//! let mut go = Go::default();
//! go.depth = Some(5);
//! assert_eq!(engine.best_move(&go, patience, &watch)?, "a1a8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command_line;
mod divide;
mod error;
mod gomocup;
mod process;
mod reaper;
mod uci;

pub use command_line::{CommandLine, Log};
pub use divide::Divide;
pub use error::{Error, Fault};
pub use gomocup::GomocupClient;
pub use process::Process;
pub use uci::{Go, UciClient, Verdict};
