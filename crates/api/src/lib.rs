#![doc = include_str!("../README.md")]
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
