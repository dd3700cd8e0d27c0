//! The browser's front end: the page in `page/`, and what answers its requests.
//!
//! [`answer`] runs one request within its [`Quota`], and tells a [`Client`] of all that happens. The
//! `Server` calls it for HTTP, and the static site in a worker, so the page cannot tell them apart.
//!
//! The routes are promised to last. These Rust items are not: they join the front ends of plyworks.

#![doc(hidden)]

mod job;
mod quota;
#[cfg(feature = "server")]
mod server;

pub use job::{Client, Event, answer};
pub use quota::Quota;
#[cfg(feature = "server")]
pub use server::Server;
