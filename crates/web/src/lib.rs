#![doc = include_str!("../README.md")]
#![doc(hidden)]

mod job;
mod quota;
#[cfg(feature = "server")]
mod server;

pub use job::{Client, Event, answer};
pub use quota::Quota;
#[cfg(feature = "server")]
pub use server::Server;
