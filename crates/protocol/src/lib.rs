#![doc = include_str!("../README.md")]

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
