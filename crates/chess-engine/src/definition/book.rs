//! Opening books, as players open them.

use std::path::Path;
use std::sync::Arc;

use plyworks_registry::{Error, NamedMove, OpeningBook, Position};

use super::chess_of;
use crate::Book;

/// A Polyglot file, or without one the built-in main lines.
pub fn open(file: Option<&Path>) -> Result<Arc<dyn OpeningBook>, Error> {
    let Some(path) = file else { return Ok(Arc::new(MainLines)) };
    let unread = |error| Error::BadInput(format!("cannot read {}: {error}", path.display()));
    Ok(Arc::new(Book::open(path).map_err(unread)?))
}

struct MainLines;

impl OpeningBook for MainLines {
    fn choose(&self, position: &Position, seed: u64) -> Option<NamedMove> {
        OpeningBook::choose(Book::main_lines(), position, seed)
    }
}

impl OpeningBook for Book {
    fn choose(&self, position: &Position, seed: u64) -> Option<NamedMove> {
        let chess = chess_of(position);
        Some(NamedMove::new(chess, Book::choose(self, chess, seed)?))
    }
}
