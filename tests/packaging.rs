//! What has to hold for the program to install from a git URL and from its packages.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The name and the folder of each crate but the program's.
fn crates() -> impl Iterator<Item = (String, PathBuf)> {
    let entries = Path::new(ROOT).join("crates").read_dir().unwrap().map(Result::unwrap);
    let named = entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
    named.filter(|(_, folder)| folder.join("Cargo.toml").exists())
}

/// With two, `cargo install --git` asks which one is meant.
#[test]
fn only_the_root_package_has_a_binary() {
    for (name, folder) in crates() {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let has_source = ["src/main.rs", "src/bin"].iter().any(|path| folder.join(path).exists());
        assert!(!has_source && !manifest.contains("[[bin]]"), "{name}");
    }
}

/// In a package, one that is left out falls under `"*"`, and is built without optimisation.
#[test]
fn the_release_profile_names_every_library() {
    let manifest = fs::read_to_string(Path::new(ROOT).join("Cargo.toml")).unwrap();
    let (_, rest) = manifest.split_once("[profile.release.package]").unwrap();
    let profile = rest.split("[profile.").next().unwrap();
    let named: Vec<_> = profile.lines().filter_map(|line| line.split(['.', ' ']).next()).collect();
    for (name, _) in crates().filter(|(name, _)| name != "python" && name != "site") {
        assert!(named.contains(&format!("plyworks-{name}").as_str()), "{name}");
    }
}
