//! Another chess engine as a player.

use std::time::Duration;

use plyworks_chess::notation::{self, excerpt};
use plyworks_chess::{Chess, Move, Position};
use plyworks_protocol::{CommandLine, Error, Fault, Go, UciClient};
use plyworks_search::Watch;
use plyworks_search::engine::Clock;

use crate::analyze::DEFAULT_TIME;
use crate::bout::CLOCK_MARGIN;
use crate::computer::Terms;
use crate::{AnyGame, LabError, NamedMove};

pub struct UciPlayer {
    command: CommandLine,
    client: UciClient,
    /// The limits of each move, apart from the clocks.
    go: Go,
    patience: Duration,
}

impl UciPlayer {
    /// Starts the program for one game, on equal terms: one thread, no book, the same memory.
    pub fn start(command: &CommandLine, game: &AnyGame, terms: &Terms) -> Result<Self, LabError> {
        let is_chess960 = chess_of(game)?.position().is_chess960();
        let limits = &terms.limits;
        let mut client =
            UciClient::start(command, terms.patience, &limits.watch).map_err(failure)?;
        if is_chess960 && !client.has_option("UCI_Chess960") {
            return Err(LabError::Unsupported(format!("`{command}` does not play Chess960")));
        }
        client.set_option("Threads", 1);
        client.set_option("Hash", (limits.memory >> 20).max(1));
        client.set_option("OwnBook", false);
        client.set_option("UCI_Chess960", is_chess960);
        terms.uci_options.iter().for_each(|(name, value)| client.set_option(name, value));
        client.new_game().map_err(failure)?;

        let mut go = Go::default();
        (go.depth, go.nodes, go.time) = (limits.depth, limits.nodes, limits.time);
        Ok(Self { command: command.clone(), client, go, patience: terms.patience })
    }

    /// `None` if the wait was interrupted.
    pub fn choose(
        &mut self,
        game: &AnyGame,
        clocks: Option<[Clock; 2]>,
        hurry: &Watch,
    ) -> Result<Option<NamedMove>, LabError> {
        let chess = chess_of(game)?;
        let position = chess.position();
        let start = chess.history().first().map_or(position, |(start, _)| start);
        let code = |(before, mv): &(Position, Option<Move>)| {
            mv.map_or("0000".into(), |mv| notation::uci(before, mv))
        };
        self.client.set_position(
            &start.to_string(),
            &chess.history().iter().map(code).collect::<Vec<_>>(),
        );

        let mut go = self.go;
        go.clocks = clocks.map(|clocks| clocks.map(|clock| (clock.remaining, clock.increment)));
        if go == Go::default() {
            go.time = Some(DEFAULT_TIME);
        }
        let wait = match clocks {
            Some(clocks) => clocks[position.turn().index()].remaining.saturating_add(CLOCK_MARGIN),
            None => go.time.unwrap_or_default().saturating_add(self.patience),
        };
        let answer = match self.client.best_move(&go, wait, hurry) {
            Err(error) if matches!(error.fault(), Fault::Interrupted) => return Ok(None),
            answer => answer.map_err(failure)?,
        };
        let mv = notation::read_uci(position, &answer).ok_or_else(|| {
            let (command, answer) = (&self.command, excerpt(&answer));
            LabError::Program(format!(
                "`{command}` played `{answer}`, which is illegal in {position}"
            ))
        })?;
        Ok(Some(NamedMove { name: notation::san(position, mv), code: notation::uci(position, mv) }))
    }
}

fn chess_of(game: &AnyGame) -> Result<&Chess, LabError> {
    game.position().as_chess().ok_or_else(|| LabError::unsupported("a UCI engine plays only chess"))
}

fn failure(error: Error) -> LabError {
    LabError::Program(error.to_string())
}
