//! What is kept for the user between runs, and where.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use plyworks_api::Settings;
use plyworks_cache::Cache;

use crate::console;
use crate::output::OutputFile;

const FOLDER: &str = "plyworks";

/// Where the file `name` is kept among the user's data, such as `~/.local/share/plyworks/NAME`.
pub fn data_path(name: &str) -> Result<PathBuf> {
    Ok(base("XDG_DATA_HOME", |system| system.data_dir())?.join(FOLDER).join(name))
}

/// The folder for tables, such as `~/.cache/plyworks`. Without a home there is none.
pub fn cache() -> Cache {
    let base = base("XDG_CACHE_HOME", |system| system.cache_dir());
    base.map(|base| Cache::in_folder(base.join(FOLDER))).unwrap_or_default()
}

fn settings_path() -> Result<PathBuf> {
    Ok(base("XDG_CONFIG_HOME", |system| system.config_dir())?.join(FOLDER).join("settings.toml"))
}

/// The folder that `variable` names, on any system; otherwise the system's usual one.
fn base(variable: &str, usual: fn(&dyn BaseStrategy) -> PathBuf) -> Result<PathBuf> {
    if let Some(named) = std::env::var_os(variable).map(PathBuf::from).filter(|p| p.is_absolute()) {
        return Ok(named);
    }
    let system = etcetera::choose_base_strategy();
    Ok(usual(&system.with_context(|| format!("cannot find the home folder; set {variable}"))?))
}

/// The user's settings. What cannot be read is a warning, and has its default.
pub fn settings() -> Settings {
    let Ok(path) = settings_path() else { return Settings::default() };
    let text = read(&path, Settings::MOST_BYTES).unwrap_or_else(|error| {
        console::warning(format!("{error:#}"));
        None
    });
    let (settings, warnings) = Settings::read(&text.unwrap_or_default());
    for warning in warnings {
        console::warning(format!("{}: {warning}", path.display()));
    }
    settings
}

/// Writes one setting into the file, and leaves the rest of it as it is.
pub fn keep_setting(settings: &Settings, key: &str) -> Result<()> {
    let path = settings_path()?;
    let text = read(&path, Settings::MOST_BYTES)?.unwrap_or_default();
    write(&path, &settings.written_into(&text, key).with_context(|| path.display().to_string())?)
}

/// The text of a file, however an editor has saved it, or `None` if there is no such file.
pub fn read(path: &Path, most_bytes: usize) -> Result<Option<String>> {
    let text = match path.metadata() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        // A named pipe or a device could keep us waiting for ever.
        Ok(found) if !found.is_file() => Err(std::io::Error::other("it is not an ordinary file")),
        _ => std::fs::File::open(path).and_then(|file| plyworks_text::read_text(file, most_bytes)),
    };
    text.map(Some).with_context(|| format!("cannot read {}", path.display()))
}

/// Replaces a file in one step, so that a crash leaves the old text or the new. Its folder is made
/// if need be.
pub fn write(path: &Path, text: &str) -> Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    OutputFile::create(path)?.finish_with(text)
}

/// A file name as people type it at a prompt, where no shell removes quotes or expands `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let unquoted = ['"', '\''].iter().find_map(|&q| text.strip_prefix(q)?.strip_suffix(q));
    let path = Path::new(unquoted.unwrap_or(text));
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.into(),
    }
}
