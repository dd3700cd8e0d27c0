//! The flags that set the terms of a match.

use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result};
use plyworks_lab::{AnyGame, LabError, Match, Openings, read_clock};
use plyworks_search::MAX_DEPTH;
use plyworks_search::engine::Clock;

use crate::{Named, values};

pub type OpeningsFile = Named<Box<dyn Read + Send>>;

#[derive(clap::Args)]
#[command(next_help_heading = "Terms")]
pub struct TermArgs {
    /// Each player's seconds, and those added after each move: 10+0.1, 40/10 for 40 moves, or 2s+20ms
    #[arg(long, value_name = "TIME+INCREMENT", value_parser = read_clock)]
    clock: Option<Clock>,

    /// Time for each move, for a player with no limit of its own
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,

    /// Nodes for each move, likewise
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// Plies for each move, likewise
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_DEPTH.into()))]
    depth: Option<u32>,

    /// Each player's memory
    #[arg(long, value_name = "MIB", default_value = "32", value_parser = values::mebibytes)]
    hash: usize,

    /// Random plies at the start of each pair of games [default: a few; none with --openings]
    #[arg(long, value_name = "N", value_parser = values::depth)]
    opening_plies: Option<u32>,

    /// Make those plies good moves that leave the game even; by default eight
    #[arg(long)]
    balanced: bool,

    /// Give a win once both players have scored one side so far ahead for so many moves: 600,3
    #[arg(long, value_name = "SCORE,MOVES", value_parser = win)]
    adjudicate_win: Option<(i32, u32)>,

    /// Give a draw once both have scored it so close for so many moves, from a move on: 10,8,40
    #[arg(long, value_name = "SCORE,MOVES,FROM", value_parser = draw)]
    adjudicate_draw: Option<(i32, u32, u32)>,

    /// Give a draw after so many plies beyond the opening
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=20_000))]
    max_plies: Option<u32>,
}

impl TermArgs {
    pub fn apply(
        &self,
        contest: &mut Match,
        game: &AnyGame,
        openings: Option<OpeningsFile>,
    ) -> Result<()> {
        let limits = &mut contest.limits;
        (limits.time, limits.nodes, limits.depth) = (self.time, self.nodes, self.depth);
        (limits.memory, contest.clock, contest.opening_plies) =
            (self.hash, self.clock, self.opening_plies);
        let rules = &mut contest.adjudication;
        (rules.win, rules.draw, rules.most_plies) =
            (self.adjudicate_win, self.adjudicate_draw, self.max_plies);
        contest.is_balanced = self.balanced;
        if let Some(Named { name, content }) = openings {
            let openings = read_openings(game, &name, content);
            contest.openings = Some(openings.with_context(|| format!("cannot read {name}"))?);
        }
        Ok(())
    }

    pub fn has_limit(&self) -> bool {
        self.clock.is_some() || self.time.is_some() || self.nodes.is_some() || self.depth.is_some()
    }
}

fn read_openings(
    game: &AnyGame,
    path: &str,
    source: impl Read + Send,
) -> Result<Openings, LabError> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let extension = game.definition().record_format().map(|format| format.extension());
    // It may be compressed, as in `book.pgn.gz`.
    let has_games = name.split('.').skip(1).any(|ending| Some(ending) == extension);
    if has_games {
        Openings::from_games(game, source)
    } else {
        Openings::from_positions(game, source)
    }
}

fn win(text: &str) -> Result<(i32, u32), String> {
    match numbers(text).as_deref() {
        Some(&[score, moves]) if score > 0 && moves > 0 => Ok((score.into(), moves.into())),
        _ => Err("write a score and a number of moves, such as 600,3".into()),
    }
}

fn draw(text: &str) -> Result<(i32, u32, u32), String> {
    match numbers(text).as_deref() {
        Some(&[score, moves, from]) if moves > 0 => Ok((score.into(), moves.into(), from.into())),
        _ => Err("write a score, a number of moves and the first move for a draw, such as 10,8,40"
            .into()),
    }
}

fn numbers(text: &str) -> Option<Vec<u16>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}
