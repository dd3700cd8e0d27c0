//! What has to hold for the program to be as good from its packages as from the checkout.

use std::fs;
use std::path::Path;

/// One that is left out falls under `"*"` there, and is built without optimisation.
#[test]
fn the_release_profile_names_every_library() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap();
    let (_, rest) = manifest.split_once("[profile.release.package]").unwrap();
    let profile = rest.split("[profile.").next().unwrap();
    let named: Vec<_> = profile.lines().filter_map(|line| line.split(['.', ' ']).next()).collect();
    for folder in root.join("crates").read_dir().unwrap() {
        let folder = folder.unwrap().file_name().into_string().unwrap();
        let is_library = !["cli", "python", "site"].contains(&folder.as_str());
        assert!(!is_library || named.contains(&format!("plyworks-{folder}").as_str()), "{folder}");
    }
}
