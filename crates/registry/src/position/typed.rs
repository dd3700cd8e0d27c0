//! A position of the game `G`, behind a trait that is object safe.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;

use plyworks_cache::Cache;
use plyworks_search::count::{self, Census};
use plyworks_search::solver::wide_key;
use plyworks_search::{
    Keyed, Limits, MoveError, Notation, Outcome, Outcomes, Player, Report, Stop,
};

use super::{Position, View};
use crate::definition::Parts;
use crate::erased::Erased;
use crate::methods::Added;
use crate::presentation::too_late;
use crate::{Algorithm, Error, Found, GameInfo, Job, Mode, NamedMove, Request, Start};

/// What [`Position`](super::Position) needs from the game's own type.
pub trait State: View + Send + Sync {
    fn duplicate(&self) -> Box<dyn State>;
    fn as_any(&self) -> &dyn Any;
    fn erased(&self) -> Erased<i32>;
    fn info(&self) -> &GameInfo;
    /// After a move, which may have left all chance behind.
    fn update_info(&mut self, general: &GameInfo);
    fn start(&self) -> &Start;
    fn set_language(&mut self, language: Option<String>);
    fn to_move(&self) -> Player;
    fn outcome(&self) -> Option<Outcome>;
    fn key(&self) -> u128;
    fn moves(&self) -> Vec<NamedMove>;
    fn is_dead_end(&self) -> bool;
    /// Gives the move's code.
    fn read_move(&self, text: &str) -> Result<String, MoveError>;
    /// `None` if the move would lead to a dead end, and so has not been played.
    fn play_code(&mut self, code: &str) -> Result<Option<NamedMove>, MoveError>;
    fn play_list(
        &mut self,
        list: &str,
        played: &mut Vec<String>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error>;
    fn fair_opening(&self, plies: u32, seed: u64) -> Option<Vec<NamedMove>>;
    fn search(
        &self,
        root: &Position,
        method: (Algorithm, &str),
        request: &Request,
        mode: Mode<'_>,
    ) -> Found;
    fn look_up(&self, request: &Request) -> Option<Report<NamedMove>>;
    fn table_advice(&self, cache: &Cache) -> Option<String>;
    fn census(&self, limits: &Limits) -> Result<Census, Stop>;
    fn perft(&self, depth: u32, limits: &Limits) -> Result<u64, Stop>;
    fn distinct(&self, depth: u32, limits: &Limits) -> Result<u64, Stop>;
}

#[derive(Clone)]
pub struct Typed<G: Notation + Keyed> {
    pub(super) game: G,
    pub(super) parts: Arc<Parts<G>>,
    pub(super) start: Arc<Start>,
    info: Arc<GameInfo>,
}

impl<G: Notation + Keyed + 'static> Typed<G> {
    pub fn new(game: G, parts: Arc<Parts<G>>, general: &GameInfo, start: Start) -> Self {
        Self { info: Arc::new(parts.info(general, &game)), game, parts, start: Arc::new(start) }
    }

    /// The legal move with this code.
    pub(super) fn decode(&self, code: &str) -> Result<G::Move, MoveError> {
        if self.game.outcome().is_some() { Err(too_late(code)) } else { self.game.read_move(code) }
    }
}

impl<G: Notation + Keyed + Send + Sync + 'static> Typed<G> {
    /// The position so many moves after `root`, whose state this is.
    fn position_after(&self, root: &Position, path: &[G::Move]) -> Position {
        let (mut state, mut played) = (self.clone(), root.played.clone());
        for &mv in path {
            played.push(state.game.move_code(mv));
            state.game.play(mv);
        }
        Position { played, ..Position::new(root.definition.clone(), Box::new(state), Vec::new()) }
    }
}

impl<G: Notation + Keyed + Send + Sync + 'static> State for Typed<G> {
    fn duplicate(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn as_any(&self) -> &dyn Any {
        &self.game
    }

    fn erased(&self) -> Erased<i32> {
        Erased::new(&self.game, Outcomes, (), None)
    }

    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn update_info(&mut self, general: &GameInfo) {
        if self.info.has_chance {
            self.info = Arc::new(self.parts.info(general, &self.game));
        }
    }

    fn start(&self) -> &Start {
        &self.start
    }

    fn set_language(&mut self, language: Option<String>) {
        Arc::make_mut(&mut self.start).language = language;
    }

    fn to_move(&self) -> Player {
        self.game.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn key(&self) -> u128 {
        wide_key(&self.game.key())
    }

    fn moves(&self) -> Vec<NamedMove> {
        self.game.moves().into_iter().map(|mv| NamedMove::new(&self.game, mv)).collect()
    }

    fn is_dead_end(&self) -> bool {
        self.game.outcome().is_none() && self.game.moves().into_iter().next().is_none()
    }

    fn read_move(&self, text: &str) -> Result<String, MoveError> {
        if self.game.outcome().is_some() {
            return Err(too_late(text));
        }
        let mv = self.parts.presentation.read_move(&self.game, text, &self.start)?;
        Ok(self.game.move_code(mv))
    }

    fn play_code(&mut self, code: &str) -> Result<Option<NamedMove>, MoveError> {
        let mv = self.decode(code)?;
        let named = NamedMove::new(&self.game, mv);
        let undo = self.game.play(mv);
        if self.is_dead_end() {
            self.game.undo(undo);
            return Ok(None);
        }
        Ok(Some(named))
    }

    fn play_list(
        &mut self,
        list: &str,
        played: &mut Vec<String>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        self.parts.presentation.play_moves(&mut self.game, list, &self.start, played, warnings)
    }

    fn fair_opening(&self, plies: u32, seed: u64) -> Option<Vec<NamedMove>> {
        Some(NamedMove::line(&self.game, &(self.parts.fair_opening)(&self.game, plies, seed)?))
    }

    fn search(
        &self,
        root: &Position,
        method: (Algorithm, &str),
        request: &Request,
        mode: Mode<'_>,
    ) -> Found {
        let (algorithm, evaluation) = method;
        let (game, info, canonical_key) = (&self.game, &*self.info, self.parts.canonical_key);
        let added = root.definition.added_evaluation(evaluation).map(|evaluation| {
            let (typed, root) = (self.clone(), root.clone());
            let position_after = Rc::new(move |path: &[G::Move]| typed.position_after(&root, path));
            Added { evaluation, path: Vec::new(), position_after }
        });
        self.parts.methods.run(
            evaluation,
            Job { game, info, algorithm, request, mode, canonical_key, added, probe: None },
        )
    }

    fn look_up(&self, request: &Request) -> Option<Report<NamedMove>> {
        self.parts.methods.look_up(&self.game, request)
    }

    fn table_advice(&self, cache: &Cache) -> Option<String> {
        self.parts.methods.table_advice(&self.game, cache)
    }

    fn census(&self, limits: &Limits) -> Result<Census, Stop> {
        (self.parts.census)(&self.game, limits)
    }

    fn perft(&self, depth: u32, limits: &Limits) -> Result<u64, Stop> {
        count::perft(&self.game, depth, limits)
    }

    fn distinct(&self, depth: u32, limits: &Limits) -> Result<u64, Stop> {
        count::distinct(&self.game, depth, limits)
    }
}
