//! The m,n,k games in the catalogue, and gomoku, which is one of them by another name.

use plyworks_draw::board::Board;
use plyworks_grid::{GridError, Size};
use plyworks_search::{MoveError, Outcomes};
use plyworks_tictactoe::WinsFirst;
use plyworks_tictactoe::gomoku::{PatternBoard, Patterns, Threats, fair_opening};
use plyworks_tictactoe::mnk::{Mnk, OpenLines, Point, Rules, RulesError, solver};

use super::tictactoe::{self, OPEN_LINES};
use super::{OUTCOMES, Opened};
use crate::entry::Entry;
use crate::position::{Listed, Typed};
use crate::{Algorithm, EvaluationInfo, GameInfo, LabError, Setup};

pub const NAME: &str = "mnk";
pub const GOMOKU: &str = "gomoku";

const USUAL_RULES: &str = "4,4,3";

/// On more squares than these, plain minimax cannot reach the end of the game.
const SMALL_BOARD: u64 = 12;
/// From this many squares on, marks that fall at random would have nothing to do with each other.
const ROOMY_BOARD: u64 = 100;

/// `name` is [`NAME`] or [`GOMOKU`].
pub fn entry(name: &'static str, rules: Rules) -> Entry<Mnk> {
    let about = match name {
        GOMOKU => "five in a row on 15x15; or gomoku:20x20, gomoku:exact, gomoku:20x20,exact",
        _ => "K in a row, as mnk:WIDTH,HEIGHT,K (alone, 4,4,3); a position is as in tictactoe",
    };
    let is_roomy = rules.size().area() >= ROOMY_BOARD;
    let info = GameInfo {
        is_vast: rules.size().area() > SMALL_BOARD,
        analyst: Algorithm::Engine,
        opening_plies: if is_roomy { 5 } else { 1 },
        ..GameInfo::new(name, about, &["X", "O"])
    };
    let patterns = EvaluationInfo {
        name: "patterns",
        about: "the twos, threes and fours that each side could make on each square",
    };
    let mut entry = Entry::new(info);
    entry.fair_opening = is_roomy.then_some(fair_opening);
    entry
        .evaluation(patterns, Patterns, WinsFirst)
        .evaluation(OPEN_LINES, OpenLines, WinsFirst)
        .evaluation(OUTCOMES, Outcomes, WinsFirst)
        .engine_on(|game| PatternBoard::from(game), patterns, Patterns, Threats)
        .engine(OPEN_LINES, OpenLines, ())
        .solver(|game, bytes| solver(game.rules(), bytes))
        .symmetric()
}

/// `rules` is what follows `mnk:`.
pub fn open(rules: Option<&str>, setup: &Setup) -> Opened {
    let rules: Rules = rules.unwrap_or(USUAL_RULES).parse().map_err(LabError::bad_input)?;
    if rules.with_exact(false) == Rules::TIC_TAC_TOE {
        tictactoe::open(setup)
    } else {
        set_up(NAME, rules, setup)
    }
}

/// `variant` is what follows `gomoku:`, which is a size, `exact`, or both.
pub fn open_gomoku(variant: Option<&str>, setup: &Setup) -> Opened {
    let words = variant.into_iter().flat_map(|variant| variant.split(',')).map(str::trim);
    let (exact, sizes): (Vec<_>, Vec<_>) =
        words.partition(|word| word.eq_ignore_ascii_case("exact"));
    let size = match sizes.join(",").parse::<Size>() {
        _ if sizes.is_empty() => Rules::GOMOKU.size(),
        Ok(size) => size,
        Err(GridError::NotASize(text)) => {
            return Err(LabError::BadInput(format!(
                "gomoku has no variant `{text}`: write gomoku:20x20, gomoku:exact or \
                 gomoku:20x20,exact"
            )));
        }
        Err(_) => return Err(LabError::bad_input(RulesError::Side)),
    };
    let rules = Rules::new(size, Rules::GOMOKU.k()).map_err(LabError::bad_input)?;
    set_up(GOMOKU, rules.with_exact(!exact.is_empty()), setup)
}

fn set_up(name: &'static str, rules: Rules, setup: &Setup) -> Opened {
    let text = setup.position.clone().unwrap_or_else(|| Mnk::new(rules).to_string());
    let game = Mnk::read(rules, &text, setup.to_move).map_err(LabError::bad_input)?;
    Ok(Box::new(Typed::new(game, entry(name, rules), setup)))
}

impl Listed for Mnk {
    fn position_text(&self) -> String {
        self.to_string()
    }

    fn board(&self) -> Option<Board> {
        Some(tictactoe::diagram(self.rules(), |square| self.mark(square)))
    }

    fn read(&self, text: &str, setup: &Setup) -> Result<Point, MoveError> {
        self.read_point(text, setup.origin)
    }
}
