//! Graphs that are typed as text, as the puzzle `graph`.
//!
//! ```
//! use plyworks_registry::{Registry, Request, Start};
//!
//! let mut start = Start::default();
//! start.position = Some("S - A 1; A - G 2; S - G 4".into());
//! let graph = Registry::new().with(plyworks_graph::definition()).open("graph", &start)?;
//! let found = graph.puzzle().unwrap().solve(&Request::default())?;
//! assert_eq!((found.cost(), found.line), (Some(3.0), vec!["A".into(), "G".into()]));
//! # Ok::<(), plyworks_registry::Error>(())
//! ```

mod decimal;
mod definition;
mod draft;
mod exercise;
mod graph;
mod read;

pub use definition::definition;
