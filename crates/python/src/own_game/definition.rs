//! The definition of a game written in Python. It comes through the same door as any other.

use std::sync::Arc;

use plyworks::registry::{Algorithm, Error, Methods, Presentation, Request};
use plyworks::search::{Real, Score, Window};
use plyworks::{Definition, Evaluation, Game, Notation, Outcome, Player};
use pyo3::intern;
use pyo3::prelude::*;

use super::keys::Keys;
use super::{Node, OwnGame};
use crate::functions::{evaluation, name_and_inputs, number};
use crate::work::callback;

/// What the package has found out about the user's class.
#[derive(FromPyObject)]
pub struct Rules {
    pub name: String,
    start: Py<PyAny>,
    is_hashable: bool,
    has_payoffs: bool,
    has_margin: bool,
    /// Each of these takes a position, but `move_names` a list of moves.
    evaluate: Option<Py<PyAny>>,
    pub(super) rows: Option<Py<PyAny>>,
    pub(super) move_names: Py<PyAny>,
}

pub fn definition(py: Python<'_>, rules: Rules) -> PyResult<Definition> {
    let node = Arc::new(Node::new(rules.start.bind(py).clone(), 0)?);
    let rules = Arc::new(rules);
    let keys = rules.is_hashable.then(|| Keys::new(py));
    let start = OwnGame { node, rules: Arc::clone(&rules), keys };
    let (name, inputs) = name_and_inputs(&rules.name);
    let about = "a game written in Python";
    let mut builder = Definition::builder_with(name, about, inputs, move |_, _| Ok(start.clone()))
        .presentation(Plain)
        .prepare(prepare);
    if !rules.is_hashable {
        builder = builder.keyed_by_path();
    }
    if rules.has_margin {
        builder = builder.scored();
    }
    if rules.has_payoffs {
        let builder = builder.payoffs("value", "the game's own value()", Payoffs);
        return Ok(builder.build_with(Methods::new().prepare(prepare)));
    }
    Ok(match &rules.evaluate {
        Some(own) => {
            builder.build().with_best_evaluation("evaluate", evaluation(own.clone_ref(py)))
        }
        None => builder.build(),
    })
}

/// More threads would only wait for the GIL.
fn prepare(game: &OwnGame, request: &mut Request) -> Result<OwnGame, Error> {
    request.threads = 1;
    // Retrograde analysis must forget no position, and stops by itself when the memory is full.
    let may_forget = request.algorithm != Some(Algorithm::Retrograde);
    let bytes = if may_forget { request.limits.memory } else { usize::MAX };
    let keys = game.keys.as_ref().map(|keys| keys.within(bytes));
    Ok(OwnGame { keys, ..game.clone() })
}

struct Plain;

impl Presentation<OwnGame> for Plain {
    fn position_text(&self, game: &OwnGame) -> String {
        match game.rules.rows {
            Some(_) => game.sketch().rows().join("/"),
            None => callback(|py| Ok(game.object(py).str()?.to_string())),
        }
    }

    /// A move's name may hold any other sign.
    fn split_moves<'a>(&self, _: &OwnGame, list: &'a str) -> Vec<&'a str> {
        list.split_whitespace().collect()
    }
}

/// For a game that ends in a number for the first player, as a typed tree does.
#[derive(Clone)]
struct Payoffs;

impl Evaluation<OwnGame> for Payoffs {
    type Score = Real;

    fn estimate(&mut self, game: &OwnGame) -> Real {
        let Some(evaluate) = &game.rules.evaluate else { return 0.into() };
        Real::from_f64(callback(|py| {
            number("evaluate()", evaluate.bind(py).call1((game.object(py),))?)
        }))
    }

    /// Before the end, no number is so large that it settles the matter as a win would.
    fn result(&self, game: &OwnGame, _: Outcome) -> Real {
        if game.outcome().is_none() {
            return Real::INFINITY;
        }
        let value =
            callback(|py| number("value()", game.object(py).call_method0(intern!(py, "value"))?));
        Real::from_f64(if game.to_move() == Player::First { value } else { -value })
    }

    fn bounds(&self, _: &OwnGame) -> Window<Real> {
        Window::infinite()
    }
}
