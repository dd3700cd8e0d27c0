//! `plyworks list`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_lab::{Algorithm, GameInfo, catalogue};
use serde_json::{Value, json};

use crate::console::Console;
use crate::output::{Format, Table};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  plyworks list\n  plyworks list --format json")]
pub struct Args {
    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let games = catalogue();
        match self.format {
            Format::Json => console.json(&json(&games))?,
            Format::Text => console.print(
                tables(console, &games).map(|table| table.text(console.ascii)).join("\n\n"),
            )?,
        }
        Ok(Status::Answered)
    }
}

fn tables(console: &Console, games: &[GameInfo]) -> [Table; 3] {
    let mut names = Table::default().words("game").words("what it is");
    let mut evaluations =
        Table::default().words("evaluation").words("game").words("what it counts");
    for game in games {
        names.push([game.name, game.about].map(|cell| console.spell(cell)));
        for evaluation in &game.evaluations {
            evaluations.push(
                [evaluation.name, game.name, evaluation.about].map(|cell| console.spell(cell)),
            );
        }
    }
    let mut algorithms = Table::default().words("algorithm").words("games").words("what it does");
    for algorithm in Algorithm::all() {
        let able = games
            .iter()
            .filter(|game| game.algorithms.contains(&algorithm))
            .map(|game| game.name)
            .collect_vec();
        let able = if able.len() == games.len() { "all".into() } else { able.join(", ") };
        algorithms.push([algorithm.name().into(), able, console.spell(algorithm.about())]);
    }
    [names, algorithms, evaluations]
}

fn json(games: &[GameInfo]) -> Value {
    let game = |game: &GameInfo| {
        let evaluations =
            game.evaluations.iter().map(|one| json!({ "name": one.name, "about": one.about }));
        json!({
            "name": game.name,
            "about": game.about,
            "players": game.players,
            "symmetry": game.is_symmetric,
            "algorithms": game.algorithms.iter().map(|algorithm| algorithm.name()).collect_vec(),
            "evaluations": evaluations.collect_vec(),
        })
    };
    let algorithm = |one: Algorithm| json!({ "name": one.name(), "about": one.about(), "exact": one.is_exact() });
    json!({ "games": games.iter().map(game).collect_vec(), "algorithms": Algorithm::all().map(algorithm).collect_vec() })
}
