//! `plyworks solve --batch`.

use std::path::Path;

use anyhow::Result;
use plyworks_api::Status;
use plyworks_chess::notation::excerpt;
use plyworks_lab::{AnyGame, Prover, Request};
use serde::Serialize;

use super::{Args, show, status_of};
use crate::console::{self, Console};
use crate::input;
use crate::output::Format;

const MOST_BYTES: usize = 256 << 20;

#[derive(Serialize)]
struct Json<'a> {
    line_number: usize,
    moves: &'a str,
    error: Option<String>,
    #[serde(flatten)]
    solution: Option<show::Json<'a>>,
}

impl Args {
    pub(super) fn run_batch(
        &self,
        file: &Path,
        start: &AnyGame,
        mut request: Request,
        console: &Console,
    ) -> Result<Status> {
        let text = input::read_text(file, MOST_BYTES)?;
        let lines = (1..).zip(text.lines().map(str::trim));
        let lines: Vec<_> =
            lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).collect();
        request.limits.watch = console.watch.part();
        request.line_length = (self.format == Format::Text).then_some(1);
        let prover = Prover::new(start, &request)?;

        console.with_progress("positions", |watch| {
            watch.set_total(lines.len() as u64);
            let mut gravest = Status::Answered;
            for (line_number, moves) in lines {
                let status = self.solve_line(&prover, line_number, moves, console)?;
                if status == Status::Interrupted || watch.is_stopped() {
                    return Ok(Status::Interrupted);
                } else if status != Status::Answered && gravest != Status::BadInput {
                    gravest = status;
                }
                watch.advance(1);
            }
            Ok(gravest)
        })
    }

    fn solve_line(
        &self,
        prover: &Prover,
        line_number: usize,
        moves: &str,
        console: &Console,
    ) -> Result<Status> {
        let solved = self.solve(prover, moves);
        let warnings = solved.iter().flat_map(|solution| solution.game.warnings());
        warnings.for_each(|warning| console::warning(format!("line {line_number}: {warning}")));
        match (self.format, &solved) {
            (Format::Json, _) => console.json(&Json {
                line_number,
                moves,
                error: solved.as_ref().err().map(ToString::to_string),
                solution: solved
                    .as_ref()
                    .ok()
                    .map(|solved| show::Json::new(solved, self.all_moves)),
            })?,
            (Format::Text, Ok(solution)) => {
                console.print(console.spell(&format!("{moves}  {}", show::brief(solution))))?;
            }
            (Format::Text, Err(_)) => {
                console.print(console.spell(&format!("{}  error", excerpt(moves))))?;
            }
        }
        let complain = |error| console::error(format!("line {line_number}: {error}"));
        Ok(solved.map_err(complain).map_or(Status::BadInput, |solution| status_of(&solution)))
    }
}
