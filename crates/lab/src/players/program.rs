//! The player `program:COMMAND`, which may be written in any language and plays any game.
//!
//! For each move it is sent a line of JSON, and answers with a line that holds the move.

use std::time::Duration;

use plyworks_protocol::{CommandLine, Fault, Process};
use plyworks_registry::{Agent, CLOCK_MARGIN, Choice, DEFAULT_TIME, Position, Terms, Turn};
use plyworks_text::excerpt;
use serde::Serialize;

use crate::LabError;

/// More remarks than these on one move are a flood.
const MOST_REMARKS: usize = 100_000;

pub struct ProgramAgent {
    process: Process,
    move_time: Option<Duration>,
    patience: Duration,
}

#[derive(Serialize)]
struct Question<'a> {
    game: String,
    position: String,
    board: Option<Vec<String>>,
    player: &'static str,
    history: &'a [String],
    legal: Vec<String>,
    seconds: f64,
}

impl ProgramAgent {
    pub fn start(command: &CommandLine, terms: &Terms) -> Result<Self, LabError> {
        let command = command.clone().logged(terms.log.clone());
        let process = Process::start(&command, &terms.limits.watch).map_err(failure)?;
        Ok(Self { process, move_time: terms.limits.time, patience: terms.patience })
    }

    /// A line that came unasked. It would pass for the answer to the next question.
    fn stray_line(&mut self) -> Option<String> {
        self.process.unread().take(MOST_REMARKS).find(|line| !line.starts_with('#'))
    }

    fn nonsense(&self, what: String) -> LabError {
        failure(self.process.error(Fault::Nonsense(what)))
    }
}

impl Agent for ProgramAgent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, LabError> {
        if let Some(line) = self.stray_line() {
            let advice = "answer with one line, and begin any other with #";
            return Err(self.nonsense(format!("wrote `{}` unasked: {advice}", excerpt(&line))));
        }
        let times = [self.move_time, turn.clock().map(|clock| clock.plan())];
        let time = times.into_iter().flatten().min().unwrap_or(DEFAULT_TIME);
        let wait = turn.clock().map_or(time.saturating_add(self.patience), |clock| {
            clock.remaining.saturating_add(CLOCK_MARGIN)
        });
        self.process.send(question(turn.position, time));

        let mut remarks = 0;
        let answer = self.process.read_until("a move", wait, |line| {
            remarks += 1;
            (!line.starts_with('#') || remarks > MOST_REMARKS).then(|| line.to_owned())
        });
        let answer = match answer {
            Err(error) if matches!(error.fault(), Fault::Interrupted) => return Ok(None),
            Ok(line) if line.starts_with('#') => {
                return Err(self.nonsense(format!("wrote over {MOST_REMARKS} lines, and no move")));
            }
            answer => answer.map_err(failure)?,
        };
        // Some print the move as JSON, in quotes.
        let (answer, mut position) = (answer.trim_matches('"'), turn.position.clone());
        // A move from the list means what it did there, however the user writes moves.
        match position.play_code(answer).or_else(|_| position.play(answer)) {
            Err(LabError::BadInput(why)) => {
                Err(self.nonsense(format!("made an illegal move: {why}")))
            }
            played => Ok(Some(played?.into())),
        }
    }

    /// It keeps no state, so the same process will do.
    fn new_game(&mut self) -> bool {
        self.stray_line().is_none() && self.process.is_running()
    }
}

fn question(position: &Position, time: Duration) -> String {
    let question = Question {
        game: position.game_name(),
        position: position.position_text(),
        board: Some(position.view().rows()).filter(|rows| !rows.is_empty()),
        player: ["first", "second"][position.to_move().index()],
        history: position.played(),
        legal: position.moves().into_iter().map(|mv| mv.code).collect(),
        seconds: time.as_secs_f64(),
    };
    serde_json::to_string(&question).expect("it has only strings and a number")
}

fn failure(error: plyworks_protocol::Error) -> LabError {
    LabError::Program(error.to_string())
}
