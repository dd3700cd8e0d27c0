//! The terminal, as every command sees it: results to stdout, all else to stderr.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use clap::ColorChoice;
use plyworks_draw::board::TextStyle;
use plyworks_draw::{escape, to_ascii};
use plyworks_registry::Registry;
use plyworks_search::Watch;
use serde::Serialize;

use crate::progress::without_bar;

/// What every command gets: the global flags, Ctrl-C and the games.
pub struct Console {
    /// Whether to keep to ASCII characters.
    pub ascii: bool,
    /// Stopped by Ctrl-C.
    pub watch: Watch,
    pub games: Registry,
}

impl Console {
    pub fn new(color: ColorChoice, ascii: bool, watch: Watch, games: Registry) -> Self {
        match color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        }
        .write_global();
        Self { ascii, watch, games }
    }

    /// For a call of the `api` that shows no progress.
    pub fn context(&self) -> plyworks_api::Context<'_> {
        plyworks_api::Context {
            games: &self.games,
            watch: self.watch.part(),
            on_warning: &|text| warning(text),
            tables: crate::user_files::cache(),
        }
    }

    /// Whether colours reach the user. Where they do not, `print` strips them.
    pub fn has_color(&self) -> bool {
        anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
    }

    /// How to draw a board here.
    pub fn board_style(&self) -> TextStyle {
        TextStyle::new().ascii(self.ascii).color(self.has_color())
    }

    /// Text that is safe to print, with signs such as `α` and `≥` spelled out under `--ascii`.
    pub fn spell(&self, text: &str) -> String {
        escape::terminal(&if self.ascii { to_ascii(text) } else { text.into() })
    }

    /// Writes text and a line break. Users' text in it must have passed `escape::terminal`.
    pub fn print(&self, text: impl Display) -> Result<()> {
        let text = format!("{text}\n");
        // Looking for colours to strip would take longer than making a large text.
        let write = || match text.contains('\x1b') {
            true => anstream::stdout().write_all(text.as_bytes()),
            false => std::io::stdout().write_all(text.as_bytes()),
        };
        without_bar(write).context("cannot write the output")
    }

    /// Writes one JSON value on a line.
    pub fn json(&self, value: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(value)? + "\n";
        without_bar(|| std::io::stdout().write_all(line.as_bytes()))
            .context("cannot write the output")
    }
}

pub fn note(message: impl Display) {
    complain("note", AnsiColor::Cyan, message);
}

pub fn warning(message: impl Display) {
    complain("warning", AnsiColor::Yellow, message);
}

pub fn error(message: impl Display) {
    complain("error", AnsiColor::Red, message);
}

fn complain(label: &str, color: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    let message = escape::terminal(&message.to_string());
    // If stderr is gone too, there is nobody left to tell.
    let _ = without_bar(|| writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}"));
}
