//! Games of the evaluation against itself, with a margin for each of their positions.

use std::sync::Arc;

use fastrand::Rng;
use plyworks_othello::fitting::{Endgame, Model};
use plyworks_othello::{Move, Othello};
use plyworks_search::solver::margin::{Knowledge, Lookahead, POINT, Solver};
use plyworks_search::{Game, Limits, Window};

/// From so many empty squares on, a game is solved.
const SOLVED_FROM: u32 = 10;
/// The solver needs no estimate of later positions, and the engine seldom does.
const FEWEST_EMPTIES: u32 = 5;
/// A game begins with up to so many random moves.
const OPENING_PLIES: usize = 12;
/// The share of later moves that are random. A search meets mostly positions after bad moves.
const EXPLORATION: f32 = 0.1;
/// The λ of temporal-difference learning: how far a position's margin is taken from the rest of the
/// game, and not from the search there.
const LAMBDA: f32 = 0.75;

/// A position, and its margin as far as that is known.
#[derive(Clone, Copy)]
pub struct Sample {
    pub game: Othello,
    pub margin: f32,
}

pub struct SelfPlay {
    start: Othello,
    knowledge: Endgame,
    solver: Solver<Othello>,
    depth: u32,
}

impl SelfPlay {
    pub fn new(start: Othello, model: Arc<Model>, depth: u32) -> Self {
        let knowledge = || Endgame::new(&start, Some(Arc::clone(&model)));
        Self { start, knowledge: knowledge(), solver: Solver::new(knowledge(), 1 << 18), depth }
    }

    pub fn game(&mut self, random: &mut Rng) -> Vec<Sample> {
        let (mut game, mut played) = (self.start, Vec::new());
        let opening = random.usize(2..=OPENING_PLIES);
        while game.empties() > SOLVED_FROM && game.outcome().is_none() {
            let (best, margin) = self.best_move(&game);
            let explores = played.len() < opening || random.f32() < EXPLORATION;
            let mv = if explores { random.choice(game.moves()).unwrap_or(best) } else { best };
            played.push((Sample { game, margin }, mv == best));
            game.play(mv);
        }

        let solved = self.solver.solve(&game, &Limits::default());
        let exact = solved.margin.expect("there is no limit") as f32;
        let (mut samples, mut later) = (Vec::new(), exact);
        for (mut sample, was_best) in played.into_iter().rev() {
            // What follows a random move says nothing about the position before it.
            if was_best {
                sample.margin += LAMBDA * (-later - sample.margin);
            }
            later = sample.margin;
            samples.push(sample);
        }
        let mut margin = exact;
        for mv in solved.line {
            samples.extend((game.empties() >= FEWEST_EMPTIES).then_some(Sample { game, margin }));
            game.play(mv);
            margin = -margin;
        }
        samples
    }

    fn best_move(&self, game: &Othello) -> (Move, f32) {
        let (knowledge, node) = (&self.knowledge, self.knowledge.node(game));
        let (mut search, mut window) = (Lookahead::new(knowledge), Window::infinite());
        let mut moves = Vec::from_iter(game.moves().map(|mv| (mv, knowledge.after(&node, mv))));
        moves.sort_by_cached_key(|(_, child)| search.value(child, 0, window));
        let mut best = Move::PASS;
        for (mv, child) in moves {
            let value = search.value_of_move(&node, &child, self.depth, window);
            if value > window.alpha {
                (best, window.alpha) = (mv, value);
            }
        }
        (best, window.alpha as f32 / POINT as f32)
    }
}
