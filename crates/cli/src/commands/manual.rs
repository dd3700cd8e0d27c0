//! Shell completions and the man page, made from the same definitions as `--help`.

use std::io::{self, Write};

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use plyworks_api::Status;
use plyworks_lab::Algorithm;
use plyworks_registry::Registry;

use crate::app;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a script that lets a shell complete commands and flags
    #[command(after_help = "\
Examples:
  plyworks completions bash > ~/.local/share/bash-completion/completions/plyworks
  plyworks completions fish > ~/.config/fish/completions/plyworks.fish")]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  plyworks man | man -l -")]
    Man,
}

impl Command {
    pub fn run(self, games: &Registry) -> Result<Status> {
        // The generators panic if they cannot write, so they write to memory.
        let (program, mut text) = (app::command(games), Vec::new());
        match self {
            Self::Completions { shell } => {
                clap_complete::generate(
                    shell,
                    &mut with_names(program, games),
                    "plyworks",
                    &mut text,
                );
            }
            Self::Man => write_man_page(program.disable_help_subcommand(true), &mut text)?,
        }
        io::stdout().write_all(&text)?;
        Ok(Status::Answered)
    }
}

/// Tells the completions the names that the parser leaves to the registry.
fn with_names(program: clap::Command, games: &Registry) -> clap::Command {
    let games: Vec<_> = games.games().iter().map(|game| game.info().name).collect();
    let algorithms: Vec<_> = Algorithm::all().map(Algorithm::name).collect();
    program.mut_subcommands(|command| {
        command.mut_args(|arg| match arg.get_id().as_str() {
            "game" => arg.value_parser(games.clone()),
            "algorithm" | "algorithms" => arg.value_parser(algorithms.clone()),
            _ => arg,
        })
    })
}

/// One page, with a section for each command.
fn write_man_page(program: clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(program.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    program.get_subcommands().try_for_each(|command| write_section("plyworks", command, page))
}

fn write_section(parent: &str, command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    let help = command.clone().bin_name(&name).term_width(72).render_help().to_string();
    let mut section = Roff::new();
    section.control("SH", [name.to_uppercase().as_str()]).control("nf", []);
    help.lines().for_each(|line| _ = section.text([roman(line)]));
    section.control("fi", []).to_writer(page)?;
    command.get_subcommands().try_for_each(|inner| write_section(&name, inner, page))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// Parses each call of the program in a text, up to the first sign that is the shell's.
    fn assert_calls_parse(text: &str) -> usize {
        let text = text.replace("\\\n", " ");
        let lines = text.lines().filter_map(|line| line.trim().split("   ").next());
        let calls =
            lines.flat_map(|line| line.split(" | ")).filter(|call| call.starts_with("plyworks "));
        let parse = |call: &str| {
            let words = shell_words::split(call).unwrap();
            let words = words.iter().take_while(|word| !word.starts_with(['<', '>']));
            // Whether that much memory can be had depends on the computer.
            let error = app::command(&crate::games())
                .try_get_matches_from(words)
                .err()
                .filter(|_| !call.contains("--hash"));
            assert!(error.is_none(), "{call}: {}", error.unwrap());
        };
        calls.map(parse).count()
    }

    #[test]
    fn every_help_has_examples_that_parse() {
        let mut commands = vec![app::command(&crate::games())];
        while let Some(command) = commands.pop() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(assert_calls_parse(&help) > 0, "{} has no example", command.get_name());
            commands.extend(command.get_subcommands().cloned());
        }
    }

    /// Those in `console` blocks are run, by `tests/docs.rs`.
    #[test]
    fn the_commands_in_the_docs_that_are_too_long_to_run_still_parse() {
        let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
        let pages = docs.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let texts =
            pages.filter(|path| path.is_file()).map(|path| std::fs::read_to_string(path).unwrap());
        let in_blocks = |text: String| -> usize {
            text.split("```sh\n")
                .skip(1)
                .filter_map(|rest| rest.split("```").next())
                .map(assert_calls_parse)
                .sum()
        };
        assert!(texts.map(in_blocks).sum::<usize>() > 10);
    }
}
