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
pub struct Subject {
    command: CommandLine,
    patience: Duration,
    watch: Watch,
    kind: Kind,
    unanswered: Option<Unanswered>,
}

enum Kind {
    /// After a failure there is none, until the next question starts another.
    Engine(Option<Box<UciClient>>),
    Script,
}

/// The question on which a generator has failed.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Unanswered {
    /// Where the path starts.
    pub root: String,
    /// As UCI writes it.
    pub path: Vec<String>,
    /// Where it ends.
    pub fen: String,
    /// The plies to count from there.
    pub depth: u32,
}

impl Subject {
    /// Starts a UCI engine that knows `go perft`.
    pub fn engine(command: &CommandLine, patience: Duration, watch: &Watch) -> Result<Self, Error> {
        let engine = Box::new(UciClient::start(command, patience, watch)?);
        Ok(Self { kind: Kind::Engine(Some(engine)), ..Self::script(command, patience, watch) })
    }

    /// A program that is run for each divide, as perftree runs it: `COMMAND DEPTH FEN [MOVES]`.
    pub fn script(command: &CommandLine, patience: Duration, watch: &Watch) -> Self {
        let (command, watch) = (command.clone(), watch.clone());
        Self { command, patience, watch, kind: Kind::Script, unanswered: None }
    }

    /// The last question that it failed to answer.
    #[doc(hidden)]
    pub fn unanswered(&self) -> Option<&Unanswered> {
        self.unanswered.as_ref()
    }

    pub(crate) fn answer(&mut self, question: &Question) -> Result<Divide, Error> {
        self.ask(question).inspect_err(|_| {
            let (root, fen) = (question.root.full_fen(), question.position().full_fen());
            let (path, depth) = (question.moves(), question.depth);
            self.unanswered = Some(Unanswered { root, path, fen, depth });
        })
    }

    fn ask(&mut self, question: &Question) -> Result<Divide, Error> {
        let Self { command, patience, watch, .. } = &*self;
        let (fen, moves) = (question.root.full_fen(), question.moves());
        if let Kind::Script = self.kind {
            let moves = (!moves.is_empty()).then(|| moves.join(" "));
            let arguments = [question.depth.to_string(), fen].into_iter().chain(moves);
            let mut process = Process::start(&command.with(arguments), watch)?;
            process.close_input();
            return Ok(Divide::read_all(&mut process, *patience)?);
        }
        let mut engine = match std::mem::replace(&mut self.kind, Kind::Engine(None)) {
            Kind::Engine(Some(engine)) => engine,
            _ => Box::new(UciClient::start(&self.command, self.patience, &self.watch)?),
        };
        engine.set_option("UCI_Chess960", question.root.is_chess960());
        engine.set_position(&fen, &moves);
        let divide = engine.perft(question.depth)?;
        self.kind = Kind::Engine(Some(engine));
        Ok(divide)
    }
}
