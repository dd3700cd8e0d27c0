//! Chess, as the registry has it.

mod arbiter;
mod book;
mod can_mate;
mod diagram;
pub(crate) mod endgames;
mod pgn;
mod presentation;
pub(crate) mod reason;
#[cfg(feature = "programs")]
mod uci_agent;

pub use diagram::diagram;
use plyworks_chess::Chess;
use plyworks_chess::notation::{Letters, Record};
use plyworks_registry::{Algorithm, Definition, Error, Input, Methods, SetupOption, Start};

use crate::evaluator::Evaluator;
use crate::{Tactics, solver};

const CHESS960: SetupOption = SetupOption::switch("chess960", "Play by the rules of Chess960");

/// The game `chess`.
pub fn definition() -> Definition {
    let about = "chess and Chess960; a position is a FEN, `start` or `kiwipete`";
    let about_full = "material, placement, king safety and more, in centipawns";
    let methods = Methods::new()
        .solver(|_, bytes| solver(bytes))
        .endgames(endgames::Tables)
        .engine("full", Evaluator::full(), Tactics)
        .engine("neural", Evaluator::neural(), Tactics)
        .engine("material", Evaluator::Material, Tactics);
    let inputs = &[Input::Position, Input::Option(CHESS960)];
    let builder = Definition::builder_with("chess", about, inputs, open)
        .players(&["White", "Black"])
        .too_large_if(|_| true)
        .ends_by_history()
        .evaluation("full", about_full, Evaluator::full())
        .evaluation("neural", "a network that has learned from self-play", Evaluator::neural())
        .evaluation("material", "the pieces alone, in centipawns", Evaluator::Material)
        .engine_with("neural")
        .hints(Tactics)
        .solve_with(Algorithm::Deepening)
        .analyze_with(Algorithm::Engine)
        .presentation(presentation::Chessboard)
        .two_ends()
        .arbiter(arbiter::Laws)
        .opening_plies(|_| 4)
        .record_format(pgn::Pgn)
        .book(book::open);
    #[cfg(feature = "programs")]
    let builder = builder.program("uci", uci_agent::UciAgent::start);
    builder.build_with(methods)
}

fn open(start: &Start, warnings: &mut Vec<String>) -> Result<Chess, Error> {
    start.language.as_deref().map(str::parse::<Letters>).transpose().map_err(Error::bad_input)?;
    let is_chess960 = start.option(CHESS960.name).is_some();
    let read = if is_chess960 { Record::read_chess960 } else { Record::read };
    let record = read(start.position.as_deref().unwrap_or("start")).map_err(Error::bad_input)?;
    warnings.extend(record.warnings);
    Ok(Chess::new(record.position))
}

/// The registry hands a game's parts only that game's positions.
fn chess_of(position: &plyworks_registry::Position) -> &Chess {
    position.game().expect("it is a position of chess")
}

/// A move as UCI writes it; `None` is a null move.
fn code(before: &plyworks_chess::Position, mv: Option<plyworks_chess::Move>) -> String {
    mv.map_or("0000".into(), |mv| plyworks_chess::notation::uci(before, mv))
}
