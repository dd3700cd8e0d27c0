//! Another chess engine as a player.

use std::time::Duration;

use plyworks_chess::notation;
use plyworks_protocol::{CommandLine, Fault, Go, UciClient};
use plyworks_registry::{
    Agent, CLOCK_MARGIN, Choice, DEFAULT_TIME, Error, Estimate, NamedMove, Position, Terms, Turn,
};
use plyworks_text::excerpt;

use super::chess_of;

pub struct UciAgent {
    client: UciClient,
    /// The limits of each move, apart from the clocks.
    go: Go,
    patience: Duration,
}

impl UciAgent {
    /// Starts the program on equal terms: one thread, no book, the same memory.
    pub fn start(command: &str, position: &Position, terms: &Terms) -> Result<Self, Error> {
        let command =
            command.parse::<CommandLine>().map_err(Error::BadInput)?.logged(terms.log.clone());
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
        Ok(Self { client, go, patience: terms.patience })
    }
}

impl Agent for UciAgent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, Error> {
        let (chess, clocks) = (chess_of(turn.position), turn.clocks);
        let position = chess.position();
        let start = chess.history().first().map_or(position, |(start, _)| start);
        self.client.set_position(&start.to_string(), turn.position.played());

        let mut go = self.go;
        go.clocks = clocks.map(|clocks| clocks.map(|clock| (clock.remaining, clock.increment)));
        go.moves_to_go = turn.clock().and_then(|clock| clock.moves_to_go);
        if go == Go::default() {
            go.time = Some(DEFAULT_TIME);
        }
        let wait = match clocks {
            Some(clocks) => clocks[position.turn().index()].remaining.saturating_add(CLOCK_MARGIN),
            None => go.time.unwrap_or_default().saturating_add(self.patience),
        };
        let verdict = match self.client.verdict(&go, wait, turn.watch) {
            Err(error) if matches!(error.fault(), Fault::Interrupted) => return Ok(None),
            answer => answer.map_err(failure)?,
        };
        let mv = notation::read_uci(position, &verdict.best_move).ok_or_else(|| {
            let answer = excerpt(&verdict.best_move);
            failure(
                self.client.error(Fault::Nonsense(format!("played `{answer}`, which is illegal"))),
            )
        })?;
        let mut choice = Choice::from(NamedMove::new(chess, mv));
        let plies = verdict.mate.map(|moves| 2 * i32::from(moves) - i32::from(moves > 0));
        choice.score = plies.map(Estimate::EndIn).or(verdict.centipawns.map(Estimate::Lead));
        choice.depth = Some(verdict.depth).filter(|&depth| depth > 0);
        Ok(Some(choice))
    }

    fn new_game(&mut self) -> bool {
        self.client.new_game().is_ok()
    }

    fn name(&self) -> Option<String> {
        self.client.name().map(String::from)
    }

    fn options(&self) -> &[String] {
        self.client.options()
    }
}

fn failure(error: plyworks_protocol::Error) -> Error {
    Error::Program(error.to_string())
}
