//! Keeps the README and `docs/` true. `just docs` rewrites the output and redraws the pictures.
//!
//! In a `console` block, each line that begins with `$ ` is run in a folder of the page's own, and
//! must print the lines that follow it, if any do. Times may differ, and `...` stands for any lines.
//! `$ cat FILE` makes that file if it is not there, and `< FILE` is standard input.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use itertools::Itertools;
use rayon::prelude::*;
use regex_lite::Regex;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let files = ["", "docs", "docs/course"]
        .iter()
        .flat_map(|folder| files_in(&Path::new(ROOT).join(folder), "md"));
    files.collect()
}

fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension() == Some(ending.as_ref())).collect()
}

fn read(path: &Path) -> String {
    let text =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.replace("\r\n", "\n")
}

fn is_rewriting() -> bool {
    std::env::var_os("REWRITE_DOCS").is_some()
}

#[test]
fn commands_print_and_draw_what_is_shown() {
    let drawn: Vec<_> = pages().par_iter().flat_map_iter(|page| run_page(page)).collect();
    for picture in files_in(&Path::new(ROOT).join("docs/pictures"), "svg") {
        assert!(drawn.contains(&picture), "no command draws {}", picture.display());
    }
}

/// Returns the pictures that it has drawn.
fn run_page(page: &Path) -> Vec<PathBuf> {
    let (text, folder) = (read(page), tempfile::tempdir().unwrap());
    let blocks = Regex::new(r"(?s)```console\n\$ (.*?)```").unwrap();
    let fresh = blocks.replace_all(&text, |block: &regex_lite::Captures| {
        let steps = block[1].trim_end().split("\n$ ").map(|step| run_step(step, folder.path()));
        format!("```console\n{}```", steps.format(""))
    });
    if fresh != text {
        assert!(is_rewriting(), "{} is out of date: run `just docs`", page.display());
        fs::write(page, &*fresh).unwrap();
    }
    let keep = |drawn: PathBuf| {
        let name = drawn.file_name()?.to_str()?;
        let kept = Path::new(ROOT).join("docs/pictures").join(name);
        text.contains(&format!("pictures/{name})")).then(|| match is_rewriting() {
            true => _ = fs::copy(&drawn, &kept).unwrap(),
            false => assert!(read(&drawn) == read(&kept), "{name} is out of date: run `just docs`"),
        })?;
        Some(kept)
    };
    files_in(folder.path(), "svg").into_iter().filter_map(keep).collect()
}

/// The command with the output to show, which is the one shown already if that still holds.
fn run_step(step: &str, folder: &Path) -> String {
    let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
    let shown = shown.lines().collect_vec();
    let (printed, succeeds) = run(command, &shown, folder);
    let mut lines = printed.trim_matches('\n').lines().map(str::trim_end).collect_vec();
    // This warning comes after a second, and so only on a slow computer.
    lines.retain(|line| !line.contains("may never finish"));
    if shown.is_empty() {
        assert!(succeeds, "{command}: {printed}");
        lines.clear();
    } else if fits(&shown, &lines) {
        return format!("$ {step}\n");
    } else if let Some(head) = shown.iter().position(|&line| line == "...") {
        let tail = lines.len().saturating_sub(shown.len() - head - 1);
        lines.splice(head.min(tail)..tail, ["..."]);
    }
    if !shown.is_empty() {
        println!("$ {command}\n{printed}");
    }
    format!("$ {command}\n{}", lines.iter().format_with("", |line, f| f(&format_args!("{line}\n"))))
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    let Some(gap) = shown.iter().position(|&line| line == "...") else {
        return without_times(shown) == without_times(printed);
    };
    printed.get(..gap).is_some_and(|head| fits(&shown[..gap], head))
        && (gap..=printed.len()).any(|rest| fits(&shown[gap + 1..], &printed[rest..]))
}

fn run(command: &str, shown: &[&str], folder: &Path) -> (String, bool) {
    let (call, input) = command.split_once(" < ").unzip();
    match &shell_words::split(call.unwrap_or(command)).unwrap()[..] {
        [cat, name] if cat == "cat" => {
            if !folder.join(name).exists() {
                fs::write(folder.join(name), shown.join("\n") + "\n").unwrap();
            }
            (read(&folder.join(name)), true)
        }
        [program, args @ ..] if ["plyworks", "hexapawn", "knight_path"].contains(&&**program) => {
            let path = if program == "plyworks" {
                env!("CARGO_BIN_EXE_plyworks").into()
            } else {
                support::example(program)
            };
            let open = |name| fs::File::open(folder.join(name)).unwrap().into();
            let output = Command::new(path)
                .args(args)
                .current_dir(folder)
                .envs(
                    ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"]
                        .map(|name| (name, folder)),
                )
                // On several threads the counts of nodes vary.
                .envs([("RAYON_NUM_THREADS", "1"), ("NO_COLOR", "1")])
                .stdin(input.map_or(Stdio::null(), open))
                .output()
                .unwrap();
            (
                String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
                output.status.success(),
            )
        }
        _ => panic!("`{command}` cannot be run: put it in an `sh` block"),
    }
}

/// Times and rates change the widths of columns too.
fn without_times(lines: &[&str]) -> String {
    let measure = Regex::new(r"[\d.,]+ (ms|s|min)\b|\([^(]* a second\)|─+").unwrap();
    let words =
        lines.iter().map(|line| measure.replace_all(line, " ").split_whitespace().join(" "));
    words.collect_vec().join("\n")
}

#[test]
fn quoted_source_is_in_the_file_that_is_linked_above_it() {
    let quotes = Regex::new(r"(?s)\]\(([^)]+\.rs)\):\n\n```rust\n(.*?)```").unwrap();
    let unindented = |text: &str| text.lines().map(str::trim).join("\n");
    for page in pages() {
        let text = read(&page);
        assert_eq!(quotes.find_iter(&text).count(), text.matches("```rust").count(), "{page:?}");
        for quote in quotes.captures_iter(&text) {
            let source = unindented(&read(&page.with_file_name(&quote[1])));
            assert!(source.contains(&unindented(&quote[2])), "{page:?} misquotes {}", &quote[1]);
        }
    }
}

#[test]
fn the_course_has_the_pseudocode_that_the_pages_show() {
    let course =
        files_in(&Path::new(ROOT).join("docs/course"), "md").iter().map(|it| read(it)).join("");
    for listing in plyworks_draw::trace::Listing::all() {
        assert!(course.contains(&format!("```text\n{listing}\n```")), "no chapter has\n{listing}");
    }
}

#[test]
fn links_lead_to_files_and_headings() {
    let links = Regex::new(r"\]\(([^):#]*)#?([^):]*)\)").unwrap();
    let anchor = |heading: &str| {
        let plain = heading.replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
        plain.trim().to_lowercase().replace(' ', "-")
    };
    for page in pages() {
        let prose = read(&page).split("```").step_by(2).join("");
        for link in links.captures_iter(&prose) {
            let target =
                if link[1].is_empty() { page.clone() } else { page.with_file_name(&link[1]) };
            let has_heading = || {
                read(&target).lines().any(|line| line.starts_with('#') && anchor(line) == link[2])
            };
            let is_drawn_now = is_rewriting() && link[1].ends_with(".svg");
            assert!(
                is_drawn_now || target.exists() && (link[2].is_empty() || has_heading()),
                "{page:?}: {}",
                &link[0]
            );
        }
    }
}
