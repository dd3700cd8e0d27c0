//! `settings`: reads the text of a settings file, and changes one of them in it.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use plyworks_chess::Role;
use plyworks_chess::notation::Letters;
use serde::Serialize;

use crate::{Context, Settings};

#[derive(clap::Args)]
pub struct Request {
    /// The text of a settings file
    #[arg(long, default_value = "")]
    settings: String,

    /// The setting to change
    #[arg(long, requires = "value")]
    key: Option<String>,

    /// Its new value
    #[arg(long, requires = "key")]
    value: Option<String>,
}

#[derive(Serialize)]
pub struct Answer {
    text: String,
    settings: BTreeMap<&'static str, Setting>,
}

#[derive(Serialize)]
struct Setting {
    value: &'static str,
    /// Each value, with what a menu shows for it.
    choices: Vec<(&'static str, String)>,
}

impl Request {
    pub fn answer(self, context: &Context) -> Result<Answer> {
        let (mut settings, warnings) = Settings::read(&self.settings);
        warnings.iter().for_each(|warning| context.warn(warning));
        let mut text = self.settings;
        if let Some((key, value)) = self.key.zip(self.value) {
            settings.set(&key, &value)?;
            text = settings.written_into(&text, &key)?;
        }
        let setting = |(key, value, all): (_, _, Vec<&'static str>)| {
            (key, Setting { value, choices: all.into_iter().map(|it| (it, label(it))).collect() })
        };
        Ok(Answer { text, settings: settings.list().into_iter().map(setting).collect() })
    }
}

/// A language is shown with its letters.
fn label(value: &str) -> String {
    let Ok(letters) = value.parse::<Letters>() else { return value.into() };
    let pieces = Role::ALL.into_iter().rev().filter(|&role| role != Role::Pawn);
    format!("{letters:?}: {}", pieces.map(|role| letters.of(role)).join(" "))
}
