//! Both kinds of retrograde analysis on random graphs with cycles, against minimax to a fixed depth.

use std::sync::Arc;

use plyworks_search::retrograde::dense::{self, Moves, Space};
use plyworks_search::retrograde::{self, Value};
use plyworks_search::{Game, Keyed, Limits, Outcome, Player, Stop};

struct Place {
    to_move: Player,
    end: Option<Outcome>,
    exits: Vec<usize>,
}

/// A token that is pushed along the edges of a graph.
#[derive(Clone)]
struct Token {
    places: Arc<[Place]>,
    at: usize,
}

impl Game for Token {
    type Move = usize;
    type Moves = Vec<usize>;
    type Undo = usize;

    fn to_move(&self) -> Player {
        self.places[self.at].to_move
    }

    fn moves(&self) -> Vec<usize> {
        self.places[self.at].exits.clone()
    }

    fn play(&mut self, to: usize) -> usize {
        std::mem::replace(&mut self.at, to)
    }

    fn undo(&mut self, from: usize) {
        self.at = from;
    }

    fn outcome(&self) -> Option<Outcome> {
        self.places[self.at].end
    }
}

impl Keyed for Token {
    type Key = usize;

    fn key(&self) -> usize {
        self.at
    }
}

/// If turns `alternate`, so do even and odd places, and no game ends in a win for the player to move.
fn random_places(seed: u64, count: usize, alternate: bool) -> Arc<[Place]> {
    let mut random = fastrand::Rng::with_seed(seed);
    let ends = [Outcome::Loss, Outcome::Loss, Outcome::Draw, Outcome::Win];
    let place = |number: usize| {
        let end = (random.u8(..8) == 0).then(|| ends[random.usize(..4 - usize::from(alternate))]);
        let moves = if end.is_some() { 0 } else { random.usize(1..4) };
        let exits = (0..moves).map(|_| match alternate {
            true => random.usize(..count / 2) * 2 + (number + 1) % 2,
            false => random.usize(..count),
        });
        Place { to_move: [Player::First, Player::Second][number % 2], end, exits: exits.collect() }
    };
    (0..count).map(place).collect()
}

/// Minimax for all places at once, a ply deeper each time until nothing changes. A win in n scores
/// 1000 − n.
fn minimax(places: &[Place]) -> Vec<Value> {
    let mut scores = vec![0_i32; places.len()];
    loop {
        let score = |place: &Place| {
            let by_exit = |&to: &usize| {
                let sign = if places[to].to_move == place.to_move { 1 } else { -1 };
                sign * (scores[to] - scores[to].signum())
            };
            place
                .end
                .map(|end| 1000 * end as i32)
                .or(place.exits.iter().map(by_exit).max())
                .unwrap()
        };
        let deeper: Vec<_> = places.iter().map(score).collect();
        if deeper == scores {
            let value = |score: i32| match score {
                ..0 => Value::Loss((1000 + score) as u32),
                0 => Value::Draw,
                1.. => Value::Win((1000 - score) as u32),
            };
            return scores.into_iter().map(value).collect();
        }
        scores = deeper;
    }
}

#[test]
fn the_textbook_version_agrees_with_minimax_where_turns_do_not_alternate() {
    let mut compared = 0;
    for seed in 0..200 {
        let places = random_places(seed, 60, false);
        let token = |at| Token { places: places.clone(), at };
        let values = retrograde::solve(&token(0), &Limits::default()).unwrap();
        for (at, expected) in minimax(&places).into_iter().enumerate() {
            let found = values.of(&token(at)).inspect(|_| compared += 1);
            assert!(found.is_none_or(|value| value == expected), "seed {seed}, place {at}");
        }
    }
    assert!(compared > 5000);
}

#[test]
fn the_textbook_version_keeps_to_its_memory() {
    let mut limits = Limits::default();
    limits.memory = 10_000;
    let token = Token { places: random_places(1, 10_000, false), at: 0 };
    assert_eq!(retrograde::solve(&token, &limits).err(), Some(Stop::Memory));
}

/// The places below `size`. The others stand for smaller tables, whose values are known.
struct FirstPlaces<'a> {
    places: &'a [Place],
    known: &'a [Value],
    size: usize,
    predecessors: Vec<Vec<usize>>,
}

impl<'a> FirstPlaces<'a> {
    fn new(places: &'a [Place], known: &'a [Value], size: usize) -> Self {
        let mut predecessors = vec![Vec::new(); places.len()];
        for (from, place) in places[..size].iter().enumerate() {
            place.exits.iter().for_each(|&to| predecessors[to].push(from));
        }
        Self { places, known, size, predecessors }
    }
}

impl Space for FirstPlaces<'_> {
    fn moves(&self, index: usize) -> Option<Moves> {
        let Place { end, exits, .. } = &self.places[index];
        let (inner, outer): (Vec<usize>, _) = exits.iter().partition(|&&to| to < self.size);
        let best_exit = outer.into_iter().map(|to| self.known[to].before_move(true)).max();
        Some(Moves::new(inner.len() as u32, end.map(Value::from).or(best_exit)))
    }

    fn predecessors(&self, index: usize, visit: impl FnMut(usize)) {
        self.predecessors[index].iter().copied().for_each(visit);
    }
}

#[test]
fn the_dense_version_agrees_with_minimax_on_any_number_of_threads() {
    let places = random_places(7, 100_000, true);
    let expected = minimax(&places);
    for (size, threads) in [(100_000, 1), (70_001, 1), (70_001, 3)] {
        let (space, mut table) = (FirstPlaces::new(&places, &expected, size), vec![77; size]);
        dense::solve(&space, &mut table, &Limits::default(), threads).unwrap();
        assert!(table.into_iter().map(dense::value).eq(expected[..size].iter().copied()));
    }
}

#[test]
fn a_distance_is_kept_up_to_254_plies_and_never_wraps_round() {
    let step = |number: usize| Place {
        to_move: [Player::First, Player::Second][number % 2],
        end: (number == 0).then_some(Outcome::Loss),
        exits: number.checked_sub(1).into_iter().collect(),
    };
    let ladder: Vec<_> = (0..256).map(step).collect();
    let top = |size| {
        let mut table = vec![0; size];
        dense::solve(&FirstPlaces::new(&ladder, &[], size), &mut table, &Limits::default(), 1)?;
        Ok(dense::value(table[size - 1]))
    };
    assert_eq!([255, 256].map(top), [Ok(Value::Loss(dense::MOST_PLIES)), Err(Stop::Depth)]);
}
