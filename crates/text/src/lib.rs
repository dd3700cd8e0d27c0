//! Users' text: quoted in a message, or matched with the name that it was meant for.
//!
//! This crate joins the others of plyworks, and none of it is promised to last.

#![doc(hidden)]

mod slips;

pub use slips::{excerpt, nearest};
