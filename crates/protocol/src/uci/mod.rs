//! The interface's end of the Universal Chess Interface. Positions and moves pass as text.

mod search;
mod verdict;

use std::time::Duration;

use plyworks_search::Watch;
pub use search::Go;
pub use verdict::Verdict;

use crate::{CommandLine, Divide, Error, Process};

/// A chess engine that has answered `uci`.
///
/// ```no_run
/// # use std::time::Duration;
/// # use plyworks_protocol::UciClient;
/// # use plyworks_search::Watch;
/// let mut engine = UciClient::start(&"stockfish".parse()?, Duration::from_secs(10), &Watch::new())?;
/// engine.set_position("4k3/8/8/8/8/8/8/4K2R w K - 0 1", &["e1g1".into()]);
/// assert_eq!(engine.perft(1)?.nodes(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct UciClient {
    process: Process,
    patience: Duration,
    name: Option<String>,
    options: Vec<String>,
}

impl UciClient {
    /// Starts an engine and greets it. `patience` limits each wait that has no clock of its own.
    pub fn start(command: &CommandLine, patience: Duration, watch: &Watch) -> Result<Self, Error> {
        let mut process = Process::start(command, watch)?;
        let (mut name, mut options) = (None, Vec::new());
        process.send("uci");
        process.read_until("`uciok`", patience, |line| {
            if let Some(id) = line.strip_prefix("id name ") {
                name = Some(id.trim().to_owned());
            }
            let option =
                line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            options.extend(option.map(|(name, _)| name.trim().to_owned()));
            (line == "uciok").then_some(())
        })?;
        Ok(Self { process, patience, name, options })
    }

    /// The name that the engine gave, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether the engine offers an option.
    pub fn has_option(&self, name: &str) -> bool {
        self.options.iter().any(|offered| offered.eq_ignore_ascii_case(name))
    }

    /// The names of the options that the engine offers.
    pub fn options(&self) -> &[String] {
        &self.options
    }

    /// Sets an option, if the engine offers it.
    pub fn set_option(&mut self, name: &str, value: impl std::fmt::Display) {
        if self.has_option(name) {
            self.process.send(format_args!("setoption name {name} value {value}"));
        }
    }

    /// An error that names the engine, and quotes what it last wrote.
    #[doc(hidden)]
    pub fn error(&self, fault: crate::Fault) -> Error {
        self.process.error(fault)
    }

    /// Waits until the engine has dealt with all that it was sent.
    #[doc(hidden)]
    pub fn synchronize(&mut self) -> Result<(), Error> {
        self.process.send("isready");
        self.process
            .read_until("`readyok`", self.patience, |line| (line == "readyok").then_some(()))
    }

    /// Sets up the position that `moves` lead to from `fen`.
    pub fn set_position(&mut self, fen: &str, moves: &[String]) {
        match moves {
            [] => self.process.send(format_args!("position fen {fen}")),
            _ => self.process.send(format_args!("position fen {fen} moves {}", moves.join(" "))),
        }
    }

    /// Has the engine count the move paths from its position, by Stockfish's `go perft`.
    pub fn perft(&mut self, depth: u32) -> Result<Divide, Error> {
        // This also passes over whatever followed the last total.
        self.synchronize()?;
        self.process.send(format_args!("go perft {depth}"));
        Divide::read(&mut self.process, self.patience)
    }
}

impl Drop for UciClient {
    fn drop(&mut self) {
        self.process.send("quit");
    }
}
