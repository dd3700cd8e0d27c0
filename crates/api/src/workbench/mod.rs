//! The verbs that only a page needs. None keeps any state: a request carries the saved game, the
//! progress or the settings, in the text of their files, and the answer hands them back.

pub mod board;
pub mod explore;
pub mod learn;
pub mod play;
pub mod settings;

mod review;
mod view;

use std::collections::BTreeMap;

use plyworks_draw::board::Board;
use plyworks_grid::Square;
use plyworks_registry::{Input, Position};
use plyworks_search::Player;

use crate::Settings;

/// How a board is to be shown.
#[derive(clap::Args)]
struct Look {
    /// The text of a settings file
    #[arg(long, default_value = "")]
    settings: String,

    /// Turn the board round
    #[arg(long)]
    flipped: bool,
}

impl Look {
    /// The verb `settings` warns of what cannot be read.
    fn settings(&self) -> Settings {
        Settings::read(&self.settings).0
    }

    fn dress(&self, board: Board, game: &Position) -> Board {
        board.palette(self.settings().palette).flipped(self.flipped && game.info().has_two_ends)
    }
}

fn side_name(side: Player) -> &'static str {
    ["first", "second"][side.index()]
}

fn square(name: &str) -> Result<Square, &'static str> {
    Square::from_name(name).ok_or("write a square such as b2")
}

/// The fewest flags that set the game up as it was before its first move.
fn start_flags(game: &Position) -> anyhow::Result<BTreeMap<String, String>> {
    let (first, inputs) = (game.before_any_move()?, game.info().inputs);
    let mut usual = first.start().clone();
    let saved = || inputs.iter().filter_map(|input| input.option()).filter(|it| it.is_saved);
    usual.options.retain(|name, _| saved().any(|option| option.name == name));
    usual.position = None;

    let option = |(name, value): (&String, &String)| {
        (name.replace('-', "_"), if value.is_empty() { "true".into() } else { value.clone() })
    };
    let mut flags = BTreeMap::from_iter(usual.options.iter().map(option));
    flags.insert("game".into(), game.game_name());
    flags.extend(usual.to_move.map(|side| ("to_move".into(), side_name(side).into())));
    let text = first.position_text();
    // A start that is shuffled has to be written out, whatever its seed.
    let is_usual = [0, 1].into_iter().all(|seed| {
        usual.seed = seed;
        game.definition().open(usual.clone()).is_ok_and(|usual| usual.position_text() == text)
    });
    if !is_usual && inputs.contains(&Input::Position) {
        flags.insert("position".into(), text);
    }
    Ok(flags)
}
