//! What shapes are worth. A square scores each of its four shapes, and each pair of them that has
//! some substance, since marks on two lines at once are how games are won.

use std::sync::LazyLock;

use itertools::Itertools;

use super::shape::Shape;

/// Weights of worth are in this fraction of a point of the evaluation.
pub const GRAIN: i32 = 8;

/// Two weights for each term: for when it is the owner's turn, and for when it is not.
pub type Weights = [[i16; 2]; TERMS];

/// A term is a pair of shapes, the stronger first. A shape alone is paired with `Dead`.
pub const TERMS: usize = Shape::ALL.len() * Shape::ALL.len();

pub fn term(stronger: Shape, weaker: Shape) -> usize {
    stronger as usize * Shape::ALL.len() + weaker as usize
}

/// The terms that a square scores.
pub fn terms(shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    let pairs = shapes.into_iter().tuple_combinations().map(|(a, b)| (a.max(b), a.min(b)));
    let pairs = pairs.filter(|&(_, weaker)| weaker >= Shape::Two);
    shapes.into_iter().map(|shape| (shape, Shape::Dead)).chain(pairs).map(|(a, b)| term(a, b))
}

pub fn sum(weights: &Weights, shapes: [Shape; 4]) -> [i16; 2] {
    let add = |sum: [i16; 2], term: usize| [0, 1].map(|i| sum[i].saturating_add(weights[term][i]));
    terms(shapes).fold([0; 2], add)
}

pub fn worth() -> &'static Weights {
    &TABLES[0]
}

pub fn urgency() -> &'static Weights {
    &TABLES[1]
}

static TABLES: LazyLock<[Weights; 2]> = LazyLock::new(|| read(include_str!("weights.txt")));

/// A line has one or two shapes, two weights of worth and two of urgency.
fn read(text: &str) -> [Weights; 2] {
    let shape = |name: &str| Shape::ALL.into_iter().find(|shape| format!("{shape:?}") == name);
    let mut tables = [[[0; 2]; TERMS]; 2];
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let (shapes, numbers): (Vec<_>, Vec<_>) =
            line.split_whitespace().partition_map(|word| match shape(word) {
                Some(shape) => itertools::Either::Left(shape),
                None => itertools::Either::Right(word.parse::<i16>().expect("a weight")),
            });
        let term = term(shapes[0], shapes.get(1).copied().unwrap_or(Shape::Dead));
        tables[0][term] = [numbers[0], numbers[1]];
        tables[1][term] = [numbers[2], numbers[3]];
    }
    tables
}
