//! Another chess engine as a player.

use std::time::Duration;

use plyworks_chess::notation;
use plyworks_protocol::{CommandLine, Fault, Go, UciClient};
use plyworks_registry::{
    Agent, CLOCK_MARGIN, DEFAULT_TIME, Error, NamedMove, Position, Terms, Turn,
};
use plyworks_text::excerpt;

use super::chess_of;

pub struct UciAgent {
    command: CommandLine,
    client: UciClient,
    /// The limits of each move, apart from the clocks.
    go: Go,
    patience: Duration,
}

impl UciAgent {
    /// Starts the program for one game, on equal terms: one thread, no book, the same memory.
    pub fn start(command: &str, position: &Position, terms: &Terms) -> Result<Self, Error> {
        let command: CommandLine = command.parse().map_err(Error::BadInput)?;
        let is_chess960 = chess_of(position).position().is_chess960();
        let limits = &terms.limits;
        let mut client =
            UciClient::start(&command, terms.patience, &limits.watch).map_err(failure)?;
        if is_chess960 && !client.has_option("UCI_Chess960") {
            return Err(Error::Unsupported(format!("`{command}` does not play Chess960")));
        }
        client.set_option("Threads", 1);
        client.set_option("Hash", (limits.memory >> 20).max(1));
        client.set_option("OwnBook", false);
        client.set_option("UCI_Chess960", is_chess960);
        terms.options.iter().for_each(|(name, value)| client.set_option(name, value));
        client.new_game().map_err(failure)?;

        let mut go = Go::default();
        (go.depth, go.nodes, go.time) = (limits.depth, limits.nodes, limits.time);
        Ok(Self { command, client, go, patience: terms.patience })
    }
}

impl Agent for UciAgent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<NamedMove>, Error> {
        let (chess, clocks) = (chess_of(turn.position), turn.clocks);
        let position = chess.position();
        let start = chess.history().first().map_or(position, |(start, _)| start);
        self.client.set_position(&start.to_string(), turn.position.played());

        let mut go = self.go;
        go.clocks = clocks.map(|clocks| clocks.map(|clock| (clock.remaining, clock.increment)));
        if go == Go::default() {
            go.time = Some(DEFAULT_TIME);
        }
        let wait = match clocks {
            Some(clocks) => clocks[position.turn().index()].remaining.saturating_add(CLOCK_MARGIN),
            None => go.time.unwrap_or_default().saturating_add(self.patience),
        };
        let answer = match self.client.best_move(&go, wait, turn.watch) {
            Err(error) if matches!(error.fault(), Fault::Interrupted) => return Ok(None),
            answer => answer.map_err(failure)?,
        };
        let mv = notation::read_uci(position, &answer).ok_or_else(|| {
            let (command, answer) = (&self.command, excerpt(&answer));
            Error::Program(format!("`{command}` played `{answer}`, which is illegal in {position}"))
        })?;
        Ok(Some(NamedMove::new(chess, mv)))
    }
}

fn failure(error: plyworks_protocol::Error) -> Error {
    Error::Program(error.to_string())
}
