//! Users' text: read from a file, quoted in a message, or matched with the name that it was meant for.
//!
//! This crate joins the others of plyworks, and none of it is promised to last.

#![doc(hidden)]

mod count;
mod read;
mod slips;

pub use count::{counted, grouped};
pub use read::{Encoding, TextReader, UnknownEncoding, read_text};
pub use slips::{excerpt, nearest, slips};
