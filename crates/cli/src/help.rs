//! Help for a newcomer: the commands in groups, and the games for a verb that was given none.

use clap::Command;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use itertools::Itertools;
use plyworks_registry::Registry;

/// The commands by what people come to do. `docs/commands.md` has the same groups.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Play", &["play", "learn", "serve"]),
    ("Solve and analyse", &["solve", "analyze", "census", "tour", "chess"]),
    ("Study the algorithms", &["trace", "compare", "exercise"]),
    ("Test a player or a game", &["match", "tournament", "audit", "grade", "check", "perft"]),
    ("Run as an engine", &["uci", "gomocup", "bench"]),
    ("Look things up", &["list", "man", "completions"]),
];

/// Lists the commands under several headings, where clap has only one.
pub fn with_groups(program: Command) -> Command {
    let (header, literal) = (program.get_styles().get_header(), program.get_styles().get_literal());
    let width = widest(program.get_subcommands().map(Command::get_name));
    let line = |command: &Command| {
        let about = command.get_about().unwrap_or_default();
        format!("  {literal}{:width$}{literal:#}  {about}\n", command.get_name())
    };
    let group = |(title, names): (&str, &[&str])| {
        let lines = names.iter().filter_map(|name| program.find_subcommand(name)).map(line);
        format!("{header}{title}:{header:#}\n{}", lines.format(""))
    };
    let template = format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{}\n\
         {header}Options:{header:#}\n{{options}}{{after-help}}",
        GROUPS.map(group).join("\n")
    );
    program.help_template(template)
}

/// Adds the list of games to an error that says that the game is missing.
pub fn with_games_if_missing(mut error: clap::Error, games: &Registry) -> clap::Error {
    let lacks_game = error.kind() == ErrorKind::MissingRequiredArgument
        && matches!(
            error.get(ContextKind::InvalidArg),
            Some(ContextValue::Strings(missing)) if missing.iter().any(|name| name == "<GAME>")
        );
    if lacks_game {
        let infos = games.games().iter().map(|game| game.info()).collect_vec();
        let width = widest(infos.iter().map(|info| info.name));
        let lines = infos.iter().map(|info| format!("  {:width$}  {}", info.name, info.about));
        let tip = format!("<GAME> is one of these:\n{}", lines.format("\n"));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn widest<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    names.map(str::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app;

    #[test]
    fn every_command_is_in_one_group() {
        let program = app::command(&crate::games());
        let commands = program.get_subcommands().map(Command::get_name).sorted();
        let grouped = GROUPS.iter().flat_map(|(_, names)| names.iter().copied()).sorted();
        assert_eq!(grouped.collect_vec(), commands.collect_vec());
    }

    /// The groups are not wrapped, so each command's summary has to be short.
    #[test]
    fn the_help_fits_a_narrow_terminal() {
        let help = app::command(&crate::games()).term_width(80).render_help().to_string();
        assert_eq!(help.lines().find(|line| line.len() > 80), None);
    }
}
