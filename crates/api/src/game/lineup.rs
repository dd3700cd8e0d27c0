//! The players that a request can name.

use anyhow::{Context as _, Result};
use plyworks_lab::{LabError, PlayerSpec};
use plyworks_registry::Log;
use plyworks_text::{excerpt, nearest};

use crate::{Context, Named};

/// Those of `--players`, and where `--log` goes.
#[derive(Default)]
pub struct Lineup {
    roster: Vec<PlayerSpec>,
    log: Option<Log>,
}

impl Lineup {
    pub fn new(context: &Context, file: Option<Named<String>>, log: Option<Log>) -> Result<Self> {
        let read = |Named { name, content }: Named<String>| {
            PlayerSpec::read_file(&content, context.games)
                .with_context(|| format!("cannot read {name}"))
        };
        Ok(Self { roster: file.map(read).transpose()?.unwrap_or_default(), log })
    }

    /// The player of the file that has this name, or else the one that the text describes.
    pub(crate) fn player(&self, context: &Context, text: &str) -> Result<PlayerSpec> {
        let listed = self.roster.iter().find(|player| player.name() == text).cloned();
        let player =
            listed.map_or_else(|| PlayerSpec::read(text, context.games), Ok).map_err(|error| {
                let meant = nearest(text, self.roster.iter().map(PlayerSpec::name));
                let slip = |meant| {
                    format!("there is no player `{}` (did you mean `{meant}`?)", excerpt(text))
                };
                meant.map_or(error, |meant| LabError::Unknown(slip(meant)))
            })?;
        Ok(player.logged(self.log.clone()))
    }

    /// The players that are named, or if none is, all those of the file.
    pub(crate) fn players(&self, context: &Context, texts: &[&str]) -> Result<Vec<PlayerSpec>> {
        let all = Vec::from_iter(self.roster.iter().map(PlayerSpec::name));
        let texts = if texts.is_empty() { &all } else { texts };
        texts.iter().map(|text| self.player(context, text)).collect()
    }
}
