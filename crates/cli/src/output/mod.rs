//! The forms that results take.

mod file;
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
