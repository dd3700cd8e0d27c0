//! Somebody else's move generator, and how to ask it for a divide.

use std::time::Duration;

use plyworks_chess::{Move, Position, notation};
use plyworks_protocol::{CommandLine, Divide, Process, UciClient};
use plyworks_search::Watch;

use crate::Error;

/// A divide to be made: of the position that `path` leads to from `root`.
pub struct Question<'a> {
    pub root: &'a Position,
    pub path: &'a [Move],
    pub depth: u32,
}

impl Question<'_> {
    pub fn position(&self) -> Position {
        self.path.iter().fold(*self.root, |position, &mv| position.after(mv))
    }

    /// The path as UCI writes it.
    pub fn moves(&self) -> Vec<String> {
        let name_and_play = |position: &mut Position, &mv: &Move| {
            let name = notation::uci(position, mv);
            position.play(mv);
            Some(name)
        };
        self.path.iter().scan(*self.root, name_and_play).collect()
    }
}

/// A move generator under test. Each wait for it ends if it is silent for `patience`.
pub struct Subject(Kind);

enum Kind {
    Engine(Box<UciClient>),
    Script { command: CommandLine, patience: Duration, watch: Watch },
}

impl Subject {
    /// Starts a UCI engine that knows `go perft`.
    pub fn engine(command: &CommandLine, patience: Duration, watch: &Watch) -> Result<Self, Error> {
        Ok(Self(Kind::Engine(Box::new(UciClient::start(command, patience, watch)?))))
    }

    /// A program that is run for each divide, as perftree runs it: `COMMAND DEPTH FEN [MOVES]`.
    pub fn script(command: &CommandLine, patience: Duration, watch: &Watch) -> Self {
        Self(Kind::Script { command: command.clone(), patience, watch: watch.clone() })
    }

    pub(crate) fn answer(&mut self, question: &Question) -> Result<Divide, Error> {
        let (fen, moves) = (question.root.full_fen(), question.moves());
        Ok(match &mut self.0 {
            Kind::Engine(engine) => {
                engine.set_option("UCI_Chess960", question.root.is_chess960());
                engine.set_position(&fen, &moves);
                engine.perft(question.depth)?
            }
            Kind::Script { command, patience, watch } => {
                let moves = (!moves.is_empty()).then(|| moves.join(" "));
                let arguments = [question.depth.to_string(), fen].into_iter().chain(moves);
                let mut process = Process::start(&command.with(arguments), watch)?;
                process.close_input();
                Divide::read_all(&mut process, *patience)?
            }
        })
    }
}
