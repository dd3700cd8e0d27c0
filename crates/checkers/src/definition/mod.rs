//! Checkers, as the registry has it.

mod arbiter;
mod presentation;
mod reason;

use plyworks_registry::{Algorithm, Definition, Error, Input, Methods, Start};
use plyworks_search::{Game, Notation};

use crate::pdn::{self, Pdn};
use crate::position::{Position, SIDES};
use crate::{Checkers, Heuristic, Move, Tactics, fen, solver};

/// The game `checkers`.
pub fn definition() -> Definition {
    let about = "checkers (English draughts); a position is a PDN FEN, and a move 11-15 or 9x18x27";
    let about_full = "squares, formations, mobility and runaways, with fitted weights";
    let about_advancement = "material, how far the men have come, and the back row";
    let methods = Methods::new()
        .solver(|_, bytes| solver(bytes))
        .endgames(crate::endgames::Tables)
        .engine("full", Heuristic::Full, Tactics)
        .engine("advancement", Heuristic::Advancement, Tactics)
        .engine("material", Heuristic::Material, Tactics);
    Definition::builder_with("checkers", about, &[Input::Position, Input::SideToMove], open)
        .players(&SIDES)
        .too_large_if(|_| true)
        .ends_by_history()
        .evaluation("full", about_full, Heuristic::Full)
        .evaluation("advancement", about_advancement, Heuristic::Advancement)
        .evaluation("material", "100 for a man and 150 for a king", Heuristic::Material)
        .hints(Tactics)
        .solve_with(Algorithm::Deepening)
        .analyze_with(Algorithm::Engine)
        .presentation(presentation::Checkerboard)
        .two_ends()
        .arbiter(arbiter::Laws)
        .opening_plies(|_| 4)
        .fair_opening(quiet_opening)
        .record_format(Pdn)
        .build_with(methods)
}

/// A position is a FEN, or a game in PDN, which is played to its end.
fn open(start: &Start, warnings: &mut Vec<String>) -> Result<Checkers, Error> {
    let usual = || Position::START.to_string().split_off(2);
    let (text, to_move) = match start.position.as_deref() {
        Some(text) if pdn::is_pdn(text) && start.to_move.is_none() => {
            return open_game(text, warnings);
        }
        Some(text) if text.trim() != "start" => (text.into(), start.to_move),
        _ => (usual(), start.to_move.or(Some(Position::START.to_move))),
    };
    fen::read(&text, to_move, warnings).map(Checkers::starting_at).map_err(Error::BadInput)
}

fn open_game(text: &str, warnings: &mut Vec<String>) -> Result<Checkers, Error> {
    let mut games = pdn::Games::new(text, None);
    let first = games.next().ok_or_else(|| Error::bad_input("it holds no game"))??;
    let mut game = open(&first.start, warnings)?;
    warnings.extend(first.warnings);
    warnings.extend(games.next().map(|_| "there are several games, and this is the first".into()));
    for code in first.start.moves.split_whitespace() {
        if game.outcome().is_some() {
            warnings
                .push("the last moves are left out: the rules had ended the game before".into());
            break;
        }
        game.play(game.read_move(code).map_err(Error::bad_input)?);
    }
    Ok(game)
}

/// Random moves that put no piece where it can be taken, if there are such.
fn quiet_opening(game: &Checkers, plies: u32, seed: u64) -> Option<Vec<Move>> {
    let (mut position, mut rng) = (game.position, fastrand::Rng::with_seed(seed));
    let play = |_| {
        let quiet = position.moves().filter(|&mv| position.after(mv).jumpers() == 0);
        let mv = rng.choice(Vec::from_iter(quiet))?;
        position = position.after(mv);
        Some(mv)
    };
    (0..plies).map(play).collect()
}
