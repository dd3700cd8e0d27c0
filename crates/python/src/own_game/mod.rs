//! A game written in Python, as a [`Game`].

mod definition;
mod keys;

use std::sync::{Arc, OnceLock};

pub use definition::{Rules, definition};
use keys::Keys;
use plyworks::search::Scored;
use plyworks::search::solver::wide_key;
use plyworks::{Game, Keyed, Notation, Outcome, Player, Sketch};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;

use crate::work::callback;

#[derive(Clone)]
pub struct OwnGame {
    node: Arc<Node>,
    rules: Arc<Rules>,
    /// `None` if positions cannot be hashed.
    keys: Option<Keys>,
}

/// One of the user's positions, which is asked each question once.
pub struct Node {
    object: Py<PyAny>,
    to_move: Player,
    outcome: Option<Outcome>,
    /// A hash of the moves that led here, which is the key if positions cannot be hashed.
    path: u128,
    moves: OnceLock<Vec<(Move, Py<PyAny>)>>,
    names: OnceLock<Vec<String>>,
    key: OnceLock<u128>,
}

/// The same in every position for moves that are equal, which killer moves rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(isize);

impl Node {
    fn new(object: Bound<'_, PyAny>, path: u128) -> PyResult<Self> {
        let py = object.py();
        let side = object.call_method0(intern!(py, "to_move"))?;
        let to_move = match side.extract::<u8>() {
            Ok(0) => Player::First,
            Ok(1) => Player::Second,
            _ => return Err(wrong_return("to_move()", "0 or 1", &side)),
        };
        let ending = object.call_method0(intern!(py, "outcome"))?;
        let outcome = match ending.is_none() {
            true => None,
            false => Some(match ending.extract::<&str>() {
                Ok("win") => Outcome::Win,
                Ok("draw") => Outcome::Draw,
                Ok("loss") => Outcome::Loss,
                _ => {
                    return Err(wrong_return(
                        "outcome()",
                        r#""win", "draw", "loss" or None"#,
                        &ending,
                    ));
                }
            }),
        };
        let (moves, names, key) = Default::default();
        Ok(Self { object: object.unbind(), to_move, outcome, path, moves, names, key })
    }

    fn moves(&self) -> &[(Move, Py<PyAny>)] {
        cached::<Vec<_>>(&self.moves, |py| {
            let given = self.object.bind(py).call_method0(intern!(py, "moves"))?;
            let moves = given.try_iter().map_err(|_| wrong_return("moves()", "a list", &given))?;
            keys::identify(moves)
        })
    }

    fn place_of(&self, mv: Move) -> usize {
        self.moves().iter().position(|own| own.0 == mv).unwrap_or_else(|| {
            let cause = "equal positions have given different moves: see that __eq__ compares all \
                         that matters, and that after() changes nothing";
            callback(|_| Err(PyValueError::new_err(cause)))
        })
    }
}

/// No lock is held while Python runs, as another thread may have the GIL and want that lock.
fn cached<T>(cell: &OnceLock<T>, ask: impl FnOnce(Python<'_>) -> PyResult<T>) -> &T {
    cell.get().unwrap_or_else(|| {
        let answer = callback(ask);
        cell.get_or_init(|| answer)
    })
}

pub fn wrong_return(function: &str, wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    let given = plyworks_text::excerpt(&format!("{given:?}")).to_string();
    PyTypeError::new_err(format!("{function} must return {wanted}, not {given}"))
}

impl OwnGame {
    /// The user's own position.
    pub fn object<'py>(&self, py: Python<'py>) -> &Bound<'py, PyAny> {
        self.node.object.bind(py)
    }

    /// The code of the legal move that equals this one.
    pub fn code_of(&self, mv: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        for (own, object) in self.node.moves() {
            if mv.eq(object)? {
                return Ok(Some(self.move_code(*own)));
            }
        }
        // Moves without `__eq__` are new objects each time, but keep their names.
        let names = self.rules.move_names.call1(mv.py(), ([mv],))?;
        let [name]: [String; 1] = names.extract(mv.py())?;
        Ok((!mv.is_instance_of::<pyo3::types::PyString>()).then_some(name))
    }
}

impl Game for OwnGame {
    type Move = Move;
    type Moves = Vec<Move>;
    type Undo = Arc<Node>;

    fn to_move(&self) -> Player {
        self.node.to_move
    }

    fn moves(&self) -> Vec<Move> {
        self.node.moves().iter().map(|mv| mv.0).collect()
    }

    fn play(&mut self, mv: Move) -> Arc<Node> {
        let before = &self.node;
        let (_, chosen) = &before.moves()[before.place_of(mv)];
        let node = callback(|py| {
            let object = before.object.bind(py);
            let next = object.call_method1(intern!(py, "after"), (chosen,))?;
            if next.is_none() || next.is(object) {
                let wanted = "a new position, and leave the old one as it is";
                return Err(wrong_return("after()", wanted, &next));
            }
            Node::new(next, if self.keys.is_none() { wide_key(&(before.path, mv)) } else { 0 })
        });
        std::mem::replace(&mut self.node, Arc::new(node))
    }

    fn undo(&mut self, before: Arc<Node>) {
        self.node = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.node.outcome
    }
}

impl Keyed for OwnGame {
    type Key = u128;

    fn key(&self) -> u128 {
        let Some(keys) = &self.keys else { return self.node.path };
        *cached(&self.node.key, |py| Ok(wide_key(&(keys.number(self.object(py))?, self.to_move()))))
    }
}

impl Scored for OwnGame {
    fn margin(&self) -> i32 {
        callback(|py| {
            let given = self.object(py).call_method0(intern!(py, "margin"))?;
            let wanted = "a whole number within ±1,000, whose sign agrees with outcome()";
            let agrees = |lead: &i32| Some(lead.signum()) == self.outcome().map(|end| end as i32);
            let lead =
                given.extract().ok().filter(|lead| (-1000..=1000).contains(lead) && agrees(lead));
            lead.ok_or_else(|| wrong_return("margin()", wanted, &given))
        })
    }
}

impl Notation for OwnGame {
    fn move_name(&self, mv: Move) -> String {
        let moves = self.node.moves();
        let names = cached(&self.node.names, |py| {
            let moves = Vec::from_iter(moves.iter().map(|mv| &mv.1));
            self.rules.move_names.call1(py, (moves,))?.extract(py)
        });
        names[self.node.place_of(mv)].clone()
    }

    fn sketch(&self) -> Sketch {
        let Some(rows) = &self.rules.rows else { return Sketch::default() };
        Sketch::board(callback(|py| rows.call1(py, (self.object(py),))?.extract::<Vec<_>>(py)))
    }
}
