//! Python's functions as evaluations and as players.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use plyworks::registry::{AddedEvaluation, Agent, Choice, Error, Input, Turn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::own_game::{OwnGame, wrong_return};
use crate::position::Position;
use crate::work::{callback, lock, warn_later};

/// Estimates up to here are taken as they are.
const PLAIN: f64 = 20_000.0;

/// A name for the registry, whose names last. Each is kept once.
pub fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = lock(&NAMES);
    let name = names.get(name).copied().unwrap_or_else(|| String::from(name).leak());
    names.insert(name);
    name
}

/// On the command line a class follows its file's name, as a size follows a game's.
pub fn name_and_inputs(name: &str) -> (&'static str, &'static [Input]) {
    match name.split_once(':') {
        Some((file, _)) => (lasting(file), &[Input::Variant]),
        None => (lasting(name), &[]),
    }
}

/// What `function` has returned, if that is a number.
pub fn number(function: &str, given: Bound<'_, PyAny>) -> PyResult<f64> {
    match given.extract::<f64>() {
        Ok(number) if number.is_nan() => Err(PyValueError::new_err(format!("{function} gave nan"))),
        Ok(number) => Ok(number),
        Err(_) => Err(wrong_return(function, "a number", &given)),
    }
}

pub fn evaluation(function: Py<PyAny>) -> AddedEvaluation {
    Arc::new(move |leaf| {
        let own = leaf.game::<OwnGame>().ok_or_else(|| Position::from(leaf.position()));
        below_a_win(callback(|py| {
            let score = match own {
                Ok(game) => function.bind(py).call1((game.object(py),)),
                Err(position) => function.bind(py).call1((position,)),
            };
            number("an evaluation", score?)
        }))
    })
}

/// No estimate may pass for a win. Larger ones keep their order, on a logarithmic scale.
fn below_a_win(score: f64) -> f64 {
    static TOLD: std::sync::Once = std::sync::Once::new();
    let excess = score.abs() - PLAIN;
    if excess <= 0.0 {
        return score;
    }
    TOLD.call_once(|| {
        warn_later("estimates beyond ±20,000 keep their order, but are shown smaller")
    });
    (PLAIN + 10.0 * excess.ln_1p().min(800.0)).copysign(score)
}

/// A function from a position to a move.
pub struct FunctionAgent(pub Arc<Py<PyAny>>);

impl Agent for FunctionAgent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, Error> {
        let own = turn.position.game::<OwnGame>();
        let (code, written) = callback(|py| {
            let function = self.0.bind(py);
            let mv = match own {
                Some(game) => function.call1((game.object(py),))?,
                None => function.call1((Position::from(turn.position.clone()),))?,
            };
            let code = match own {
                Some(game) => game.code_of(&mv)?,
                None if mv.is_instance_of::<PyString>() || mv.extract::<i64>().is_ok() => {
                    Some(mv.str()?.to_string())
                }
                None => return Err(wrong_return("a player", "one of moves()", &mv)),
            };
            Ok((code, format!("{mv:?}")))
        });
        let illegal = |why| Error::Program(format!("it made an illegal move: {why}"));
        let code = code.ok_or_else(|| illegal(written))?;
        let mut position = turn.position.clone();
        match position.play_code(&code).or_else(|_| position.play(&code)) {
            Err(Error::BadInput(why)) => Err(illegal(why)),
            played => Ok(Some(played?.into())),
        }
    }

    fn new_game(&mut self) -> bool {
        true
    }
}
