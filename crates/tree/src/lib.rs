#![doc = include_str!("../README.md")]

mod options;

use plyworks_registry::{Algorithm, Definition, Error, Found, Job, Methods, Mode, NamedMove};
use plyworks_registry::{Presentation, Request};
use plyworks_search::chance::ChanceSearch;
use plyworks_search::tree::{Maxn, TreeGame, Values};
use plyworks_search::{Game, Order, Player, Report, trace};

/// The game `tree`.
pub fn definition() -> Definition {
    const VALUES: &str = "values";
    let about = "a game tree given outright, such as [[3,12,8],[2,4,6]]";
    let methods = Methods::new()
        .prepare(reorder)
        .method(Algorithm::Expectiminimax, VALUES, expectiminimax)
        .method(Algorithm::Maxn, VALUES, maxn);
    Definition::builder_with("tree", about, options::INPUTS, |start, warnings| {
        Ok(options::read(start, warnings)?.shape())
    })
    .players(&["MAX", "MIN"])
    .has_chance_if(TreeGame::has_chance)
    .has_tuples_if(TreeGame::has_tuples)
    .payoffs(VALUES, "the numbers written in the tree", Values)
    .solve_with(Algorithm::AlphaBeta)
    .presentation(Brackets)
    .build_with(methods)
}

/// The tree from here down, in the order that the request asks for.
fn reorder(game: &TreeGame, request: &mut Request) -> Result<TreeGame, Error> {
    let (tree, depth) = (game.subtree(), request.limits.depth);
    let order = std::mem::replace(&mut request.conventions.order, Order::Natural);
    (request.within_bounds, request.resumes) = (true, tree.has_statistics());
    if request.resumes && !request.has_budget() {
        request.playouts.get_or_insert(1);
    }
    if tree.players().is_some()
        && (depth.is_some_and(|depth| depth < tree.depth()) || order != Order::Natural)
    {
        return Err(Error::unsupported("maxn searches to the leaves, in the order written"));
    }
    // Deepening guesses 0 on the way down, but at the depth asked for nothing is guessed.
    depth.map(|depth| tree.check_estimates(depth)).transpose()?;
    Ok(tree.reordered(order, request.conventions.direction, depth)?.shape())
}

fn expectiminimax(Job { game, request, mode, .. }: Job<'_, '_, TreeGame>) -> Found {
    let tree = game.subtree();
    let search = ChanceSearch::new(tree.chance_game()).update(request.conventions.update);
    let mut search = search.limits(request.limits.clone()).direction(request.conventions.direction);
    if let Some((least, most)) = tree.bounds() {
        search = search.bounds(least, most);
    }
    let (mut report, trace) = match mode {
        Mode::Trace(view) => search.trace(view).map(|(report, trace)| (report, Some(trace)))?,
        _ => (search.run()?, None),
    };
    // At a leaf the search gives MAX's score, whoever would be to move.
    if game.outcome().is_some() && game.to_move() == Player::Second {
        report.score = report.score.map(|score| 0.0 - score);
    }
    Ok((NamedMove::in_report(game, &report), trace))
}

fn maxn(Job { game, request, mode, .. }: Job<'_, '_, TreeGame>) -> Found {
    let view = if let Mode::Trace(view) = mode { Some(view) } else { None };
    if !game.has_tuples() {
        return Err(Error::unsupported("maxn needs tuples of payoffs for leaves, and --players N"));
    } else if view.is_some_and(|view| view.negamax) {
        return Err(Error::unsupported("a tuple of payoffs has no negamax form"));
    }
    let search = Maxn::new(&game.subtree(), request.limits.clone(), request.conventions.direction);
    let (report, trace) = search.run(view)?;
    Ok((NamedMove::in_report(game, &report), trace))
}

/// A tree is shown as it is typed.
struct Brackets;

impl Presentation<TreeGame> for Brackets {
    fn position_text(&self, game: &TreeGame) -> String {
        game.subtree().to_string()
    }

    fn split_moves<'a>(&self, _: &TreeGame, list: &'a str) -> Vec<&'a str> {
        list.split([' ', ',', '.']).collect()
    }

    fn reason(
        &self,
        _: &TreeGame,
        best: &Report<NamedMove>,
        _: &plyworks_registry::Start,
    ) -> Option<String> {
        Some(format!("With best play it is worth {} to MAX.", trace::number(best.score?)))
    }
}
