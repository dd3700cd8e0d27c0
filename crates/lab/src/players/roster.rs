//! A file of players, each with its own name, options, limits and clock.

use std::collections::BTreeMap;

use itertools::Itertools;
use plyworks_registry::Registry;
use plyworks_search::MAX_DEPTH;
use plyworks_text::excerpt;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::{OwnTerms, PlayerSpec};
use crate::{LabError, line_at, read_clock, toml_error};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Option<u32>,
    #[serde(default)]
    player: Vec<Spanned<Entry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Option<String>,
    player: String,
    #[serde(default)]
    options: BTreeMap<String, Value>,
    clock: Option<Value>,
    time: Option<Value>,
    nodes: Option<u64>,
    depth: Option<u32>,
    hash: Option<u32>,
}

impl PlayerSpec {
    /// Reads a TOML file with a `[[player]]` table for each.
    pub fn read_file(text: &str, games: &Registry) -> Result<Vec<Self>, LabError> {
        let file: File = toml::from_str(text).map_err(|error| toml_error(text, &error))?;
        if file.format.is_some_and(|format| format != FORMAT) {
            return Err(LabError::Unsupported(format!("its format is not version {FORMAT}")));
        }
        let player = |entry: &Spanned<Entry>| {
            entry.get_ref().player(games).map_err(|error| {
                LabError::BadInput(format!("line {}: {error}", line_at(text, entry.span().start)))
            })
        };
        let players: Vec<_> = file.player.iter().map(player).try_collect()?;
        if let Some(name) = players.iter().map(Self::name).duplicates().next() {
            return Err(LabError::BadInput(format!("two players are named `{}`", excerpt(name))));
        }
        match players[..] {
            [] => Err(LabError::bad_input("it has no [[player]]")),
            _ => Ok(players),
        }
    }
}

impl Entry {
    fn player(&self, games: &Registry) -> Result<PlayerSpec, LabError> {
        let time = |value: &Value| {
            let time = humantime::parse_duration(&text_of(value)?);
            time.map_err(|_| LabError::bad_input("write the time with its unit, such as \"100ms\""))
        };
        let clock = |value: &Value| read_clock(&text_of(value)?).map_err(LabError::BadInput);
        let option = |(name, value): (&String, &Value)| Ok((one_line(name)?, text_of(value)?));
        if self.nodes == Some(0)
            || self.depth.is_some_and(|depth| !(1..=MAX_DEPTH).contains(&depth))
        {
            return Err(LabError::BadInput(format!(
                "nodes are from 1, and a depth is from 1 to {MAX_DEPTH}"
            )));
        }
        let own = OwnTerms {
            options: self.options.iter().map(option).collect::<Result<_, LabError>>()?,
            clock: self.clock.as_ref().map(clock).transpose()?,
            time: self.time.as_ref().map(time).transpose()?,
            nodes: self.nodes,
            depth: self.depth,
            memory: self.hash.map(|mebibytes| (mebibytes as usize).saturating_mul(1 << 20)),
        };
        let name = self.name.as_deref().map(one_line).transpose()?;
        let player = PlayerSpec::read(&self.player, games)?;
        if player.has_limit && (own.time.is_some() || own.nodes.is_some() || own.depth.is_some()) {
            let text = excerpt(&self.player);
            return Err(LabError::BadInput(format!(
                "`{text}` has a limit already: give limits in one place"
            )));
        }
        Ok(PlayerSpec { name, own, ..player })
    }
}

/// A value may be written with quotes or without: `Hash = 64`, `Ponder = false`.
fn text_of(value: &Value) -> Result<String, LabError> {
    match value {
        Value::String(text) => one_line(text),
        Value::Array(_) | Value::Table(_) => {
            Err(LabError::bad_input("a value is a text, a number, true or false"))
        }
        other => Ok(other.to_string()),
    }
}

/// A line break would begin another command to an engine.
fn one_line(text: &str) -> Result<String, LabError> {
    match text.contains(char::is_control) {
        true => Err(LabError::BadInput(format!("`{}` has a control character", excerpt(text)))),
        false => Ok(text.into()),
    }
}
