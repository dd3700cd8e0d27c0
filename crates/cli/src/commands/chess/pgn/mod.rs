//! `chess pgn`: checks the games in files, and writes the good ones out again.

mod report;
mod source;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plyworks_api::Status;
use plyworks_chess::notation::Letters;
use plyworks_chess_pgn::{Encoding, Reader};
use plyworks_search::Watch;

use crate::console::{self, Console};
use crate::output::number::counted;
use crate::output::{Format, OutputFile};
use report::{Digest, Report};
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

    /// The language of the piece letters: en, fr, de, es or ru
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    letters: Letters,

    /// The files' encoding, such as windows-1251 [default: UTF-8, UTF-16 or Windows-1252]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,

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
        let mut output =
            self.output.as_deref().map(|path| create_output(path, &sources)).transpose()?;
        let mut report = Report::new(console, self.format);
        console.with_progress("kB", |watch| {
            watch.set_total(sources.iter().map(Source::kilobytes).sum::<Option<_>>().unwrap_or(0));
            sources
                .iter()
                .try_for_each(|source| self.check(source, watch, &mut report, &mut output))
        })?;

        let is_interrupted = console.watch.is_stopped();
        ensure!(is_interrupted || report.games() > 0, "there are no games to check");
        report.summarise(is_interrupted)?;
        if let Some((path, output)) = self.output.as_deref().zip(output) {
            finish_output(path, output, &report, is_interrupted)?;
        }
        Ok(match report.bad_games() {
            _ if is_interrupted => Status::Interrupted,
            0 => Status::Answered,
            _ => Status::No,
        })
    }

    fn check(
        &self,
        source: &Source,
        watch: &Watch,
        report: &mut Report,
        output: &mut Option<OutputFile>,
    ) -> Result<()> {
        let cannot_read = || format!("cannot read {source}");
        let (name, games_before) = (source.to_string(), report.games());
        let letters = output.is_some().then_some(self.output_letters);
        let reader = Reader::new(source.open(watch).with_context(cannot_read)?);
        let deliver = |digests: Vec<Digest>| {
            if let Some(output) = output {
                let mut games = digests.iter().map(|digest| digest.pgn.as_bytes());
                games
                    .try_for_each(|pgn| output.write_all(pgn))
                    .context("cannot write the games")?;
            }
            report.add(&name, &digests)
        };
        reader
            .letters(self.letters)
            .encoding(self.encoding)
            .in_parallel(watch, |entry| Digest::new(entry, &name, self.format, letters), deliver)
            .with_context(cannot_read)??;
        if report.games() == games_before && !watch.is_stopped() {
            console::warning(format!("{source} holds neither tags nor a line of moves"));
        }
        Ok(())
    }
}

fn create_output(path: &Path, sources: &[Source]) -> Result<OutputFile> {
    OutputFile::form(path, &[("pgn", ())])?;
    let is_input = sources.iter().any(|source| source.is_at(path));
    ensure!(!is_input, "{} is also an input: give the output another name", path.display());
    OutputFile::create(path)
}

fn finish_output(
    path: &Path,
    output: OutputFile,
    report: &Report,
    is_interrupted: bool,
) -> Result<()> {
    let (path, bad) = (path.display(), report.bad_games());
    if is_interrupted || bad == report.games() {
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
    report.remark(&format!("Wrote {} to {path}.", counted(report.games() - bad, "game", "games")))
}
