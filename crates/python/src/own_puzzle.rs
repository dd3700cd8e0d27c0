//! A puzzle written in Python, as a [`Puzzle`].

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use plyworks::registry::PuzzleNotation;
use plyworks::search::path::{Puzzle, Reversible};
use plyworks::search::{Real, Score};
use plyworks::{Definition, Sketch};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::functions::{name_and_inputs, number};
use crate::own_game::wrong_return;
use crate::work::callback;

/// About what a small state takes in Python.
const BYTES_A_STATE: usize = 200;

/// The user's methods, as the package has found them.
#[derive(FromPyObject)]
pub struct OwnPuzzle {
    name: String,
    start: State,
    successors: Py<PyAny>,
    is_goal: Py<PyAny>,
    state_name: Py<PyAny>,
    heuristic: Option<Py<PyAny>>,
    rows: Option<Py<PyAny>>,
    /// `goals` and `predecessors`.
    reverse: Option<(Py<PyAny>, Py<PyAny>)>,
}

/// Any object that Python can hash and compare.
#[derive(Clone)]
pub struct State {
    object: Arc<Py<PyAny>>,
    hash: isize,
}

impl FromPyObject<'_, '_> for State {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self { hash: object.hash()?, object: Arc::new(object.to_owned().unbind()) })
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && (self.object.is(&*other.object)
                || callback(|py| self.object.bind(py).eq(&*other.object)))
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl State {
    fn ask<T>(&self, method: &Py<PyAny>, read: impl FnOnce(Bound<'_, PyAny>) -> PyResult<T>) -> T {
        callback(|py| read(method.bind(py).call1((&*self.object,))?))
    }
}

/// The definition keeps the puzzle, and each position shares it.
#[derive(Clone)]
struct Shared(Arc<OwnPuzzle>);

impl OwnPuzzle {
    pub fn definition(self) -> Definition {
        let ((name, inputs), puzzle) = (name_and_inputs(&self.name), Shared(Arc::new(self)));
        let (has_heuristic, is_reversible) =
            (puzzle.0.heuristic.is_some(), puzzle.0.reverse.is_some());
        let about = "a puzzle written in Python";
        let mut builder = Definition::puzzle(name, about, inputs, move |_, _| Ok(puzzle.clone()));
        if has_heuristic {
            builder = builder.heuristic("own", "the puzzle's heuristic()", estimate);
        }
        if is_reversible { builder.reversible() } else { builder }.build()
    }
}

fn estimate(Shared(puzzle): &Shared, state: &State) -> Real {
    let heuristic = puzzle.heuristic.as_ref().expect("it was looked for");
    state.ask(heuristic, |given| cost("heuristic()", given))
}

fn cost(method: &str, given: Bound<'_, PyAny>) -> PyResult<Real> {
    match number(method, given)? {
        cost @ ..0.0 => {
            Err(PyValueError::new_err(format!("{method} gave the negative cost {cost}")))
        }
        cost => Ok(Real::from_f64(cost)),
    }
}

fn steps(method: &str, given: Bound<'_, PyAny>) -> PyResult<Vec<(State, Real)>> {
    let wrong =
        |given: &Bound<'_, PyAny>| wrong_return(method, "pairs of a state and a cost", given);
    let step = |pair: PyResult<Bound<'_, PyAny>>| {
        let pair = pair?;
        let (state, price): (Bound<'_, PyAny>, _) = pair.extract().map_err(|_| wrong(&pair))?;
        Ok((state.extract()?, cost(method, price)?))
    };
    given.try_iter().map_err(|_| wrong(&given))?.map(step).collect()
}

impl Puzzle for Shared {
    type State = State;
    type Cost = Real;

    fn start(&self) -> State {
        self.0.start.clone()
    }

    fn successors(&self, state: &State) -> impl IntoIterator<Item = (State, Real)> {
        state.ask(&self.0.successors, |given| steps("successors()", given))
    }

    fn is_goal(&self, state: &State) -> bool {
        state.ask(&self.0.is_goal, |given| given.is_truthy())
    }

    fn heap_bytes(&self) -> usize {
        BYTES_A_STATE
    }
}

impl Shared {
    fn reverse(&self) -> &(Py<PyAny>, Py<PyAny>) {
        self.0.reverse.as_ref().expect("only then is it searched backwards")
    }
}

impl Reversible for Shared {
    fn goals(&self) -> impl IntoIterator<Item = State> {
        callback(|py| {
            let goals = self.reverse().0.bind(py).call0()?.try_iter()?;
            goals.map(|goal| goal?.extract()).collect::<PyResult<Vec<_>>>()
        })
    }

    fn predecessors(&self, state: &State) -> impl IntoIterator<Item = (State, Real)> {
        state.ask(&self.reverse().1, |given| steps("predecessors()", given))
    }
}

impl PuzzleNotation for Shared {
    fn state_name(&self, state: &State) -> String {
        state.ask(&self.0.state_name, |name| name.extract())
    }

    fn sketch(&self, state: &State) -> Sketch {
        let Some(rows) = &self.0.rows else { return Sketch::default() };
        Sketch::board(state.ask(rows, |rows| rows.extract::<Vec<_>>()))
    }
}
