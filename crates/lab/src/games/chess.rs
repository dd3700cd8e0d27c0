//! Chess in the catalogue.

use plyworks_chess::notation::{MoveReader, Record, uci};
use plyworks_chess::{Chess, Move};
use plyworks_chess_engine::{Judgement, Material, Tactics, solver};
use plyworks_chess_pgn::play_moves;
use plyworks_draw::board::Board;
use plyworks_search::{MoveError, Outcomes};

use super::{OUTCOMES, Opened, chess_diagram};
use crate::entry::Entry;
use crate::position::{Listed, Typed};
use crate::{Algorithm, AnyGame, EvaluationInfo, GameInfo, LabError, Setup};

pub const NAME: &str = "chess";

/// The code of a null move.
pub const PASS: &str = "0000";

pub fn entry() -> Entry<Chess> {
    let about = "chess and Chess960; a position is a FEN, `start` or `kiwipete`";
    let info = GameInfo {
        is_vast: true,
        prover: Algorithm::Deepening,
        analyst: Algorithm::Engine,
        opening_plies: 4,
        ..GameInfo::new(NAME, about, &["White", "Black"])
    };
    let full = EvaluationInfo {
        name: "full",
        about: "material, placement, king safety and more, in centipawns",
    };
    let material = EvaluationInfo { name: "material", about: "the pieces alone, in centipawns" };
    Entry::new(info)
        .evaluation(full, Judgement::default(), Tactics)
        .evaluation(material, Material, Tactics)
        .evaluation(OUTCOMES, Outcomes, Tactics)
        .engine(full, Judgement::default(), Tactics)
        .engine(material, Material, Tactics)
        .solver(|_, bytes| solver(bytes))
}

pub fn open(setup: &Setup, warnings: &mut Vec<String>) -> Opened {
    let read = if setup.chess960 { Record::read_chess960 } else { Record::read };
    let record = read(setup.position.as_deref().unwrap_or("start")).map_err(LabError::bad_input)?;
    warnings.extend(record.warnings);
    Ok(Box::new(Typed::new(Chess::new(record.position), entry(), setup)))
}

/// The moves so far, as UCI writes them.
pub fn move_codes(game: &Chess) -> impl Iterator<Item = String> {
    game.history().iter().map(|(before, mv)| mv.map_or(PASS.into(), |mv| uci(before, mv)))
}

pub fn any_game(game: Chess) -> AnyGame {
    let start = game.history().first().map_or(game.position(), |(start, _)| start);
    let (position, chess960) = (Some(start.to_string()), start.is_chess960());
    let setup = Setup { position, chess960, ..Setup::default() };
    let played = move_codes(&game).map(|code| code + " ").collect();
    AnyGame::of(Box::new(Typed { played, ..Typed::new(game, entry(), &setup) }), setup)
}

impl Listed for Chess {
    fn position_text(&self) -> String {
        self.position().to_string()
    }

    fn board(&self) -> Option<Board> {
        Some(chess_diagram(self, None))
    }

    fn read(&self, text: &str, setup: &Setup) -> Result<Move, MoveError> {
        MoveReader::new(setup.letters).read(self.position(), text).map_err(MoveError::new)
    }

    fn play_list(
        typed: &mut Typed<Self>,
        list: &str,
        warnings: &mut Vec<String>,
    ) -> Result<(), LabError> {
        let before = typed.game.history().len();
        let notes = play_moves(&mut typed.game, list, typed.setup.letters)
            .map_err(|error| LabError::BadInput(error.message))?;
        warnings.extend(notes.into_iter().map(|note| note.message));
        typed.played.extend(move_codes(&typed.game).skip(before).map(|code| code + " "));
        Ok(())
    }

    fn as_chess(&self) -> Option<&Chess> {
        Some(self)
    }

    fn can_claim_draw(&self) -> bool {
        !self.claimable().is_empty()
    }
}
