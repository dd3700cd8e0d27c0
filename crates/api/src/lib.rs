//! Every command as a typed request and a typed answer. Front ends parse, call and show.
//!
//! A module here is one command. Its `Request` has a field for each flag, and its `Answer`
//! serializes to the command's JSON. [`call`] reaches them all by name, with JSON in and out.
//! Nothing here prints or opens a file.
//!
//! The flags and the JSON are promised to last. These Rust items are not: they join the front ends
//! of plyworks to its libraries.

#![doc(hidden)]
#![allow(missing_docs, reason = "the manual describes the flags and the JSON fields")]

pub mod chess;
pub mod flags;
pub mod game;
pub mod learn;
pub mod paths;
pub mod perft;
pub mod picture;
pub mod schema;
pub mod tour;
pub mod values;

mod context;
mod named;
mod settings;
mod status;
mod verbs;
mod workbench;

pub use context::Context;
pub use named::Named;
pub use settings::Settings;
pub use status::{Interrupted, Status};
pub use verbs::{Reply, call, call_with_files, verbs};
