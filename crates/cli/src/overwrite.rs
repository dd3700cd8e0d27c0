//! The one guard, for every command, against writing a file that it also reads.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ArgMatches;
use same_file::Handle;

/// The flags that name a file to write. Every other path among the arguments is read.
const OUTPUT_FLAGS: [&str; 4] = ["output", "checkpoint", "log", "progress"];

/// Refuses an output that is also an input or another output, under whatever name.
pub fn check(mut matches: &ArgMatches) -> Result<()> {
    while let Some((_, inner)) = matches.subcommand() {
        matches = inner;
    }
    let flags = || matches.ids().map(clap::Id::as_str);
    for flag in flags().filter(|flag| OUTPUT_FLAGS.contains(flag)) {
        for output in files(matches, flag) {
            for other in flags().filter(|&other| other != flag) {
                let role = match OUTPUT_FLAGS.contains(&other) {
                    true => format!("the file of --{other}"),
                    false => "an input".into(),
                };
                ensure!(
                    !files(matches, other).iter().any(|file| is_same(file, &output)),
                    "{} is also {role}: give --{flag} another name",
                    output.display()
                );
            }
        }
    }
    Ok(())
}

/// The paths that an argument gives, or that may stand in its text, as in `engine:book=FILE`.
fn files(matches: &ArgMatches, id: &str) -> Vec<PathBuf> {
    if let Ok(Some(paths)) = matches.try_get_many::<PathBuf>(id) {
        return paths.cloned().collect();
    }
    let texts = matches.get_raw(id).into_iter().flatten();
    let settings = texts.filter_map(|text| Some(text.to_str()?.split_once(':')?.1));
    let values = settings.flat_map(|text| text.split([',', '=']));
    let words = values.flat_map(|value| value.split([' ', '"', '\'']).chain([value]));
    words.map(PathBuf::from).filter(|path| path.is_file()).collect()
}

fn is_same(file: &Path, output: &Path) -> bool {
    if !output.exists() {
        return place(output).is_some() && place(output) == place(file);
    }
    // Opening a named pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let own = if file == "-" { Handle::stdin().ok() } else { handle(file) };
    own.is_some() && own == handle(output)
}

/// Where a file will be once it is made.
fn place(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}
