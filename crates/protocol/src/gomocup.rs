//! The manager's side of the Gomocup (Piskvork) protocol.

use std::fmt::Display;
use std::time::{Duration, Instant};

use plyworks_search::Watch;

use crate::{CommandLine, Error, Fault, Process};

/// A column and a row, counted from 0 at the top left.
type Place = (u32, u32);

/// Rapfi drops what it is sent until a moment after its move, when its search has wound down.
const REST: Duration = Duration::from_millis(20);

/// A gomoku program, for one game.
pub struct GomocupClient {
    process: Process,
    /// The stones that the program knows of, once it has been given a board.
    known: Option<usize>,
    moved: Option<Instant>,
}

impl GomocupClient {
    /// Starts the program on a board of `(width, height)`, and waits up to `patience` for it to agree.
    pub fn start(
        command: &CommandLine,
        (width, height): (u32, u32),
        patience: Duration,
        watch: &Watch,
    ) -> Result<Self, Error> {
        let mut client =
            Self { process: Process::start(command, watch)?, known: None, moved: None };
        match width == height {
            true => client.send(format_args!("START {width}")),
            false => client.send(format_args!("RECTSTART {width},{height}")),
        }
        client.answer("OK", patience, |line| (line == "OK").then_some(()))?;
        Ok(client)
    }

    /// Sends a setting, such as `rule` or `timeout_turn`. The program does not answer these.
    pub fn inform(&mut self, key: &str, value: u128) {
        self.let_rest();
        self.send(format_args!("INFO {key} {value}"));
    }

    /// The program's move as `(column, row)`, counted from 0 at the top left.
    ///
    /// `stones` are all that were played, in order; the last is the opponent's. If they are not those
    /// of the last call with the program's move and one more, the program is given the whole board.
    pub fn best_move(&mut self, stones: &[Place], limit: Duration) -> Result<Place, Error> {
        self.let_rest();
        match stones.last() {
            None => self.send("BEGIN"),
            Some((x, y)) if self.known == Some(stones.len() - 1) => {
                self.send(format_args!("TURN {x},{y}"));
            }
            Some(_) => {
                self.send("BOARD");
                for ((x, y), later) in stones.iter().zip((0..stones.len()).rev()) {
                    self.send(format_args!("{x},{y},{}", 2 - later % 2));
                }
                self.send("DONE");
            }
        }
        self.known = Some(stones.len() + 1);
        let asked = Instant::now();
        let (is_suggestion, mut chosen) = self.answer("a move", limit, |line| {
            let suggested = line.strip_prefix("SUGGEST");
            Some((suggested.is_some(), place(suggested.unwrap_or(line))?))
        })?;
        // A program that only suggests a move makes it when it is told to, and names it again.
        if is_suggestion {
            self.send(format_args!("PLAY {},{}", chosen.0, chosen.1));
            chosen = self.answer("a move", limit.saturating_sub(asked.elapsed()), place)?;
        }
        self.moved = Some(Instant::now());
        Ok(chosen)
    }

    /// The protocol ends a manager's lines in CR LF.
    fn send(&mut self, line: impl Display) {
        self.process.send(format_args!("{line}\r"));
    }

    fn let_rest(&mut self) {
        if let Some(moved) = self.moved.take() {
            std::thread::sleep(REST.saturating_sub(moved.elapsed()));
        }
    }

    /// Passes over messages and other chatter. A program may answer in either case, and `read` gets capitals.
    fn answer<T>(
        &mut self,
        awaited: &str,
        limit: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Error> {
        let answer = self.process.read_until(awaited, limit, |line| {
            let line = &line.to_ascii_uppercase();
            let refuses = line.starts_with("ERROR") || line.starts_with("UNKNOWN");
            if refuses { Some(None) } else { read(line).map(Some) }
        })?;
        answer.ok_or_else(|| self.process.error(Fault::Refused { awaited: awaited.into() }))
    }
}

fn place(text: &str) -> Option<Place> {
    let (x, y) = text.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}

impl Drop for GomocupClient {
    fn drop(&mut self) {
        self.send("END");
    }
}
