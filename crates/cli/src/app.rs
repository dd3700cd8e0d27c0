//! From the arguments to a command, and the threads that it runs on.

use std::ffi::OsString;
use std::io::{BufRead, IsTerminal, Read, stdin};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser};
use plyworks_api::Status;
use plyworks_api::flags;
use plyworks_registry::Registry;
use plyworks_search::STACK_BYTES;

use crate::commands::{self, Command};
use crate::console::Console;
use crate::{help, interrupt, overwrite, status};

/// Puzzle and board-game solvers on one minimax and alpha-beta core
#[derive(Parser)]
#[command(version, max_term_width = 100)]
#[command(after_help = "\
Start here:
  plyworks serve
  plyworks compare tictactoe
  plyworks trace tree --position \"[[3,12,8],[2,4,6],[14,5,2]]\"
  plyworks play chess
  plyworks tour 8x8
  plyworks perft 6

`plyworks help COMMAND` shows a command's flags, with examples.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", help_heading = "Everywhere")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", help_heading = "Everywhere")]
    #[arg(default_value_t = ColorChoice::Auto)]
    color: ColorChoice,

    /// Draw with ASCII characters only
    #[arg(long, global = true, help_heading = "Everywhere")]
    ascii: bool,
}

/// Runs the command line with these games, and gives the program's exit status.
///
/// It reads the process's arguments, takes over Ctrl-C and starts rayon's threads, so call it once,
/// from `main`.
pub fn run(games: Registry) -> ExitCode {
    ExitCode::from(run_with(games, std::env::args_os().collect()))
}

/// The same with these arguments, of which the first is the program's name.
#[doc(hidden)]
pub fn run_with(games: Registry, arguments: Vec<OsString>) -> u8 {
    parse_and_run(games, arguments).unwrap_or_else(|error| status::of_error(&error)) as u8
}

/// The commands and their flags, with those that the games bring.
pub fn command(games: &Registry) -> clap::Command {
    help::with_groups(flags::with_games(Cli::command(), games))
}

fn parse_and_run(games: Registry, arguments: Vec<OsString>) -> Result<Status> {
    let plain = Cli::command();
    if let Some(name) = flags::clash(&plain, &games) {
        bail!("a game has the option --{name}, which is a flag already: give it another name");
    }
    let matches = help::with_groups(flags::with_games(plain, &games))
        .try_get_matches_from(arguments)
        .unwrap_or_else(|error| help::with_games_if_missing(error, &games).exit());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    overwrite::check(&matches)?;
    let console = Console::new(cli.color, cli.ascii, interrupt::watch_for_signals(), games);
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.threads.map_or(0, usize::from))
        .stack_size(STACK_BYTES)
        .build_global()
        .context("cannot start the threads; try a smaller --threads")?;
    // The main thread's stack is the system's choice, and small on some.
    std::thread::scope(|scope| {
        std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || {
                cli.command.map_or_else(without_command, |command| command.run(&console))
            })?
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Chess and gomoku interfaces start an engine without arguments, and greet it through a pipe.
fn without_command() -> Result<Status> {
    const LONGEST_GREETING: u64 = 64;
    if stdin().is_terminal() {
        help::with_groups(Cli::command()).print_help()?;
        return Ok(Status::Answered);
    }
    let mut greeting = Vec::new();
    stdin().lock().take(LONGEST_GREETING).read_until(b'\n', &mut greeting)?;
    let greeting = String::from_utf8_lossy(&greeting);
    let greeting = greeting.trim_start_matches('\u{feff}').trim();
    match greeting.split(' ').next().unwrap_or_default().to_ascii_uppercase().as_str() {
        "UCI" => commands::speak_uci("uci"),
        "START" | "RECTSTART" | "ABOUT" | "INFO" => commands::speak_gomocup(greeting),
        _ => bail!("no command was given: `plyworks --help` lists them"),
    }
}
