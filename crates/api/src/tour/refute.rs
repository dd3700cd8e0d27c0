//! `tour refute`: Warnsdorff's rule, obeyed to the letter, gets stuck.

use anyhow::{Context as _, Result};
use plyworks_grid::{Size, Square};
use plyworks_knight::{Board, TieTally, Walk, refute, tally_ties};
use plyworks_search::Stop;
use serde::Serialize;

use super::search::LimitFlags;
use super::{BoardFlags, as_names};
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    /// The board: WIDTHxHEIGHT, or 8 for 8x8
    pub size: Option<Size>,

    /// The first square [default: a1; with --all, each in turn]
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// Follow every choice among ties, and count the tours and the dead ends
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    pub board: BoardFlags,

    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Stuck {
        #[serde(rename = "squares", serialize_with = "as_names")]
        walk: Walk,
        #[serde(skip)]
        board: Board,
    },
    NoDeadEnd {
        reason: String,
        #[serde(skip)]
        stop: Option<Stop>,
    },
    /// For `--all`.
    Tally {
        tours: u64,
        dead_ends: u64,
        complete: bool,
        #[serde(skip)]
        start: Option<Square>,
        #[serde(skip)]
        stop: Option<Stop>,
    },
}

impl Answer {
    pub fn status(&self) -> Status {
        match *self {
            Self::Stuck { .. } => Status::Answered,
            Self::NoDeadEnd { stop, .. } => stop.map_or(Status::No, Status::from),
            Self::Tally { stop, .. } => stop.map_or(Status::Answered, Status::from),
        }
    }
}

impl Request {
    /// What to say if the work turns out to be long, unless a limit will end it.
    pub fn caution(&self) -> Option<String> {
        (self.all && !self.limits.is_given())
            .then(|| "following every choice may never finish: try --time 1m".into())
    }

    pub fn answer(&self, context: &Context, drawn: Option<&Board>) -> Result<Answer> {
        let board = self.board.open(self.size, drawn)?;
        let start = self.board.square(board.size(), self.start.as_deref()).context("--start")?;
        if self.all {
            let TieTally { tours, dead_ends, stop, .. } =
                tally_ties(&board, start, &self.limits.limits(&context.watch))?;
            return Ok(Answer::Tally { tours, dead_ends, complete: stop.is_none(), start, stop });
        }
        let start = start.unwrap_or_else(|| board.first_square());
        let (reason, stop) =
            match refute(&board, start, &self.limits.limits_or_patience(&context.watch))? {
                Ok(Some(walk)) => return Ok(Answer::Stuck { walk, board }),
                Ok(None) => {
                    let span = self.board.span(board.size(), Some(start), None);
                    (format!("every choice among ties{span} ends in a tour"), None)
                }
                Err(stop) => (format!("the search ended ({stop})"), Some(stop)),
            };
        Ok(Answer::NoDeadEnd { reason, stop })
    }
}
