//! `just site`: puts the page, and the solvers as WebAssembly, in the folder `target/site`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// Room for the deepest search.
const STACK_BYTES: u32 = 16 << 20;
/// A worker that asks for more is ended.
const MEMORY_BYTES: u32 = 1 << 30;

fn main() -> Result<()> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let target = target_folder()?;
    compile(&target.join("wasm"))?;

    let site = target.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    copy(&crates.join("web/page"), &site)?;
    copy(&crates.join("draw/web"), &site.join("draw"))?;
    copy(&crates.join("site/web"), &site.join("transport"))?;
    add_policy(&site.join("index.html"))?;
    Bindgen::new()
        .input_path(target.join(format!("wasm/{TARGET}/site/plyworks_site.wasm")))
        .out_name("solvers")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .generate(site.join("transport"))?;
    println!("{}", site.display());
    Ok(())
}

/// This program is `release/build-site` in there.
fn target_folder() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("run this through cargo")?.into())
}

fn compile(target: &Path) -> Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["rustc", "--package", "plyworks-site", "--lib", "--crate-type", "cdylib"])
        .args(["--target", TARGET, "--profile", "site", "--target-dir"])
        .arg(target)
        .arg("--")
        .arg(format!("-Clink-arg=-zstack-size={STACK_BYTES}"))
        .arg(format!("-Clink-arg=--max-memory={MEMORY_BYTES}"))
        .status()?;
    ensure!(
        status.success(),
        "the solvers did not compile; they need `rustup target add {TARGET}`"
    );
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to)? } else { fs::copy(from, to).map(drop)? }
    }
    Ok(())
}

/// A static host sends no headers of ours, so the server's policy goes into the page itself.
fn add_policy(page: &Path) -> Result<()> {
    let policy = include_str!("../../web/policy.txt").trim().replace('\n', " ");
    let tag = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">");
    let html = fs::read_to_string(page)?;
    let (before, after) = html.split_once("<title>").context("the page has no title")?;
    Ok(fs::write(page, format!("{before}{tag}\n<title>{after}"))?)
}
