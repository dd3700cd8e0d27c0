//! `perft debug`.

use anyhow::{Context as _, Result, ensure};
use plyworks_chess::Position;
use plyworks_chess_perft::debug::{self, Finding, Subject, Unanswered, Verdict, WrongMove};
use plyworks_chess_perft::{Settings, suite};
use plyworks_protocol::Divide;
use serde::Serialize;

use super::counting::CountingArgs;
use super::{Program, positive_depth};
use crate::chess::PositionArgs;
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    /// The depth at which the count is wrong; without it, built-in positions test every rule
    #[arg(value_parser = positive_depth)]
    pub depth: Option<u32>,

    #[command(flatten)]
    pub position: PositionArgs,

    #[command(flatten)]
    counting: CountingArgs,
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
    #[serde(flatten)]
    pub built_in: Option<BuiltIn>,
}

/// The last of the built-in positions that was tried.
#[derive(Serialize)]
pub struct BuiltIn {
    /// How many were.
    pub positions: usize,
    /// The rule that it tests.
    pub id: String,
    /// Its FEN, where the finding's path starts.
    pub root: String,
}

impl Answer {
    fn new(finding: Finding, built_in: Option<BuiltIn>) -> Self {
        let names = |moves: &[WrongMove]| moves.iter().map(|mv| mv.name.clone()).collect();
        Self {
            missing: names(&finding.missing),
            extra: names(&finding.extra),
            details: finding.missing.iter().chain(&finding.extra).cloned().collect(),
            finding,
            built_in,
        }
    }

    pub fn status(&self) -> Status {
        if self.finding.verdict == Verdict::Correct { Status::Answered } else { Status::No }
    }
}

impl Request {
    pub fn answer(&self, context: &Context, generator: Generator) -> Result<Answer> {
        let (root, watch) = (*self.position.game(context)?.position(), &context.watch.part());
        ensure!(
            self.depth.is_some() || self.position.is_default(),
            "a position of your own needs its depth, as in `perft debug 3`"
        );
        let settings = self.counting.settings(context);
        let mut subject = match generator {
            Generator::Engine(engine) => Subject::engine(engine.command, engine.patience, watch)?,
            Generator::Script(script) => Subject::script(script.command, script.patience, watch),
            Generator::Pasted(text) => {
                let divide = Divide::from_text(text);
                ensure!(
                    !divide.moves.is_empty() || divide.total == Some(0) && !root.has_legal_move(),
                    "the pasted text has no line with a move and its count, such as `e2e4: 600`"
                );
                let depth = self.depth.context("a pasted divide needs its depth")?;
                return Ok(Answer::new(debug::examine(&divide, &root, depth, &settings)?, None));
            }
        };
        match self.depth {
            Some(depth) => Ok(Answer::new(follow(&mut subject, &root, depth, &settings)?, None)),
            None => follow_built_in(&mut subject, settings),
        }
    }
}

/// Goes through the built-in positions, up to the first that shows an error.
fn follow_built_in(subject: &mut Subject, mut settings: Settings) -> Result<Answer> {
    let (cases, watch) = (suite::built_in(), settings.watch.clone());
    watch.set_total(cases.len() as u64);
    let mut answer = None;
    for (positions, case) in (1..).zip(&cases) {
        settings.watch = watch.part();
        let depth = case.counts().last().map_or(1, |&(depth, _)| depth);
        let finding = follow(subject, case.position(), depth, &settings)?;
        let (id, root) = (case.id().unwrap_or_default().into(), case.position().full_fen());
        let latest = answer.insert(Answer::new(finding, Some(BuiltIn { positions, id, root })));
        if latest.finding.verdict != Verdict::Correct {
            break;
        }
        watch.advance(1);
    }
    answer.context("there is no built-in position")
}

/// A program's failure comes with the position that it failed on.
fn follow(
    subject: &mut Subject,
    root: &Position,
    depth: u32,
    settings: &Settings,
) -> Result<Finding> {
    let finding = debug::follow(subject, root, depth, settings);
    let Some(Unanswered { root, path, fen, depth }) = subject.unanswered() else {
        return Ok(finding?);
    };
    let way = match path.join(" ") {
        path if path.is_empty() => path,
        path => format!(" (after {path} from \"{root}\")"),
    };
    finding.with_context(|| format!("at depth {depth} of \"{fen}\"{way}"))
}
