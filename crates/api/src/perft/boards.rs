//! The board representations: `--board`, and `perft boards`, which races them.

use anyhow::Result;
use clap::ValueEnum;
use itertools::Itertools;
use plyworks_chess_perft::{Error, Job, Report, Settings, TeachingBoard};
use serde::Serialize;

use super::counting::stage;
use super::{Stages, positive_depth};
use crate::chess::PositionArgs;
use crate::{Context, Status};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Board {
    /// An 8x8 array, with row and column arithmetic
    Mailbox,
    /// A 16x8 array, with one mask to find the edge
    #[value(name = "0x88")]
    Ox88,
    /// One bit a square, with every shortcut
    #[default]
    Bitboard,
}

impl Board {
    pub(super) fn count(
        self,
        job: &Job,
        settings: &Settings,
        stages: Stages,
    ) -> Result<Report, Error> {
        stage(stages, "parts", settings, |settings| {
            let board = match self {
                Self::Bitboard => return job.run(settings),
                Self::Ox88 => TeachingBoard::Ox88,
                Self::Mailbox => TeachingBoard::Mailbox,
            };
            let mut report = board.count(&job.position, job.depth, settings)?;
            report.divide.take_if(|_| !job.divide);
            Ok(report)
        })
    }
}

#[derive(clap::Args)]
pub struct Request {
    /// The length of the paths in plies
    #[arg(default_value = "5", value_parser = positive_depth)]
    depth: u32,

    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
pub struct Answer {
    pub rows: Vec<Lap>,
}

#[derive(Serialize)]
pub struct Lap {
    pub board: String,
    pub nodes: u128,
    pub seconds: f64,
}

impl Answer {
    /// `No` if the boards disagree.
    pub fn status(&self) -> Status {
        if self.rows.iter().map(|lap| lap.nodes).all_equal() {
            Status::Answered
        } else {
            Status::No
        }
    }
}

impl Request {
    pub fn answer(&self, context: &Context, stages: Stages) -> Result<Answer> {
        let job = Job::new(*self.position.game(context)?.position(), self.depth);
        // The teaching boards have no table, so the bitboards get none.
        let mut settings = Settings::default();
        settings.memory = 0;

        let lap = |board: &Board| {
            let Report { nodes, seconds, .. } = board.count(&job, &settings, stages)?;
            let board = board.to_possible_value().expect("no board is hidden").get_name().into();
            Ok(Lap { board, nodes, seconds })
        };
        Ok(Answer { rows: Board::value_variants().iter().map(lap).collect::<Result<_>>()? })
    }
}
