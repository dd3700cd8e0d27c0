//! `plyworks match`.

mod terms;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::values;
use plyworks_lab::{AnyGame, Bout, Duel, Forfeit, PlayerSpec, Tally};
use serde_json::{Value, json};
pub use terms::TermArgs;

use super::game::GameArgs;
use crate::console::{self, Console};
use crate::output::{Format, OutputFile, number};

#[derive(clap::Args)]
#[command(after_help = "\
A PLAYER is `random`, level:1 to level:10, uci:COMMAND, gomocup:COMMAND, or an algorithm with
settings: depth, time, nodes, playouts, eval, quiescence, book, and for the engine without and threads.

Examples:
  plyworks match tictactoe alphabeta random --games 200
  plyworks match tictactoe mcts:playouts=100 alphabeta:depth=2 --seed 7
  plyworks match chess engine:eval=full engine:eval=material --nodes 2000
  plyworks match chess engine uci:stockfish --clock 2s+20ms --output games.pgn")]
pub struct Args {
    /// How many games; the players change sides after each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Write the games of a chess match to this PGN file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Set an option in each UCI engine that has it; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    uci_option: Vec<(String, String)>,

    /// How long past its limit another program may stay silent before it loses the game
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = values::duration)]
    patience: Duration,

    /// The form of the result
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    terms: TermArgs,

    /// The player whose result is reported
    #[arg(help_heading = None)]
    player: PlayerSpec,

    /// The other player
    #[arg(help_heading = None)]
    opponent: PlayerSpec,
}

/// What is kept of the games, by their numbers: they end in any order.
#[derive(Default)]
struct Records {
    forfeits: BTreeMap<u32, Forfeit>,
    games: BTreeMap<u32, String>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let mut duel = Duel::new(self.player, self.opponent);
        (duel.games, duel.seed) = (self.games, self.game.seed());
        (duel.patience, duel.uci_options) = (self.patience, self.uci_option);
        self.terms.apply(&mut duel)?;
        let output = self.output.map(|path| pgn_file(&path, &game)).transpose()?;

        let records = Mutex::new(Records::default());
        let record = |bout: &Bout| {
            let mut records = records.lock().expect("no holder panics");
            if let Some(forfeit) = bout.forfeit() {
                let (number, loser) = (bout.number(), &duel.players[forfeit.player]);
                console::warning(format!("{loser} forfeits game {number}: {}", forfeit.reason));
                records.forfeits.insert(number, forfeit.clone());
            }
            records.games.extend(output.as_ref().and_then(|_| Some((bout.number(), bout.pgn()?))));
        };
        let played = console.with_progress("games", |watch| duel.play(&game, watch, record));
        // Ctrl-C may come while another program is being greeted.
        let tally =
            played.or_else(|error| console.watch.is_stopped().then(Tally::default).ok_or(error))?;
        let Records { forfeits, games } = records.into_inner()?;

        if let Some(file) = output.filter(|_| !games.is_empty()) {
            file.finish_with(
                &games.values().map(|game| format!("{}\n\n", game.trim_end())).join(""),
            )?;
        }
        match self.format {
            Format::Text => console
                .print(console.spell(&(text(&duel, tally) + &forfeit_lines(&duel, &forfeits))))?,
            Format::Json => {
                let mut result = tally_json(tally);
                result["forfeits"] = forfeits.iter().map(forfeit_json).collect();
                console.json(&result)?;
            }
        }
        Ok(if tally.games() < duel.games { Status::Interrupted } else { Status::Answered })
    }
}

fn pgn_file(path: &Path, game: &AnyGame) -> Result<OutputFile> {
    ensure!(game.info().name == "chess", "only games of chess can be written as PGN");
    OutputFile::form(path, &[("pgn", ())])?;
    OutputFile::create(path)
}

fn name_and_value(text: &str) -> Result<(String, String), String> {
    let pair = text.split_once('=').filter(|_| !text.contains(char::is_control));
    let (name, value) = pair.ok_or("write an option such as \"Skill Level=3\"")?;
    Ok((name.trim().into(), value.trim().into()))
}

/// An infinite number becomes null.
pub fn tally_json(tally: Tally) -> Value {
    let (low, high) = tally.elo_interval();
    json!({
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "elo": tally.elo(),
        "elo_error": (high - low) / 2.0,
        "elo_interval": [low, high],
    })
}

fn forfeit_json((game, forfeit): (&u32, &Forfeit)) -> Value {
    json!({"game": game, "player": forfeit.player + 1, "on_time": forfeit.is_on_time, "reason": forfeit.reason})
}

fn forfeit_lines(duel: &Duel, forfeits: &BTreeMap<u32, Forfeit>) -> String {
    let line = |(player, name): (usize, &PlayerSpec)| {
        let own = forfeits.values().filter(|forfeit| forfeit.player == player).collect_vec();
        let on_time = own.iter().filter(|forfeit| forfeit.is_on_time).count();
        let games = number::counted(own.len() as u64, "game", "games");
        (!own.is_empty()).then(|| format!("\n{name} forfeited {games}, {on_time} on time"))
    };
    duel.players.iter().enumerate().filter_map(line).collect()
}

fn text(duel: &Duel, tally: Tally) -> String {
    if tally.games() == 0 {
        return "No game was finished.".into();
    }
    let elo = |elo: f64| format!("{:+}", elo.round() + 0.0).replace("inf", "∞").replace('-', "−");
    let (low, high) = tally.elo_interval();
    format!(
        "{} against {}, {}:\n{}, {}, {}: {:.1}% of the points\nElo {} (95% interval: {} to {})",
        duel.players[0],
        duel.players[1],
        number::counted(tally.games(), "game", "games"),
        number::counted(tally.wins, "win", "wins"),
        number::counted(tally.draws, "draw", "draws"),
        number::counted(tally.losses, "loss", "losses"),
        100.0 * tally.share(),
        elo(tally.elo()),
        elo(low),
        elo(high),
    )
}
