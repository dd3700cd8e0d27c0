//! The user's taste in boards and language, as a small TOML file keeps it.

use std::collections::BTreeMap;

use plyworks_chess::Role;
use plyworks_chess::notation::Letters;
use plyworks_draw::board::{Board, Palette, Pieces, TextStyle};
use plyworks_lab::{LabError, line_at, toml_error};
use plyworks_search::sort::InOrder;
use toml::{Spanned, Value};

const VERSION: i64 = 1;
const KEYS: [&str; 3] = ["board", "pieces", "language"];
const PALETTES: [(&str, Palette); 3] =
    [("wood", Palette::Wood), ("sea", Palette::Sea), ("slate", Palette::Slate)];
const PIECES: [(&str, Pieces); 3] =
    [("solid", Pieces::Solid), ("outline", Pieces::Outline), ("letters", Pieces::Letters)];

/// How boards look and how chess moves are written.
///
/// ```
/// use plyworks_chess::notation::Letters;
/// use plyworks_api::Settings;
///
/// let (settings, warnings) = Settings::read("language = \"de\"\nboard = \"pink\"");
/// assert_eq!(settings.letters, Letters::German);
/// assert_eq!(warnings, ["line 2: there is no board `pink`: choose from wood, sea, slate"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// `board`: the colours of the squares.
    pub palette: Palette,
    /// `pieces`: how chessmen are drawn.
    pub pieces: Pieces,
    /// `language`: the piece letters in chess moves.
    pub letters: Letters,
}

impl Settings {
    /// The most text that a settings file may have.
    pub const MOST_BYTES: usize = 64 << 10;

    /// The settings in a file's text, with a warning for each that had to be left at its default.
    pub fn read(text: &str) -> (Self, Vec<String>) {
        let mut settings = Self::default();
        let entries = match entries(text) {
            Ok(entries) => entries,
            Err(error) => return (settings, vec![error.to_string()]),
        };
        let in_order = entries.iter().in_order_of(|(_, value)| value.span().start);
        let warnings = in_order.filter_map(|(key, value)| {
            let refusal = match (key.as_str(), value.get_ref()) {
                ("version", Value::Integer(1..=VERSION)) => return None,
                ("version", _) => format!("this program knows only version {VERSION}"),
                (_, Value::String(name)) => settings.set(key, name).err()?.to_string(),
                (_, other) => settings.set(key, &other.to_string()).err()?.to_string(),
            };
            Some(format!("line {}: {refusal}", line_at(text, value.span().start)))
        });
        let warnings = warnings.collect();
        (settings, warnings)
    }

    /// Changes the setting `key`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), LabError> {
        match key {
            "board" => self.palette = choose(key, value, &PALETTES)?,
            "pieces" => self.pieces = choose(key, value, &PIECES)?,
            "language" => {
                self.letters = value.parse().or_else(|_| choose(key, value, &languages()))?
            }
            _ => return Err(LabError::unknown("setting", key, KEYS)),
        }
        Ok(())
    }

    /// Each setting's key, its value, and all the values that it can have.
    pub fn list(&self) -> Vec<(&'static str, &'static str, Vec<&'static str>)> {
        let rows = [
            names(self.palette, &PALETTES),
            names(self.pieces, &PIECES),
            names(self.letters, &languages()),
        ];
        KEYS.into_iter().zip(rows).map(|(key, (value, all))| (key, value, all)).collect()
    }

    /// A file's `text` with `key` as it is here. Its other settings and its comments stay.
    pub fn written_into(&self, text: &str, key: &str) -> Result<String, LabError> {
        let found = self.list().into_iter().find(|(known, ..)| *known == key);
        let (_, value, _) = found.ok_or_else(|| LabError::unknown("setting", key, KEYS))?;
        let entries = entries(text)?;
        let Some(old) = entries.get(key) else {
            // At the top, it cannot fall into a table.
            let version =
                if text.trim().is_empty() { format!("version = {VERSION}\n") } else { "".into() };
            return Ok(format!("{version}{key} = \"{value}\"\n{text}"));
        };
        if old.get_ref().is_table() || old.get_ref().is_array() {
            return Err(LabError::BadInput(format!("`{key}` is not a single value there")));
        }
        Ok(format!("{}\"{value}\"{}", &text[..old.span().start], &text[old.span().end..]))
    }

    /// A board for the terminal, in these colours and with these pieces.
    pub fn draw(&self, board: Board, style: TextStyle) -> String {
        board.palette(self.palette).text(self.style(style))
    }

    /// `style` with these pieces, and with their letters in this language.
    pub fn style(&self, style: TextStyle) -> TextStyle {
        style.pieces(self.pieces).initials(Role::ALL.map(|role| self.letters.of(role)))
    }
}

fn entries(text: &str) -> Result<BTreeMap<String, Spanned<Value>>, LabError> {
    toml::from_str(text).map_err(|error| toml_error(text, &error))
}

fn languages() -> Vec<(&'static str, Letters)> {
    Letters::ALL.iter().map(|&letters| (letters.code(), letters)).collect()
}

fn choose<T: Copy>(key: &str, name: &str, choices: &[(&str, T)]) -> Result<T, LabError> {
    let found = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(name));
    let names = choices.iter().map(|choice| choice.0);
    found.map(|choice| choice.1).ok_or_else(|| LabError::unknown(key, name, names))
}

/// The name of `value`, and those of all the choices.
fn names<T: PartialEq>(
    value: T,
    choices: &[(&'static str, T)],
) -> (&'static str, Vec<&'static str>) {
    let chosen = choices.iter().find(|choice| choice.1 == value).unwrap_or(&choices[0]);
    (chosen.0, choices.iter().map(|choice| choice.0).collect())
}
