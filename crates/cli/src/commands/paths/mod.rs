//! How the commands show a search for a path.

mod tables;
mod text;

pub use tables::{show_census, show_comparison};
pub use text::{brief, show_trace, solution};
