//! `perft debug`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use plyworks_api::perft::Program;
use plyworks_api::perft::debug::{Answer, BuiltIn, Generator, Request};
use plyworks_api::{Status, values};
use plyworks_chess_perft::debug::{Finding, Verdict, WrongMove};
use plyworks_protocol::CommandLine;

use crate::console::Console;
use crate::input;
use crate::output::Format;
use crate::output::number::{counted, grouped};

const EXAMPLES: &str = "\
Examples:
  plyworks perft debug --engine ./my-engine
  plyworks perft debug 5 --fen kiwipete --engine ./my-engine
  plyworks perft debug 5 --script \"python3 perft.py\"
  ./my-divide 5 | plyworks perft debug 5 --paste -";

const ADVICE_ON_MAKING_MOVES: &str = "Look at how it makes and unmakes moves: castling rights, the en \
    passant square,\ncaptured and promoted pieces. If it has a hash table, try without.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("subject").required(true).args(["engine", "script", "paste"]))]
pub struct Args {
    #[command(flatten)]
    request: Request,

    /// A UCI engine that knows `go perft`
    #[arg(long, value_name = "COMMAND", help_heading = None)]
    engine: Option<CommandLine>,

    /// A program that prints a divide when run as `COMMAND DEPTH FEN [MOVES]`, as for perftree
    #[arg(long, value_name = "COMMAND", help_heading = None)]
    script: Option<CommandLine>,

    /// A divide that you made by hand, with a move and its count on each line; - is standard input
    #[arg(long, value_name = "FILE", requires = "depth", help_heading = None)]
    paste: Option<PathBuf>,

    /// How long the engine or script may be silent
    #[arg(long, value_name = "TIME", default_value = super::PATIENCE, help_heading = None)]
    #[arg(value_parser = values::duration)]
    timeout: Duration,

    /// The form of the result
    #[arg(long, value_enum, default_value_t, help_heading = None)]
    format: Format,
}

impl Args {
    pub fn run(&self, console: &Console) -> Result<Status> {
        let answer = self.ask(console)?;
        match self.format {
            Format::Text => console.print(self.text(&answer))?,
            Format::Json => console.json(&answer)?,
        }
        Ok(answer.status())
    }

    fn text(&self, answer: &Answer) -> String {
        let Request { position, .. } = &self.request;
        let text = text(&answer.finding, position.chess960);
        match (&answer.built_in, answer.finding.verdict) {
            (Some(BuiltIn { positions, .. }), Verdict::Correct) => {
                format!("No difference in any of the {positions} built-in positions.")
            }
            (Some(BuiltIn { id, root, .. }), _) => {
                format!("{text}\n\nThis was found from the test of \"{id}\": {root}")
            }
            (None, Verdict::Correct) if position.is_default() && self.paste.is_none() => format!(
                "{text}\nMany rules are far from the start. Leave the depth out to test them all."
            ),
            (None, _) => text,
        }
    }

    fn ask(&self, console: &Console) -> Result<Answer> {
        let program = |command| Program { command, patience: self.timeout };
        let ask =
            |unit, generator| console.call(unit, |context| self.request.answer(context, generator));
        let unit = if self.request.depth.is_some() { "plies" } else { "positions" };
        match (&self.engine, &self.script, &self.paste) {
            (Some(engine), ..) => ask(unit, Generator::Engine(program(engine))),
            (_, Some(script), _) => ask(unit, Generator::Script(program(script))),
            (.., file) => {
                let file = file.as_ref().expect("clap requires a subject");
                let text = input::read_text(file, super::MOST_FILE_BYTES)?;
                ask("parts", Generator::Pasted(&text))
            }
        }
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
