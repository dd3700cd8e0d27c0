//! The evidence on Warnsdorff's rule.

mod compare;
mod ties;

pub use compare::{Comparison, Record};
pub use ties::{TieTally, refute, tally_ties};
