//! Count, draw and check a search of your own. `cargo run --example own_search`
//!
//! `my_search` is alpha-beta with one slip in it. The last line of the output says where it first
//! goes wrong. Mend it, or put your own function in its place. After `--` you can give another tree,
//! and then a file for the picture as SVG.

use std::error::Error;

use plyworks_draw::trace::Picture;
use plyworks_search::reference::utility;
use plyworks_search::textbook::AlphaBeta;
use plyworks_search::trace::View;
use plyworks_search::tree::{Tree, Values};
use plyworks_search::{Game, Player, Search, record};

fn my_search<G: Game>(
    game: &mut G,
    mut alpha: f64,
    mut beta: f64,
    utility: &dyn Fn(&G) -> f64,
) -> (f64, Option<G::Move>) {
    if game.outcome().is_some() {
        return (utility(game), None);
    }
    let is_max = game.to_move() == Player::First;
    let (mut best, mut best_move) = (if is_max { -f64::INFINITY } else { f64::INFINITY }, None);
    for mv in game.moves() {
        let undo = game.play(mv);
        let (value, _) = my_search(game, alpha, beta, utility);
        game.undo(undo);
        if is_max && value > best {
            (best, best_move, alpha) = (value, Some(mv), alpha.max(value));
        } else if !is_max && value < best {
            (best, best_move, beta) = (value, Some(mv), beta.min(value));
        }
        if alpha > beta {
            break;
        }
    }
    (best, best_move)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let tree = args.next().unwrap_or("[[3,12,8],[3,4,6],[2,14,5]]".into());
    let game = tree.parse::<Tree>().map_err(|error| error.to_string())?.game()?;

    let reference = Search::new(game.clone()).evaluation(Values);
    let reference = reference.trace(&AlphaBeta, View::default())?;
    let mine = record::trace(&game, &utility(Values), |game, utility| {
        my_search(game, -f64::INFINITY, f64::INFINITY, utility)
    })?;

    let (report, trace) = &mine;
    let picture = Picture::new(trace)?;
    println!("{}", picture.text(false));
    if let Some(file) = args.next() {
        std::fs::write(file, picture.svg("My search"))?;
    }
    println!(
        "Your search visits {} nodes and {} leaves.",
        report.counts.nodes, report.counts.leaves
    );
    match record::first_difference(&mine, &reference) {
        Some(difference) => println!("The first difference: {difference}."),
        None => println!("It does just what alpha-beta does."),
    }
    Ok(())
}
