//! `perft debug`.

use anyhow::{Result, ensure};
use plyworks_chess_perft::debug::{self, Finding, Subject, Verdict, WrongMove};
use plyworks_protocol::Divide;
use serde::Serialize;

use super::means::Means;
use super::{Program, positive_depth};
use crate::chess::PositionArgs;
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    /// The depth at which the count is wrong
    #[arg(value_parser = positive_depth)]
    depth: u32,

    #[command(flatten)]
    pub position: PositionArgs,

    #[command(flatten)]
    means: Means,
}

/// The move generator under test.
pub enum Generator<'a> {
    /// A UCI engine that knows `go perft`.
    Engine(Program<'a>),
    /// A program that is run for each divide.
    Script(Program<'a>),
    /// One divide, as text.
    Pasted(&'a str),
}

#[derive(Serialize)]
pub struct Answer {
    #[serde(flatten)]
    pub finding: Finding,
    missing: Vec<String>,
    extra: Vec<String>,
    details: Vec<WrongMove>,
}

impl Answer {
    pub fn status(&self) -> Status {
        if self.finding.verdict == Verdict::Correct { Status::Answered } else { Status::No }
    }
}

impl Request {
    pub fn answer(&self, context: &Context, generator: Generator) -> Result<Answer> {
        let finding = self.find(context, generator)?;
        let names = |moves: &[WrongMove]| moves.iter().map(|mv| mv.name.clone()).collect();
        Ok(Answer {
            missing: names(&finding.missing),
            extra: names(&finding.extra),
            details: finding.missing.iter().chain(&finding.extra).cloned().collect(),
            finding,
        })
    }

    fn find(&self, context: &Context, generator: Generator) -> Result<Finding> {
        let (root, watch) = (*self.position.game(context)?.position(), &context.watch.part());
        let mut subject = match generator {
            Generator::Engine(engine) => Subject::engine(engine.command, engine.patience, watch)?,
            Generator::Script(script) => Subject::script(script.command, script.patience, watch),
            Generator::Pasted(text) => {
                let divide = Divide::from_text(text);
                ensure!(
                    !divide.moves.is_empty() || divide.total == Some(0) && !root.has_legal_move(),
                    "the pasted text has no line with a move and its count, such as `e2e4: 600`"
                );
                return Ok(debug::examine(
                    &divide,
                    &root,
                    self.depth,
                    &self.means.settings(context),
                )?);
            }
        };
        Ok(debug::follow(&mut subject, &root, self.depth, &self.means.settings(context))?)
    }
}
