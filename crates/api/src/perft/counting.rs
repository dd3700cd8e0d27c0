//! The flags that say how to count, and never change the answer.

use std::time::Duration;

use itertools::Itertools;
use plyworks_chess_perft::Settings;
use plyworks_search::{Cpu, Watch};
use web_time::Instant;

use crate::{Context, values};

#[derive(clap::Args)]
#[command(next_help_heading = "Counting")]
pub struct CountingArgs {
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

impl CountingArgs {
    /// The clock starts here.
    pub fn settings(&self, context: &Context) -> Settings {
        let mut settings = Settings::default();
        settings.memory = self.hash;
        settings.deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        settings.watch = context.watch.clone();
        settings.method.cpu = self.cpu.unwrap_or(settings.method.cpu);
        settings.method.forecast = !self.without.contains(&Shortcut::Forecast);
        settings.method.batches = !self.without.contains(&Shortcut::Batches);
        settings
    }
}

/// Runs one stage of a request, whose progress starts afresh in the named unit. It gives the stage
/// a watch to count on.
pub type Stages<'a> = &'a dyn Fn(&str, &mut dyn FnMut(&Watch));

/// Runs `work` as a stage of its own.
pub fn stage<T>(
    stages: Stages,
    unit: &str,
    settings: &Settings,
    work: impl Fn(&Settings) -> T,
) -> T {
    let (mut settings, mut result) = (settings.clone(), None);
    stages(unit, &mut |watch| {
        settings.watch = watch.clone();
        result = Some(work(&settings));
    });
    result.expect("a front end runs each stage")
}

fn cpu(name: &str) -> Result<Cpu, String> {
    let found = Cpu::available().find(|cpu| cpu.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("this processor has only: {}", Cpu::available().join(", ")))
}
