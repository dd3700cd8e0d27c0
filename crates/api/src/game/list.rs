//! `list`: the games, the algorithms and the evaluations.

use plyworks_lab::{Algorithm, GameInfo};
use plyworks_registry::Input;
use serde::Serialize;

use crate::Context;

#[derive(Serialize)]
pub struct Answer {
    pub games: Vec<Game>,
    pub algorithms: Vec<AlgorithmEntry>,
}

#[derive(Serialize)]
pub struct Game {
    pub name: &'static str,
    pub about: &'static str,
    players: &'static [&'static str],
    symmetry: bool,
    pub algorithms: Vec<&'static str>,
    pub evaluations: Vec<Entry>,
    /// Only a puzzle whose answer is a shortest path has any.
    pub heuristics: Vec<Entry>,
    /// Which of a variant, a position and a side to move it can be set up with.
    inputs: Vec<&'static str>,
    options: Vec<OwnOption>,
}

#[derive(Serialize)]
struct OwnOption {
    name: &'static str,
    about: &'static str,
    /// What the help calls its value; null for a switch.
    value: Option<&'static str>,
}

#[derive(Serialize)]
pub struct Entry {
    pub name: &'static str,
    pub about: &'static str,
}

#[derive(Serialize)]
pub struct AlgorithmEntry {
    pub name: &'static str,
    pub about: &'static str,
    exact: bool,
    pub finds_paths: bool,
}

pub fn answer(context: &Context) -> Answer {
    let algorithm = |one: Algorithm| AlgorithmEntry {
        name: one.name(),
        about: one.about(),
        exact: one.is_exact(),
        finds_paths: one.finds_paths(),
    };
    Answer {
        games: context.games.games().iter().map(|definition| game(definition.info())).collect(),
        algorithms: Algorithm::all().map(algorithm).collect(),
    }
}

fn game(info: &GameInfo) -> Game {
    let entries =
        || info.evaluations.iter().map(|one| Entry { name: one.name, about: one.about }).collect();
    let inputs = [
        (Input::Variant, "variant"),
        (Input::Position, "position"),
        (Input::SideToMove, "to_move"),
    ];
    let inputs = inputs.into_iter().filter(|(input, _)| info.inputs.contains(input));
    let options = info.inputs.iter().filter_map(|input| input.option());
    Game {
        inputs: inputs.map(|(_, name)| name).collect(),
        options: options
            .map(|one| OwnOption { name: one.name, about: one.about, value: one.value_name })
            .collect(),
        name: info.name,
        about: info.about,
        players: info.players,
        symmetry: info.is_symmetric,
        algorithms: info.algorithms.iter().map(|algorithm| algorithm.name()).collect(),
        evaluations: if info.has_paths() { Vec::new() } else { entries() },
        heuristics: if info.has_paths() { entries() } else { Vec::new() },
    }
}
