//! Plays games, and learns both evaluations from them. See docs/engine-evaluation.md.

mod games;
mod model;
mod record;
mod samples;
mod self_play;
mod trainer;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use plyworks_chess_engine::{Handcrafted, Neural, tuning};
use plyworks_chess_nnue::{Network, Nnue};

use samples::Samples;
use self_play::play_game;
use trainer::Trainer;

#[derive(Parser)]
enum Step {
    /// Adds games of the engine against itself to a file; run it again to go on
    Play {
        file: PathBuf,
        /// How many games the file is to have
        #[arg(long)]
        games: u32,
        /// The seed of the first game; each further game takes the next
        #[arg(long, default_value_t = 0)]
        seed: u32,
        /// About how many nodes a move
        #[arg(long, default_value_t = 400)]
        nodes: u32,
        /// Play with this network [default: the built-in one]
        #[arg(long)]
        network: Option<PathBuf>,
        /// Play with the handcrafted evaluation
        #[arg(long, conflicts_with = "network")]
        full: bool,
    },
    /// Trains a new network on such games; run it again to go on from its last epoch
    Network(Learning),
    /// Fits the weights of the handcrafted evaluation to them, starting from the built-in ones
    Full(Learning),
}

#[derive(clap::Args)]
struct Learning {
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the result
    #[arg(long)]
    output: PathBuf,
    /// Passes over the positions
    #[arg(long, default_value_t = 8)]
    epochs: u32,
}

fn main() -> Result<()> {
    match Step::parse() {
        Step::Play { file, games, seed, nodes, network, full } => {
            let seeds = u64::from(seed)..u64::from(seed) + u64::from(games);
            let neural = network.as_deref().map(read_network).transpose()?.unwrap_or_default();
            let play = |seed| match full {
                true => play_game(Handcrafted::default(), seed, nodes.into()),
                false => play_game(neural.clone(), seed, nodes.into()),
            };
            games::extend(&file, seeds, play).with_context(|| name(&file))
        }
        Step::Network(learning) => train_network(&read_samples(&learning.files)?, &learning),
        Step::Full(Learning { files, output, epochs }) => {
            let samples = read_samples(&files)?;
            let fit = tuning::fit(&samples.training, &samples.held_out, epochs as usize);
            println!("error {:.6}: the new weights", fit.error);
            fs::write(&output, fit.weights).with_context(|| name(&output))
        }
    }
}

fn train_network(samples: &Samples, Learning { output, epochs, .. }: &Learning) -> Result<()> {
    let checkpoint = output.with_added_extension("checkpoint");
    let mut trainer = Trainer::new(&samples.training, *epochs);
    if checkpoint.exists() {
        trainer.resume(&fs::read(&checkpoint)?).with_context(|| name(&checkpoint))?;
    }
    // Written whole or not at all. A path that cannot be written is found before the long work.
    let save = |trainer: &Trainer| {
        let draft = checkpoint.with_added_extension("new");
        let written = fs::write(&draft, trainer.checkpoint());
        written.and_then(|()| fs::rename(&draft, &checkpoint)).with_context(|| name(&checkpoint))
    };
    save(&trainer)?;
    while let Some(epoch) = trainer.epoch() {
        save(&trainer)?;
        let model = trainer.model();
        println!("error {:.6}: epoch {epoch}", samples.error(|at| model.forward(at).1));
    }
    fs::write(output, trainer.model().quantise()).with_context(|| name(output))?;
    let neural = read_network(output)?;
    println!("error {:.6}: in whole numbers", samples.error(|at| neural.score(at) as f32));
    Ok(fs::remove_file(checkpoint)?)
}

fn read_samples(files: &[PathBuf]) -> Result<Samples> {
    let mut samples = Samples::default();
    for file in files {
        games::read(file, |record| samples.add(&record)).with_context(|| name(file))?;
    }
    anyhow::ensure!(!samples.training.is_empty(), "the files hold no games to learn from");
    println!("{} positions, and {} held out", samples.training.len(), samples.held_out.len());
    let (full, neural) = (Handcrafted::default(), Neural::default());
    println!("error {:.6}: `full` as it is", samples.error(|at| full.score(at) as f32));
    println!("error {:.6}: `neural` as it is", samples.error(|at| neural.score(at) as f32));
    Ok(samples)
}

fn read_network(path: &Path) -> Result<Neural> {
    let bytes = fs::read(path).with_context(|| name(path))?;
    let network = Network::from_bytes(&bytes);
    let network = network.with_context(|| format!("{} is no network of this shape", name(path)))?;
    Ok(Neural::with(Nnue::with(Box::leak(network.into()))))
}

fn name(path: &Path) -> String {
    path.display().to_string()
}
