//! A position of a built-in game, as Python sees it.

use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, Mutex};

use plyworks::draw::board::TextStyle;
use plyworks::lab::AnyGame;
use plyworks::{Outcome, registry};
use plyworks_api::game::GameArgs;
use plyworks_api::{Context, flags, schema};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::call::{built_in, read_keys};
use crate::work::{self, lock, value_error};

/// The moves to each leaf whose value has been read.
pub type LeafLog = Arc<Mutex<Vec<Vec<String>>>>;

/// A position of a built-in game. It never changes.
#[pyclass(frozen, module = "plyworks")]
pub struct Position {
    pub position: registry::Position,
    pub log: Option<LeafLog>,
}

impl From<registry::Position> for Position {
    fn from(position: registry::Position) -> Self {
        Self { position, log: None }
    }
}

/// Sets a game up from the flags in `keys`, and then plays the moves with these codes.
#[pyfunction]
pub fn open_position(py: Python<'_>, keys: &str, codes: Vec<String>) -> PyResult<Position> {
    let keys = read_keys(keys)?;
    work::run(py, (1, work::Callbacks::Never), |work| {
        let warn = |text: &str| work.warn(text);
        let arguments: GameArgs = flags::from_json(&keys, built_in())?;
        let mut game = arguments.open(&Context::new(built_in(), &warn))?;
        codes.iter().try_for_each(|code| game.play_code(code).map(drop))?;
        Ok(registry::Position::clone(&game).into())
    })
}

#[pymethods]
impl Position {
    /// The game's name, with its size if one was given.
    #[getter]
    fn game(&self) -> String {
        self.position.game_name()
    }

    /// Whose turn it is: 0 for the first player, and 1 for the second.
    fn to_move(&self) -> usize {
        self.position.to_move().index()
    }

    /// The legal moves; none if the game is over.
    fn moves(&self) -> Vec<String> {
        self.position.moves().into_iter().map(|mv| mv.code).collect()
    }

    /// The position after a move, which may be written in any way that the game reads.
    #[pyo3(signature = (mv, /))]
    fn after(&self, mv: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (text, mut position) = (mv.str()?.to_string(), self.position.clone());
        position.play_code(&text).or_else(|_| position.play(&text)).map_err(value_error)?;
        Ok(Self { position, log: self.log.clone() })
    }

    /// "win", "draw" or "loss" for the side to move, or None while the game goes on.
    fn outcome(&self) -> Option<&'static str> {
        self.position.outcome().map(|outcome| schema::outcome_name(Some(outcome)))
    }

    /// What a finished game is worth to the first player: a tree's leaf, or else 1, 0 or -1.
    fn value(&self) -> PyResult<f64> {
        let Some(outcome) = self.position.outcome() else {
            return Err(PyValueError::new_err(
                "only a leaf has a value(): this position has moves",
            ));
        };
        self.log.iter().for_each(|log| lock(log).push(self.history()));
        let game = AnyGame::from(self.position.clone());
        let firsts: Outcome = if self.to_move() == 0 { outcome } else { -outcome };
        let Some(tree) = game.tree() else { return Ok((firsts as i8).into()) };
        tree.values().next().flatten().ok_or(PyValueError::new_err("this leaf has no single value"))
    }

    /// The rows from the top, a character a square: "x", "o" or "."; None if there is no board.
    fn board(&self) -> Option<Vec<String>> {
        Some(self.position.view().rows()).filter(|rows| !rows.is_empty())
    }

    /// The moves that have been played since the position was set up.
    fn history(&self) -> Vec<String> {
        self.position.played().into()
    }

    /// The position as the keyword `position` takes it, such as a FEN.
    fn text(&self) -> String {
        self.position.position_text()
    }

    /// The flags that set it up, before its moves.
    fn _keys<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (start, keys) = (self.position.start(), PyDict::new(py));
        keys.set_item("game", self.game())?;
        keys.set_item("position", &start.position)?;
        keys.set_item("to_move", start.to_move.map(|side| ["first", "second"][side.index()]))?;
        keys.set_item("origin", u8::from(start.origin == plyworks::grid::Origin::One))?;
        keys.set_item("letters", &start.language)?;
        keys.set_item("seed", start.seed)?;
        for (name, value) in &start.options {
            let name = name.replace('-', "_");
            if value.is_empty() { keys.set_item(name, true) } else { keys.set_item(name, value) }?;
        }
        Ok(keys)
    }

    /// Stored pickles call `open_position` by name, so another form needs another function.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let keys = py.import("json")?.call_method1("dumps", (self._keys(py)?,))?;
        let open = py.import("plyworks._native")?.getattr("open_position")?;
        (open, (keys, self.history())).into_pyobject(py)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.identity() == other.identity() && self.rules() == other.rules()
    }

    fn __hash__(&self) -> u64 {
        rustc_hash::FxBuildHasher.hash_one(self.identity())
    }

    fn __repr__(&self) -> String {
        let text = plyworks_text::excerpt(&self.text()).to_string();
        let mover = self.position.player_name(self.position.to_move());
        let state = self.outcome().map_or("to move".into(), |outcome| format!("has a {outcome}"));
        format!("<{} {text}: {mover} {state}>", self.game())
    }

    fn __str__(&self) -> String {
        self.position.board().map_or_else(|| self.text(), |board| board.text(TextStyle::new()))
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.position.board().map(|board| board.svg(&self.text()))
    }
}

impl Position {
    /// Equal for transpositions. The moves that led here make no difference.
    fn identity(&self) -> impl Hash + Eq {
        (self.position.info().name, self.position.key(), self.outcome())
    }

    /// What a key leaves out: the size, the variant, and of a tree the tree.
    fn rules(&self) -> impl Eq {
        let (start, rows) = (self.position.start(), self.position.view().rows());
        let text = rows.is_empty().then(|| self.text());
        (start.variant.clone(), start.options.clone(), rows, text)
    }
}
