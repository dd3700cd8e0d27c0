//! `plyworks chess review`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use plyworks_api::chess::review::{Request, Reviewed};
use plyworks_api::picture::Form;
use plyworks_api::{Named, Status};
use plyworks_chess::Color;

use crate::console::{self, Console};
use crate::input;
use crate::output::number::counted;
use crate::output::{Format, OutputFile, layout};

/// `None` is the annotated games.
const FORMS: [(&str, Option<Form>); 3] =
    [("pgn", None), ("svg", Some(Form::Svg)), ("html", Some(Form::Html))];
const GRAPH_WIDTH: usize = 60;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks chess review game.pgn
  plyworks chess review club.pgn --game 3 --output review.html
  plyworks chess review club.pgn --nodes 1000000 --output annotated.pgn")]
pub struct Review {
    /// A PGN file, plain or compressed with gzip or zstd; - is standard input
    file: PathBuf,

    #[command(flatten)]
    request: Request,

    /// Write the annotated games to FILE.pgn, their graphs to FILE.svg, or a page to FILE.html
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The form of the answer; JSON is a line for each game
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Review {
    pub fn run(self, console: &Console) -> Result<Status> {
        let name = self.file.display().to_string();
        let mut content = input::open(&self.file).with_context(|| format!("cannot read {name}"))?;
        let create =
            |path| anyhow::Ok((OutputFile::form(path, &FORMS)?, OutputFile::create(path)?));
        let output = self.output.as_deref().map(create).transpose()?;

        let mut gap = "";
        let mut on_game = |game: &Reviewed| match self.format {
            Format::Json => console.json(game),
            Format::Text => {
                let (gap, text) = (std::mem::replace(&mut gap, "\n"), text(game, console));
                console.print(format_args!("{gap}Game {}: {text}", game.number))
            }
        };
        let answer = console.call("moves", |context| {
            self.request.answer(context, Named { name, content: &mut content }, &mut on_game)
        })?;

        if let Some((path, (form, file))) = self.output.as_deref().zip(output) {
            let (path, good) = (path.display(), answer.reviews().len());
            let bad = counted((answer.games.len() - good) as u64, "bad game is", "bad games are");
            match form {
                _ if good == 0 => {
                    console::warning(format!("{path} is not written: it has no game"))
                }
                None => file.finish_with(&answer.pgn())?,
                Some(form) => file.draw(&answer, form)?,
            }
            if good > 0 && answer.is_interrupted {
                console::warning(format!("{path} has only the games that were finished"));
            } else if good > 0 && good < answer.games.len() {
                console::warning(format!("{bad} left out of {path}"));
            }
        }
        Ok(answer.status())
    }
}

/// The players, how well they played, the course of the game and each fault.
pub fn text(Reviewed { review, letters, .. }: &Reviewed, console: &Console) -> String {
    let review = match review {
        Ok(review) => review,
        Err(error) => return console.spell(&format!("not reviewed. {error}")),
    };
    let mut lines = vec![review.title(), String::new()];
    lines.extend(Color::ALL.map(|side| format!("{side}    {}", review.summary(side))));
    if !review.moves.is_empty() {
        let graph = review.graph(*letters).sparkline(GRAPH_WIDTH, console.ascii);
        lines.push(format!("Chances  {graph}  for White"));
    }
    for (it, advice) in review.moves.iter().filter_map(|it| Some((it, it.advice(*letters)?))) {
        lines.push(format!("\n{}  {} to {}", advice.name, it.before.score, it.after.score));
        for sentences in [advice.verdict(), advice.suggestion()] {
            lines.push(layout::indented(&sentences));
        }
    }
    console.spell(&lines.join("\n"))
}
