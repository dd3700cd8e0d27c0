//! `chess pgn`: checks the games in files, and writes the good ones out again.

mod report;
mod source;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plyworks_api::Status;
use plyworks_api::chess::pgn::{Answer, Request, Wanted};
use plyworks_chess::notation::Letters;
use plyworks_chess_pgn::Digest;

use crate::console::{self, Console};
use crate::output::number::counted;
use crate::output::{Format, OutputFile};
use report::Report;
use source::Source;

const EXAMPLES: &str = "\
Examples:
  plyworks chess pgn games.pgn
  plyworks chess pgn database.pgn.zst --format json
  plyworks chess pgn club.pgn --letters ru --encoding windows-1251 --output clean.pgn";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Pgn {
    /// PGN files, plain or compressed with gzip or zstd; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    request: Request,

    /// Write the good games to FILE.pgn, as standard PGN in UTF-8
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The language of the piece letters in the output; other programs read only en
    #[arg(long, value_name = "LANGUAGE", default_value = "en", requires = "output")]
    output_letters: Letters,

    /// The form of the answer: a summary with the errors, or a line of JSON for each game
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Pgn {
    pub fn run(self, console: &Console) -> Result<Status> {
        let sources: Vec<_> =
            self.files.iter().map(|path| Source::find(path)).collect::<Result<_>>()?;
        let mut output = self.output.as_deref().map(create_output).transpose()?;
        let report = Report { console, format: self.format };
        let wanted = Wanted {
            json: self.format == Format::Json,
            pgn: output.is_some().then_some(self.output_letters),
        };
        let mut on_games = |file: &str, games: &[Digest]| {
            if let Some(output) = &mut output {
                let mut games = games.iter().map(|game| game.pgn.as_bytes());
                games
                    .try_for_each(|pgn| output.write_all(pgn))
                    .context("cannot write the games")?;
            }
            report.games(file, games)
        };
        let answer = console.call("kB", |context| {
            let kilobytes: Option<u64> = sources.iter().map(Source::kilobytes).sum();
            context.watch.set_total(kilobytes.unwrap_or(0));
            let files = sources.iter().map(|source| source.open(&context.watch));
            self.request.answer(context, files, wanted, &mut on_games)
        })?;

        report.summarise(&answer)?;
        if let Some((path, output)) = self.output.as_deref().zip(output) {
            finish_output(path, output, &report, &answer)?;
        }
        Ok(answer.status())
    }
}

fn create_output(path: &Path) -> Result<OutputFile> {
    OutputFile::form(path, &[("pgn", ())])?;
    OutputFile::create(path)
}

fn finish_output(path: &Path, output: OutputFile, report: &Report, answer: &Answer) -> Result<()> {
    let (path, bad, is_interrupted) = (path.display(), answer.bad_games, answer.is_interrupted);
    if is_interrupted || bad == answer.games() {
        let cause = if is_interrupted { "the work was interrupted" } else { "no game is good" };
        console::warning(format!("{path} is not written, as {cause}"));
        return Ok(());
    }
    output.finish()?;
    if bad > 0 {
        console::warning(format!(
            "{} left out of {path}",
            counted(bad, "bad game is", "bad games are")
        ));
    }
    report.remark(&format!("Wrote {} to {path}.", counted(answer.games() - bad, "game", "games")))
}
