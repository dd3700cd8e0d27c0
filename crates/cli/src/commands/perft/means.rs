//! The flags that say how to count, and never change the answer.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::values;
use plyworks_chess_perft::{Error, MAX_DEPTH, Settings};
use plyworks_protocol::Fault;
use plyworks_search::Cpu;
use plyworks_search::Stop;

use crate::console::Console;

#[derive(clap::Args)]
#[command(next_help_heading = "Means")]
pub struct Means {
    /// Memory for the table; with 0, no count is reused
    #[arg(long, value_name = "MIB", default_value = "256", value_parser = values::mebibytes)]
    hash: usize,

    /// Give up after this long, such as 30s or 2h
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,

    /// Instructions to use: portable, avx2 or avx512 [default: the best here]
    #[arg(long, value_name = "SET", value_parser = cpu)]
    cpu: Option<Cpu>,

    /// Switch a shortcut off, to see what it is worth
    #[arg(long, value_name = "SHORTCUT", value_delimiter = ',')]
    without: Vec<Shortcut>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Shortcut {
    /// Working out the replies to most moves without playing them
    Forecast,
    /// Counting several boards at once, which the forecast needs too
    Batches,
}

impl Means {
    /// The clock starts here.
    pub fn settings(&self, console: &Console) -> Settings {
        let mut settings = Settings::default();
        settings.memory = self.hash;
        settings.deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        settings.watch = console.watch.part();
        settings.method.cpu = self.cpu.unwrap_or(settings.method.cpu);
        settings.method.forecast = !self.without.contains(&Shortcut::Forecast);
        settings.method.batches = !self.without.contains(&Shortcut::Batches);
        settings
    }
}

/// Runs `work` under a progress bar that counts `unit`s.
pub fn with_bar<T>(
    console: &Console,
    unit: &str,
    settings: &Settings,
    work: impl FnOnce(&Settings) -> T,
) -> T {
    console.with_progress(unit, |watch| {
        let mut settings = settings.clone();
        settings.watch = watch.clone();
        work(&settings)
    })
}

/// The limit or the Ctrl-C behind an error, if that is all it is.
pub fn stop_behind(error: &anyhow::Error) -> Option<Stop> {
    match error.downcast_ref()? {
        Error::Stopped { stop, .. } => Some(*stop),
        Error::Program(error) if matches!(error.fault(), Fault::Interrupted) => {
            Some(Stop::Interrupted)
        }
        _ => None,
    }
}

/// A depth at which there is a first move.
pub fn positive_depth(text: &str) -> Result<u32, String> {
    let depth = text.parse().ok().filter(|depth| (1..=MAX_DEPTH).contains(depth));
    depth.ok_or_else(|| format!("write a depth from 1 to {MAX_DEPTH}"))
}

fn cpu(name: &str) -> Result<Cpu, String> {
    let found = Cpu::available().find(|cpu| cpu.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("this processor has only: {}", Cpu::available().join(", ")))
}
