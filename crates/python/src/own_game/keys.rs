//! Numbers that stand for the user's positions and moves.
//!
//! Python's hashes will not do for positions: `hash(-1) == hash(-2)`, and so for tuples of them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyIterator, PyString, PyTuple};
use rustc_hash::FxHashMap;

use super::Move;

/// About what a small position and its entry take.
const BYTES_A_POSITION: usize = 256;
const MOST_MOVES: usize = 1_000_000;
/// Among fewer moves than this, a look at each is quicker than a hash table.
const FEW_MOVES: usize = 32;

/// Gives equal positions the same number.
#[derive(Clone)]
pub struct Keys {
    known: Arc<(Py<PyDict>, AtomicU64)>,
    most: usize,
}

impl Keys {
    pub fn new(py: Python<'_>) -> Self {
        Self { known: Arc::new((PyDict::new(py).unbind(), AtomicU64::new(0))), most: usize::MAX }
    }

    /// For a search, which may forget: a position with a new number is only searched again.
    pub fn within(&self, bytes: usize) -> Self {
        Self { most: (bytes / BYTES_A_POSITION).max(1 << 12), ..self.clone() }
    }

    pub fn number(&self, position: &Bound<'_, PyAny>) -> PyResult<u64> {
        let (known, next) = (self.known.0.bind(position.py()), &self.known.1);
        if let Some(number) = known.get_item(position)? {
            return number.extract();
        } else if known.len() >= self.most {
            known.clear();
        }
        let number = next.fetch_add(1, Relaxed);
        known.set_item(position, number).map(|()| number)
    }
}

/// A move is known by its hash if that follows from its value, and otherwise by its place.
pub fn identify(moves: Bound<'_, PyIterator>) -> PyResult<Vec<(Move, Py<PyAny>)>> {
    let mut identified: Vec<(Move, Py<PyAny>)> = Vec::with_capacity(moves.size_hint().0.min(1024));
    let mut places = FxHashMap::default();
    for (place, mv) in moves.enumerate() {
        if place == MOST_MOVES {
            return Err(PyValueError::new_err(format!("a position has over {MOST_MOVES} moves")));
        }
        let mv = mv?;
        let mut id =
            if has_lasting_hash(&mv) { mv.hash().ok() } else { None }.unwrap_or(place as _);
        loop {
            let other = match place {
                ..FEW_MOVES => identified.iter().position(|earlier| earlier.0 == Move(id)),
                _ => places.get(&id).copied(),
            };
            match other {
                Some(other) if !mv.eq(&identified[other].1)? => id = id.wrapping_add(1),
                _ => break,
            }
        }
        identified.push((Move(id), mv.unbind()));
        if identified.len() == FEW_MOVES {
            places.extend(identified.iter().map(|mv| mv.0.0).zip(0..));
        } else if identified.len() > FEW_MOVES {
            places.insert(id, place);
        }
    }
    Ok(identified)
}

fn has_lasting_hash(mv: &Bound<'_, PyAny>) -> bool {
    if mv.is_exact_instance_of::<PyInt>() || mv.is_exact_instance_of::<PyString>() {
        return true;
    } else if let Ok(parts) = mv.cast::<PyTuple>() {
        return parts.iter().all(|part| has_lasting_hash(&part));
    }
    let (py, name) = (mv.py(), intern!(mv.py(), "__hash__"));
    let hashes = [mv.get_type(), py.get_type::<PyAny>()].map(|class| class.getattr(name));
    matches!(hashes, [Ok(own), Ok(by_address)] if !own.is(&by_address))
}
