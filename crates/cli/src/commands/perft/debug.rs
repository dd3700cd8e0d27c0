//! `perft debug`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_chess_perft::debug::{self, Finding, Subject, Verdict, WrongMove};
use plyworks_protocol::{CommandLine, Divide};
use serde::Serialize;

use super::means::{Means, positive_depth, with_bar};
use crate::commands::chess::PositionArgs;
use crate::console::Console;
use crate::output::Format;
use crate::output::number::{counted, grouped};

const EXAMPLES: &str = "\
Examples:
  plyworks perft debug 5 --fen kiwipete --engine ./my-engine
  plyworks perft debug 5 --script \"python3 perft.py\"
  ./my-divide 5 | plyworks perft debug 5 --paste -";

const ADVICE_ON_MAKING_MOVES: &str = "Look at how it makes and unmakes moves: castling rights, the en \
    passant square,\ncaptured and promoted pieces. If it has a hash table, try without.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("subject").required(true).args(["engine", "script", "paste"]))]
pub struct Args {
    /// The depth at which the count is wrong
    #[arg(value_parser = positive_depth)]
    depth: u32,

    #[command(flatten)]
    position: PositionArgs,

    /// A UCI engine that knows `go perft`
    #[arg(long, value_name = "COMMAND")]
    engine: Option<CommandLine>,

    /// A program that prints a divide when run as `COMMAND DEPTH FEN [MOVES]`, as for perftree
    #[arg(long, value_name = "COMMAND")]
    script: Option<CommandLine>,

    /// A divide that you made by hand, with a move and its count on each line; - is standard input
    #[arg(long, value_name = "FILE")]
    paste: Option<PathBuf>,

    /// How long the engine or script may be silent
    #[arg(long, value_name = "TIME", default_value = super::PATIENCE, value_parser = values::duration)]
    timeout: Duration,

    /// The form of the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    means: Means,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    missing: Vec<&'a str>,
    extra: Vec<&'a str>,
    details: Vec<&'a WrongMove>,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let finding = self.find(console)?;
        let (missing, extra) = (&finding.missing, &finding.extra);
        match self.format {
            Format::Text => console.print(text(&finding, self.position.chess960))?,
            Format::Json => console.json(&Json {
                finding: &finding,
                missing: missing.iter().map(|mv| mv.name.as_str()).collect(),
                extra: extra.iter().map(|mv| mv.name.as_str()).collect(),
                details: missing.iter().chain(extra).collect(),
            })?,
        }
        Ok(if finding.verdict == Verdict::Correct { Status::Answered } else { Status::No })
    }

    fn find(&self, console: &Console) -> Result<Finding> {
        let root = *self.position.game()?.position();
        let mut subject = match (&self.engine, &self.script, &self.paste) {
            (Some(engine), ..) => Subject::engine(engine, self.timeout, &console.watch)?,
            (_, Some(script), _) => Subject::script(script, self.timeout, &console.watch),
            (.., file) => {
                let divide = Divide::from_text(&super::read_text(
                    file.as_ref().expect("clap requires a subject"),
                )?);
                ensure!(
                    !divide.moves.is_empty() || divide.total == Some(0),
                    "the pasted text has no line with a move and its count, such as `e2e4: 600`"
                );
                return Ok(debug::examine(
                    &divide,
                    &root,
                    self.depth,
                    &self.means.settings(console),
                )?);
            }
        };
        let follow = |settings: &_| debug::follow(&mut subject, &root, self.depth, settings);
        Ok(with_bar(console, "plies", &self.means.settings(console), follow)?)
    }
}

fn text(finding: &Finding, is_chess960: bool) -> String {
    let variant = if is_chess960 { " --chess960" } else { "" };
    let Finding { fen, depth, .. } = finding;
    let (expected, found) = (grouped(finding.expected), grouped(finding.counted));
    let (headline, advice) = match finding.verdict {
        Verdict::Correct => {
            let nodes = counted(finding.expected, "node", "nodes");
            return format!(
                "No difference: {nodes} at depth {depth}, and the same for every move."
            );
        }
        Verdict::WrongAfterPath => (
            "The generator lists the wrong moves after this path, but the right ones from the FEN."
                .into(),
            ADVICE_ON_MAKING_MOVES.into(),
        ),
        Verdict::Vanished => (
            format!(
                "The error vanishes: this position counted {found} at depth {depth} inside the deeper count,\nbut the right {expected} when asked by itself."
            ),
            ADVICE_ON_MAKING_MOVES.into(),
        ),
        Verdict::WrongSum => (
            format!(
                "The moves here are right, but the count at depth {depth} is {found} instead of {expected}."
            ),
            "Look at how it adds up, and at what it counts at depth 0.".into(),
        ),
        Verdict::Deeper => (
            format!("The moves are right, but one has {found} below it instead of {expected}."),
            format!(
                "Run your divide at depth {depth} from that position, and paste it into:\n  plyworks perft debug {depth} --fen \"{fen}\"{variant} --paste -"
            ),
        ),
        _ => ("The generator lists the wrong moves in this position.".to_owned(), String::new()),
    };

    let mut lines = vec![headline, String::new(), format!("  position  {fen}")];
    if !finding.path.is_empty() {
        lines.push(format!("  path      {}", finding.path.join(" ")));
    }
    for (label, moves) in [("missing", &finding.missing), ("extra", &finding.extra)] {
        for WrongMove { name, kind, reason, .. } in moves {
            let reason = reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
            lines.push(format!("  {label:8}  {name} ({kind}){reason}"));
        }
    }
    if !advice.is_empty() {
        lines.push(format!("\n{advice}"));
    }
    lines.join("\n")
}
