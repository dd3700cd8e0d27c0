//! The forms that results take.

mod file;
pub mod layout;
pub mod number;
mod table;

pub use file::OutputFile;
pub use table::Table;

/// `--format`, for a single result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// `--format`, for a result that is a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TableFormat {
    #[default]
    Text,
    Json,
    Csv,
    Markdown,
}

/// A text that could be huge, cut to what a screen can show.
pub fn shortened(text: &str) -> String {
    const MOST_CHARACTERS: usize = 2000;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}… (--format json has all of it)", &text[..end]),
        None => text.into(),
    }
}
