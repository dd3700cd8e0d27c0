//! The lines that the engine sends.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use plyworks_chess::{Move, Position, notation};
use plyworks_search::Counts;
use plyworks_search::engine::{Analysis, Bound, Line, plies_to_end};

use crate::Chances;

/// An output that two threads can write whole lines to. After an error it takes no more.
pub(super) struct Replies<W>(Mutex<io::Result<W>>);

impl<W: Write> Replies<W> {
    pub fn new(output: W) -> Self {
        Self(Mutex::new(Ok(output)))
    }

    /// Returns whether anyone is still listening.
    pub fn send(&self, line: impl Display) -> bool {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(output) = &mut *state
            && let Err(error) = output.write_all(format!("{line}\n").as_bytes()).and(output.flush())
        {
            *state = Err(error);
        }
        state.is_ok()
    }

    /// A message for the user. It may quote their input, which must not start a line of its own.
    pub fn remark(&self, kind: &str, message: impl Display) {
        let message = message.to_string().replace(char::is_control, " ");
        self.send(format_args!("info string {kind}: {message}"));
    }

    pub fn analysis(
        &self,
        position: &Position,
        analysis: &Analysis<Move>,
        shows_wdl: bool,
    ) -> bool {
        let Analysis { depth, table_permille, counts: Counts { nodes, deepest, .. }, .. } =
            analysis;
        let speed = (*nodes as f64 / analysis.time.as_secs_f64().max(1e-6)) as u64;
        let time = analysis.time.as_millis();
        analysis.lines.iter().zip(1..).all(|(line, rank)| {
            let (score, moves) = (score(line), codes(position, &line.moves).join(" "));
            let wdl = if shows_wdl { wdl(line.score) } else { String::new() };
            self.send(format_args!(
                "info depth {depth} seldepth {deepest} multipv {rank} score {score}{wdl} \
                 nodes {nodes} nps {speed} hashfull {table_permille} time {time} pv {moves}"
            ))
        })
    }

    /// Ends a search with the first move of `line`, and the second as the one to ponder on.
    pub fn best_move(&self, position: &Position, line: &[Move]) {
        match codes(position, line).take(2).join(" ponder ") {
            moves if moves.is_empty() => self.send("bestmove 0000"),
            moves => self.send(format_args!("bestmove {moves}")),
        };
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }
}

/// A mate is counted in moves.
fn score(line: &Line<Move>) -> String {
    let bound = match line.bound {
        Bound::Lower => " lowerbound",
        Bound::Upper => " upperbound",
        Bound::Exact | Bound::None => "",
    };
    match plies_to_end(line.score) {
        Some(plies) => format!("mate {}{bound}", (plies + plies.signum()) / 2),
        None => format!("cp {}{bound}", line.score),
    }
}

/// Wins, draws and losses in a thousand games.
fn wdl(score: i32) -> String {
    let Chances { win, loss, .. } = Chances::of(score);
    let [win, loss] = [win, loss].map(|share| (1000.0 * share).round() as u32);
    format!(" wdl {win} {} {loss}", 1000_u32.saturating_sub(win + loss))
}

fn codes(start: &Position, line: &[Move]) -> impl Iterator<Item = String> {
    line.iter().scan(*start, |position, &mv| {
        let code = notation::uci(position, mv);
        position.play(mv);
        Some(code)
    })
}
