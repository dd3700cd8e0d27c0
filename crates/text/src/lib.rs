#![doc = include_str!("../README.md")]
#![doc(hidden)]

mod count;
mod read;
mod slips;

pub use count::{counted, grouped};
pub use read::{Encoding, TextReader, UnknownEncoding, read_text};
pub use slips::{excerpt, nearest, slips};
