//! The ranges of an unknown leaf, in words.

use std::ops::Bound::{Excluded, Included, Unbounded};

use itertools::Itertools;
use plyworks_lab::Case;
use plyworks_search::trace::number;

/// `For 3 < x ≤ 5, the root is worth x, the best move is 2, and #6 is pruned.`
pub fn sentences(name: &str, cases: &[Case]) -> Vec<String> {
    let sentence = |case: &Case| {
        let pruned = match case.pruned_leaves.len() {
            0 => "nothing is".into(),
            1 => format!("{} is", leaves(case)),
            _ => format!("{} are", leaves(case)),
        };
        let best = case.best_move.iter().map(|mv| format!(", the best move is {mv},")).join("");
        let (range, score) = (range(name, case), score(name, case));
        format!("For {range}, the root is worth {score}{best} and {pruned} pruned.")
    };
    cases.iter().map(sentence).collect()
}

/// The range, the root's value, the best move and the pruned leaves.
pub fn cells(name: &str, case: &Case) -> [String; 4] {
    [range(name, case), score(name, case), case.best_move.iter().join(""), leaves(case)]
}

fn range(name: &str, case: &Case) -> String {
    let upper = match case.to {
        Included(to) => format!(" ≤ {}", number(to)),
        Excluded(to) => format!(" < {}", number(to)),
        Unbounded => String::new(),
    };
    match (case.from, case.to) {
        (Unbounded, Unbounded) => format!("every {name}"),
        (Included(from), Included(to)) if from == to => format!("{name} = {}", number(from)),
        (Included(from), Unbounded) => format!("{name} ≥ {}", number(from)),
        (Excluded(from), Unbounded) => format!("{name} > {}", number(from)),
        (Included(from), _) => format!("{} ≤ {name}{upper}", number(from)),
        (Excluded(from), _) => format!("{} < {name}{upper}", number(from)),
        (Unbounded, _) => format!("{name}{upper}"),
    }
}

fn score(name: &str, case: &Case) -> String {
    case.score.map_or(name.into(), number)
}

fn leaves(case: &Case) -> String {
    case.pruned_leaves.iter().map(|leaf| format!("#{leaf}")).join(", ")
}
