//! Why a move is good, in a beginner's terms.

use plyworks_registry::NamedMove;
use plyworks_search::{Game, Notation, Report};

use crate::game::{Landing, SIDES};
use crate::{Kalah, Pit};

pub fn seeds_text(seeds: u8) -> String {
    format!("{seeds} seed{}", if seeds == 1 { "" } else { "s" })
}

/// What the move does, and the final count if that is proven. `None` leaves it to the words that
/// fit any game.
pub fn of(game: &Kalah, report: &Report<NamedMove>) -> Option<String> {
    let pit = game.read_move(&report.best_move()?.code).ok()?;
    let count = report.margin.map(|margin| {
        let seeds = game.seeds_in_play() + i32::from(game.own_store) + i32::from(game.other_store);
        let (own, other) = ((seeds + margin) / 2, (seeds - margin) / 2);
        format!(
            "With best play you end with {own} to {}'s {other}.",
            SIDES[(!game.to_move).index()]
        )
    });
    effect(game, pit).into_iter().chain(count).reduce(|first, second| format!("{first} {second}"))
}

fn effect(game: &Kalah, pit: Pit) -> Option<String> {
    let (next, opponent) = (game.after(pit), SIDES[(!game.to_move).index()]);
    Some(match game.landing(pit) {
        _ if next.outcome().is_some() => "It ends the game.".into(),
        Landing::AnotherMove => "The last seed falls into your store, so you move again.".into(),
        Landing::Capture(seeds) => {
            format!(
                "The last seed falls into an empty pit of yours, and captures {}.",
                seeds_text(seeds)
            )
        }
        _ if largest_capture(&game.passed()) > largest_capture(&next).max(1) => {
            format!(
                "It stops {opponent} from capturing {}.",
                seeds_text(largest_capture(&game.passed()))
            )
        }
        _ if largest_capture(&next.passed()) > 2 => {
            format!("It threatens to capture {}.", seeds_text(largest_capture(&next.passed())))
        }
        _ if earns_a_move(&game.passed()) && !earns_a_move(&next) => {
            format!("It spoils the pit that would give {opponent} another move.")
        }
        _ => return None,
    })
}

fn largest_capture(game: &Kalah) -> u8 {
    let seeds = |pit| if let Landing::Capture(seeds) = game.landing(pit) { seeds } else { 0 };
    game.moves().map(seeds).max().unwrap_or(0)
}

fn earns_a_move(game: &Kalah) -> bool {
    game.moves().any(|pit| game.landing(pit) == Landing::AnotherMove)
}
