//! `just site`: puts the page, and the solvers as WebAssembly, in the folder `target/site`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// Room for the deepest search.
const STACK_BYTES: u32 = 16 << 20;
/// A worker that asks for more is ended.
const MEMORY_BYTES: u32 = 1 << 30;

fn main() -> Result<()> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let target = target_folder()?;
    let wasm = target.join("wasm");
    compile(&wasm, &["--lib", "--crate-type", "cdylib"])?;
    compile(&wasm, &["--example", "unpack"])?;

    let site = target.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    copy(&crates.join("web/page"), &site)?;
    copy(&crates.join("draw/web"), &site.join("draw"))?;
    copy(&crates.join("site/web"), &site.join("transport"))?;
    add_policy(&site.join("index.html"))?;
    let (built, transport) = (wasm.join(TARGET).join("site"), site.join("transport"));
    bind(&built.join("examples/unpack.wasm"), "unpack", &transport)?;
    bind(&built.join("plyworks_site.wasm"), "solvers", &transport)?;
    // Some hosts serve only the endings that they know.
    pack(&transport.join("solvers_bg.wasm"), &transport.join("solvers.lzma.bin"))?;
    println!("{}", site.display());
    Ok(())
}

/// This program is `release/examples/build-site` in there.
fn target_folder() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(3).context("run this through cargo")?.into())
}

fn compile(target: &Path, what: &[&str]) -> Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["rustc", "--package", "plyworks-site"])
        .args(what)
        .env("RUSTFLAGS", "-Ctarget-feature=+simd128")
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

/// Writes `NAME_bg.wasm`, and the script `NAME.js` that calls it.
fn bind(module: &Path, name: &str, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?;
    bindgen.typescript(false).remove_name_section(true).generate(folder)
}

/// Replaces a file by what `unpack.rs` reads.
fn pack(from: &Path, to: &Path) -> Result<()> {
    let bytes = fs::read(from)?;
    let mut options = LzmaOptions::with_preset(6);
    // WebAssembly is not aligned, so a byte's place says nothing about it.
    (options.lc, options.pb, options.nice_len) = (4, 0, LzmaOptions::NICE_LEN_MAX);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    fs::write(to, writer.finish()?)?;
    Ok(fs::remove_file(from)?)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match from.extension().and_then(|ending| ending.to_str()) {
            _ if from.is_dir() => copy(&from, &to)?,
            Some("js") => fs::write(to, without_comments(&fs::read_to_string(from)?))?,
            Some("ts") => {}
            _ => fs::copy(from, to).map(drop)?,
        }
    }
    Ok(())
}

/// Leaves out the lines that hold only a comment. With the types in them, they are a quarter of
/// the scripts' download.
fn without_comments(script: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let text = line.trim();
        let is_comment = is_in_comment
            || text.starts_with("/**") && text.split_once("*/").is_none_or(|it| it.1.is_empty());
        is_in_comment = is_comment && !text.ends_with("*/");
        !is_comment && !text.starts_with("//")
    };
    script.split_inclusive('\n').filter(is_code).collect()
}

/// A static host sends no headers of ours, so the server's policy goes into the page itself.
fn add_policy(page: &Path) -> Result<()> {
    let policy = include_str!("../../web/policy.txt").trim().replace('\n', " ");
    let tag = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">");
    let html = fs::read_to_string(page)?;
    let (before, after) = html.split_once("<title>").context("the page has no title")?;
    Ok(fs::write(page, format!("{before}{tag}\n<title>{after}"))?)
}
