//! The m,n,k games, and gomoku, which is one of them by another name.

use plyworks_draw::board::Board;
use plyworks_grid::{GridError, Size};
use plyworks_registry::{Algorithm, Definition, Error, Input, Methods, MoveSquares};
use plyworks_registry::{Presentation, Start};
use plyworks_search::MoveError;

use super::{ABOUT_OPEN_LINES, InARow, OPEN_LINES, diagram};
use crate::gomoku::{PatternBoard, Patterns, Threats, fair_opening};
use crate::mnk::{Mnk, OpenLines, Point, Rules, RulesError, solver};
use crate::{WinsFirst, text};

/// On more squares than these, plain minimax cannot reach the end of the game.
const SMALL_BOARD: u64 = 12;
/// From this many squares on, marks that fall at random would have nothing to do with each other.
const ROOMY_BOARD: u64 = 100;

/// The game `mnk:WIDTH,HEIGHT,K`.
pub fn mnk() -> Definition {
    let about = "K in a row, as mnk:WIDTH,HEIGHT,K (alone, 4,4,3); a position is as in tictactoe";
    let as_tictactoe = |start: &Start| {
        let is_same = mnk_rules(start).ok()?.with_exact(false) == Rules::TIC_TAC_TOE;
        is_same.then(super::definition)
    };
    definition("mnk", about, mnk_rules, as_tictactoe)
}

/// The game `gomoku`.
pub fn gomoku() -> Definition {
    let about = "five in a row on 15x15; or gomoku:20x20, gomoku:exact, gomoku:20x20,exact";
    definition("gomoku", about, gomoku_rules, |_| None)
}

fn definition(
    name: &'static str,
    about: &'static str,
    rules: fn(&Start) -> Result<Rules, Error>,
    special_case: fn(&Start) -> Option<Definition>,
) -> Definition {
    const PATTERNS: &str = "patterns";
    let about_patterns = "the twos, threes and fours that each side could make on each square";
    let inputs = &[Input::Variant, Input::Position, Input::SideToMove];
    let methods = Methods::new()
        .solver(|game: &Mnk, bytes| solver(game.rules(), bytes))
        .engine_on(|game| PatternBoard::from(game), PATTERNS, Patterns, Threats)
        .engine(OPEN_LINES, OpenLines, ());
    let builder = Definition::builder_with(name, about, inputs, move |start, warnings| {
        open(rules(start)?, start, warnings)
    })
    .players(&["X", "O"])
    .special_case(special_case)
    .too_large_if(|game| game.rules().size().area() > SMALL_BOARD)
    .symmetric()
    .evaluation(PATTERNS, about_patterns, Patterns)
    .evaluation(OPEN_LINES, ABOUT_OPEN_LINES, OpenLines)
    .hints(WinsFirst)
    .analyze_with(Algorithm::Engine)
    .greedy_with(OPEN_LINES)
    .presentation(InARow)
    .arbiter(InARow)
    .opening_plies(|game| if is_roomy(game) { 5 } else { 1 })
    .fair_opening(|game, plies, seed| is_roomy(game).then(|| fair_opening(game, plies, seed)));
    #[cfg(feature = "programs")]
    let builder = builder.program("gomocup", super::gomocup_agent::GomocupAgent::start);
    builder.build_with(methods)
}

fn is_roomy(game: &Mnk) -> bool {
    game.rules().size().area() >= ROOMY_BOARD
}

fn mnk_rules(start: &Start) -> Result<Rules, Error> {
    start.variant.as_deref().unwrap_or("4,4,3").parse().map_err(Error::bad_input)
}

/// The variant is a size, `exact`, or both.
fn gomoku_rules(start: &Start) -> Result<Rules, Error> {
    let words = start.variant.iter().flat_map(|variant| variant.split(',')).map(str::trim);
    let (exact, sizes): (Vec<_>, Vec<_>) =
        words.partition(|word| word.eq_ignore_ascii_case("exact"));
    let size = match sizes.join(",").parse::<Size>() {
        _ if sizes.is_empty() => Rules::GOMOKU.size(),
        Ok(size) => size,
        Err(GridError::NotASize(text)) => {
            return Err(Error::BadInput(format!(
                "gomoku has no variant `{text}`: write gomoku:20x20, gomoku:exact or \
                 gomoku:20x20,exact"
            )));
        }
        Err(_) => return Err(Error::bad_input(RulesError::Side)),
    };
    let rules = Rules::new(size, Rules::GOMOKU.k()).map_err(Error::bad_input)?;
    Ok(rules.with_exact(!exact.is_empty()))
}

fn open(rules: Rules, start: &Start, warnings: &mut Vec<String>) -> Result<Mnk, Error> {
    start.read_board(rules.size(), warnings, |rows, to_move| Mnk::read(rules, rows, to_move))
}

impl Presentation<Mnk> for InARow {
    fn board(&self, game: &Mnk) -> Option<Board> {
        Some(diagram::of(game.rules(), |square| game.mark(square)))
    }

    fn squares(&self, _: &Mnk, point: Point) -> Option<MoveSquares> {
        Some(MoveSquares { from: None, to: point.square() })
    }

    fn read_move(&self, game: &Mnk, text: &str, start: &Start) -> Result<Point, MoveError> {
        game.read_point(text, start.origin)
    }

    fn split_moves<'a>(&self, game: &Mnk, list: &'a str) -> Vec<&'a str> {
        text::split_moves(list, game.rules().size())
    }
}
