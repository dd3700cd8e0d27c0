//! `tour verify`: is this a tour?

use anyhow::{Context, Result};
use plyworks_grid::Size;
use plyworks_knight::{Board, verify};
use serde::Serialize;

use super::BoardFlags;
use crate::{Named, Status};

#[derive(clap::Args)]
pub struct Request {
    /// The board that it has to cover [default: the smallest that holds it]
    #[arg(long)]
    size: Option<Size>,

    /// Accept only a closed tour
    #[arg(long)]
    closed: bool,

    #[command(flatten)]
    board: BoardFlags,
}

#[derive(Serialize)]
pub struct Answer {
    valid: bool,
    pub closed: bool,
    /// The first thing wrong.
    pub reason: Option<String>,
    pub size: String,
}

impl Answer {
    pub fn status(&self) -> Status {
        if self.valid { Status::Answered } else { Status::No }
    }
}

impl Request {
    pub fn answer(&self, tour: &Named<String>, drawn: Option<&Board>) -> Result<Answer> {
        let has_board = self.size.is_some() || drawn.is_some() || self.board.has_holes();
        let board = has_board.then(|| self.board.open(self.size, drawn)).transpose()?;
        let verdict = verify(&tour.content, board.as_ref()).with_context(|| tour.name.clone())?;

        let (size, closed) = (verdict.size, verdict.is_closed);
        let is_left_open = self.closed && !closed;
        let reason = verdict.fault.or_else(|| is_left_open.then(|| "it does not close".into()));
        Ok(Answer { valid: reason.is_none(), closed, reason, size: size.to_string() })
    }
}
