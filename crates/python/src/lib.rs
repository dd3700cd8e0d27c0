//! The native half of the Python package. `python/plyworks` gives it its names and keywords.

#![cfg(feature = "extension")]

mod call;
mod functions;
mod own_game;
mod own_puzzle;
mod position;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::call::{Reply, call, check_search, is_player, main, read_file, verbs};
    #[pymodule_export]
    use super::position::{Position, open_position};
    #[pymodule_export]
    use super::work::PlyworksWarning;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
