//! Calls of the `api`, with the games, evaluations and players that Python brings.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use plyworks::Registry;
use plyworks::lab::{AnyGame, Attempt, PlayerSpec};
use plyworks::registry::{self, Error};
use plyworks_api::game::check_search::Request;
use plyworks_api::picture::{Draw, Form};
use plyworks_api::{Context, flags};
use pyo3::prelude::*;
use serde_json::{Map, Value};

use crate::functions::{FunctionAgent, evaluation, lasting, number};
use crate::own_game::{self, Rules};
use crate::own_puzzle::OwnPuzzle;
use crate::position::{LeafLog, Position};
use crate::work::{self, Callbacks, Work, callback, lock, value_error};

/// As for the command line's largest files.
const MOST_FILE_BYTES: usize = 256 << 20;

/// What a call has besides its flags.
#[derive(FromPyObject)]
pub struct Extras {
    position: Option<Py<Position>>,
    games: Vec<Rules>,
    puzzles: Vec<OwnPuzzle>,
    evaluations: BTreeMap<String, Py<PyAny>>,
    functions: BTreeMap<String, Py<PyAny>>,
    /// Other names for players that are named by a text.
    aliases: BTreeMap<String, String>,
}

pub fn built_in() -> &'static Registry {
    static GAMES: LazyLock<Registry> = LazyLock::new(plyworks::games);
    &GAMES
}

impl Extras {
    fn callbacks(&self, verb: &str, threads: u16) -> Callbacks {
        let rules = self.games.len() + self.puzzles.len();
        if rules + self.evaluations.len() + self.functions.len() == 0 {
            Callbacks::Never
        } else if rules > 0 && threads <= 1 && matches!(verb, "solve" | "analyze" | "compare") {
            Callbacks::AtEveryNode
        } else {
            Callbacks::Sometimes
        }
    }

    fn registry(self, py: Python<'_>) -> PyResult<Registry> {
        let mut games = built_in().clone();
        for rules in self.games {
            games = games.with(own_game::definition(py, rules)?);
        }
        games = self.puzzles.into_iter().map(OwnPuzzle::definition).fold(games, Registry::with);
        if let Some(given) = self.position {
            games = games.starting_from(&given.get().position);
        }
        for (name, function) in self.evaluations {
            let (name, evaluation) = (lasting(&name), evaluation(function));
            games = games.map(|game| game.with_evaluation(name, Arc::clone(&evaluation)));
        }
        for (name, function) in self.functions {
            let function = Arc::new(function);
            let start = move |_: &_, _: &_| Ok(Box::new(FunctionAgent(Arc::clone(&function))) as _);
            games = games.map(|game| game.with_player(lasting(&name), start.clone()));
        }
        for (name, text) in self.aliases {
            let player = PlayerSpec::read(&text, &games).map_err(value_error)?;
            let start = move |position: &registry::Position, terms: &_| {
                let agent = player.agent(&AnyGame::from(position.clone()), terms)?;
                agent.ok_or_else(|| Error::unsupported("a person cannot play here"))
            };
            games = games.map(|game| game.with_player(lasting(&name), start.clone()));
        }
        Ok(games)
    }
}

/// An answer of the `api`.
#[pyclass(frozen, module = "plyworks._native")]
pub struct Reply(plyworks_api::Reply);

#[pymethods]
impl Reply {
    #[getter]
    fn json(&self) -> &str {
        &self.0.json
    }

    #[getter]
    fn status(&self) -> u8 {
        self.0.status as u8
    }

    #[getter]
    fn has_picture(&self) -> bool {
        self.0.has_picture()
    }

    fn draw(&self, py: Python<'_>, form: &str) -> PyResult<Option<String>> {
        let form: Form = form.parse().map_err(value_error)?;
        work::run(py, (1, Callbacks::Never), |_| self.0.draw(form))
    }
}

pub fn read_keys(keys: &str) -> PyResult<Map<String, Value>> {
    serde_json::from_str(keys).map_err(value_error)
}

fn with_context<T>(games: &Registry, work: &Work, job: impl FnOnce(&Context) -> T) -> T {
    let warn = |text: &str| work.warn(text);
    let mut context = Context::new(games, &warn);
    (context.watch, context.tables) = (work.watch.clone(), plyworks::cache());
    job(&context)
}

/// Answers a verb. With 0 threads it takes all cores, or one if it calls the user's code.
#[pyfunction]
pub fn call(
    py: Python<'_>,
    verb: &str,
    keys: &str,
    extras: Extras,
    threads: u16,
) -> PyResult<Reply> {
    let (keys, callbacks) = (read_keys(keys)?, extras.callbacks(verb, threads));
    let games = extras.registry(py)?;
    let threads = if threads == 0 && callbacks != Callbacks::Never { 1 } else { threads.into() };
    work::run(py, (threads, callbacks), |work| {
        let open = |path: &str| Ok(Box::new(File::open(path)?) as _);
        with_context(&games, work, |context| {
            plyworks_api::call_with_files(verb, &keys, context, &mut |_| (), Some(&open)).map(Reply)
        })
    })
}

/// Marks a search function.
#[pyfunction]
pub fn check_search(py: Python<'_>, search: Py<PyAny>, keys: &str) -> PyResult<Reply> {
    let keys = read_keys(keys)?;
    let mut student = |position: &registry::Position| {
        let log = LeafLog::default();
        let root = Position { position: position.clone(), log: Some(Arc::clone(&log)) };
        let value = callback(|py| number("your search", search.bind(py).call1((root,))?));
        Attempt { value, leaves: std::mem::take(&mut lock(&log)) }
    };
    work::run(py, (1, Callbacks::Sometimes), |work| {
        let request: Request = flags::from_json(&keys, built_in())?;
        let answer =
            with_context(built_in(), work, |context| request.answer(context, &mut student))?;
        plyworks_api::Reply::drawn(answer.status(), answer).map(Reply)
    })
}

/// Runs the command line, and gives its exit status.
#[pyfunction]
pub fn main(py: Python<'_>, arguments: Vec<OsString>, extras: Extras) -> PyResult<u8> {
    let games = extras.registry(py)?;
    work::run_command(py, || plyworks::run_with(games, arguments))
}

/// Whether this already names a player.
#[pyfunction]
pub fn is_player(name: &str) -> bool {
    !matches!(PlayerSpec::read(name, built_in()), Err(Error::Unknown(_)))
}

/// The text of a file, read as the command line would.
#[pyfunction]
pub fn read_file(path: PathBuf) -> PyResult<String> {
    let text = File::open(&path).and_then(|file| plyworks_text::read_text(file, MOST_FILE_BYTES));
    text.map_err(|error| value_error(anyhow::anyhow!("cannot read {}: {error}", path.display())))
}

/// The names that `call` takes.
#[pyfunction]
pub fn verbs() -> Vec<&'static str> {
    plyworks_api::verbs().collect()
}
