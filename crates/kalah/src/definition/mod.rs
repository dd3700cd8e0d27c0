//! Kalah, as the registry has it.

mod presentation;
mod reason;

use plyworks_grid::Origin;
use plyworks_registry::{Algorithm, Arbiter, Definition, Error, Input, Methods, Rule, Start};
use plyworks_search::textbook::AlphaBeta;
use plyworks_search::{Game, Search};

use crate::evaluation::SEED;
use crate::game::SIDES;
use crate::{Heuristic, Kalah, Pit, Tactics, solver};

/// With more seeds in play than these, plain minimax takes more than a few seconds.
const FEW_SEEDS: i32 = 12;
const OPENINGS_TRIED: u32 = 4;
const OPENING_DEPTH: u32 = 7;

/// The game `kalah`.
pub fn definition() -> Definition {
    let about =
        "Kalah on 6 pits of 4 seeds, or kalah:PITS,SEEDS, with ,empty-capture; a move is a pit";
    let about_full = "the stores, seeds that will stay, spare moves and captures, at 25 a seed";
    let methods = Methods::new()
        .margin_solver(|_, bytes| solver(bytes))
        .engine("full", Heuristic::Full, Tactics)
        .engine("stores", Heuristic::Stores, Tactics)
        .engine("seeds", Heuristic::Seeds, Tactics)
        .hand_over("full", SEED, usual_nodes);
    let inputs = &[Input::Variant, Input::Position, Input::SideToMove];
    Definition::builder_with("kalah", about, inputs, open)
        .players(&SIDES)
        .too_large_if(|game| game.seeds_in_play() > FEW_SEEDS)
        .evaluation("full", about_full, Heuristic::Full)
        .evaluation("stores", "the lead in the stores, in seeds", Heuristic::Stores)
        .evaluation("seeds", "the lead in the stores and the rows together", Heuristic::Seeds)
        .greedy_with("stores")
        .hints(Tactics)
        .analyze_with(Algorithm::Engine)
        .presentation(presentation::Pits)
        .two_ends()
        .arbiter(Count)
        .opening_plies(|game| (game.seeds_in_play() as u32 / 12).min(3))
        .fair_opening(even_opening)
        .build_with(methods)
}

fn open(start: &Start, warnings: &mut Vec<String>) -> Result<Kalah, Error> {
    if start.origin == Origin::Zero {
        warnings.push("your pits are read from 0, but the output counts them from 1".into());
    }
    let game =
        Kalah::of_variant(start.variant.as_deref().unwrap_or("")).map_err(Error::bad_input)?;
    match (&start.position, start.to_move) {
        (Some(text), to_move) => game.read(text, to_move).map_err(Error::bad_input),
        (None, Some(side)) if side != game.to_move => Ok(game.passed()),
        (None, _) => Ok(game),
    }
}

/// Of a few random openings, the one that a short search finds the most even.
fn even_opening(game: &Kalah, plies: u32, seed: u64) -> Option<Vec<Pit>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let draw = |_| {
        let (mut game, mut moves) = (*game, Vec::new());
        for _ in 0..plies {
            moves.push(rng.choice(Vec::from_iter(game.moves()))?);
            game.play(*moves.last()?);
        }
        let search = Search::new(game).evaluation(Heuristic::Full).depth(OPENING_DEPTH);
        Some((search.run(&AlphaBeta).ok()?.score?.abs() as i32, moves))
    };
    (0..OPENINGS_TRIED).filter_map(draw).min().map(|(_, moves)| moves)
}

/// What a proof costs: about half as much again with each seed in play.
fn usual_nodes(game: &Kalah) -> u64 {
    1.55_f64.powi(game.seeds_in_play()) as u64
}

/// How the game ends.
struct Count;

impl Arbiter<Kalah> for Count {
    fn explain(&self, game: &Kalah, rule: Rule) -> Option<String> {
        let (own, other) = (game.own_store, game.other_store);
        (rule == Rule::Board).then(|| match own == other {
            true => format!("a row is empty, and each side has {}", reason::seeds_text(own)),
            false => format!("{} to {}", reason::seeds_text(own.max(other)), own.min(other)),
        })
    }
}
