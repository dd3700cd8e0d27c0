//! Other programs as players and as move generators.
//!
//! Such a program may crash, hang or babble. Every wait here has a limit, every failure says what
//! the program last wrote, and nothing that was started outlives its [`Process`].

mod divide;
mod error;
mod gomocup;
mod process;
mod reaper;
mod uci;

pub use divide::Divide;
pub use error::{Error, Fault};
pub use gomocup::GomocupClient;
pub use process::{CommandLine, Process};
pub use uci::{Go, UciClient};
