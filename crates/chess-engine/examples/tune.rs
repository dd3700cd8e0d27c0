//! Plays games, and fits the evaluation's weights to them. See docs/engine-evaluation.md.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use plyworks_chess_engine::tuning::{self, Sample};
use rayon::prelude::*;

#[derive(Parser)]
enum Step {
    /// Prints the positions of the engine's games against itself
    Play {
        /// How many games
        games: u64,
        /// The seed of the first game; each further game takes the next
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Nodes a move
        #[arg(long, default_value_t = 3000)]
        nodes: u64,
    },
    /// Fits the weights to such positions, starting from those that are built in
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Where to write the weights
        #[arg(long)]
        output: PathBuf,
        /// Passes over the positions
        #[arg(long, default_value_t = 20)]
        passes: usize,
    },
}

fn main() -> Result<()> {
    match Step::parse() {
        Step::Play { games, seed, nodes } => (0..games).into_par_iter().try_for_each(|game| {
            let samples = tuning::play_game(seed.wrapping_add(game), nodes);
            let text: String = samples.iter().map(|sample| format!("{sample}\n")).collect();
            Ok(io::stdout().lock().write_all(text.as_bytes())?)
        }),
        Step::Fit { files, output, passes } => {
            let samples = read(&files)?;
            ensure!(!samples.is_empty(), "the files hold no positions");
            println!("{} positions", samples.len());
            let fit = tuning::fit(&samples, passes);
            println!("error on held-out games: {:.6} -> {:.6}", fit.error_before, fit.error_after);
            fs::write(&output, fit.weights).with_context(|| output.display().to_string())
        }
    }
}

fn read(files: &[PathBuf]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in files {
        let file = File::open(path).with_context(|| path.display().to_string())?;
        for (number, line) in (1..).zip(BufReader::new(file).lines()) {
            samples.push(line?.parse().with_context(|| format!("{}:{number}", path.display()))?);
        }
    }
    Ok(samples)
}
