//! Requests as flags, and the flags that come from the registry.
//!
//! Each request is defined once, as flags. One that comes as JSON is read as those same flags, so
//! every front end has the same names, defaults and messages.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use itertools::Itertools;
use plyworks_lab::LabError;
use plyworks_registry::{Input, Registry, SetupOption};
use serde_json::{Map, Value};

/// Sets the ids of the games' own flags apart.
const OWN: &str = "own:";

/// Names the games in the help of each command that takes one, and gives it their own options.
pub fn with_games(command: Command, games: &Registry) -> Command {
    let command = command.mut_subcommands(|command| with_games(command, games));
    if !command.get_positionals().any(|arg| arg.get_id() == "game") {
        return command;
    }
    let names = games.games().iter().map(|game| game.info().name).join(", ");
    let help = format!("One of {names}; `list` tells their sizes and variants");
    // `mut_arg` would move it behind the other positional arguments.
    let command =
        command.mut_args(|arg| if arg.get_id() == "game" { arg.help(&help) } else { arg });
    let options = games.options().filter(|option| !has_flag(&command, option.name)).collect_vec();
    command.args(options.into_iter().map(|option| flag(option, games)))
}

/// The name of a game's option that could never be given, being a flag of `solve` or of every
/// command. Any other command just keeps its own flag, as `match` does `--players`.
pub fn clash(command: &Command, games: &Registry) -> Option<&'static str> {
    let commands = command.find_subcommand("solve").into_iter().chain([command]).collect_vec();
    let mut names = games.options().map(|option| option.name);
    names.find(|name| commands.iter().any(|command| has_flag(command, name)))
}

fn has_flag(command: &Command, name: &str) -> bool {
    command.get_arguments().any(|arg| arg.get_long() == Some(name))
}

fn flag(option: SetupOption, games: &Registry) -> Arg {
    let infos = games.games().iter().map(|game| game.info());
    let takers = infos.filter(|info| info.inputs.contains(&Input::Option(option)));
    let arg = Arg::new(format!("{OWN}{}", option.name))
        .long(option.name)
        .help(option.about)
        .help_heading(format!("Only for {}", takers.map(|info| info.name).join(", ")))
        .action(ArgAction::Append);
    match option.value_name {
        Some(name) => arg.value_name(name).allow_hyphen_values(true),
        None => arg.num_args(0).default_missing_value(""),
    }
}

/// The values of the flags that [`with_games`] has added. One that is repeated makes a list.
#[derive(Default)]
pub struct OwnOptions(pub BTreeMap<String, String>);

impl FromArgMatches for OwnOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let own = matches.ids().filter_map(|id| {
            let name = id.as_str().strip_prefix(OWN)?;
            Some((name.into(), matches.get_many::<String>(id.as_str())?.join(",")))
        });
        Ok(Self(own.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| self.0.extend(given.0))
    }
}

impl Args for OwnOptions {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}

/// Reads a request from a JSON object whose keys are its flags, with `to_move` for `--to-move`.
pub fn from_json<R: Args>(object: &Map<String, Value>, games: &Registry) -> Result<R> {
    let command = with_games(R::augment_args(Command::new("request").no_binary_name(true)), games);
    let key = |arg: &Arg| arg.get_long().unwrap_or(arg.get_id().as_str()).replace('-', "_");
    let keys = command.get_arguments().map(key).collect_vec();
    if let Some(unknown) = object.keys().find(|given| !keys.contains(given)) {
        bail!(LabError::unknown("key", unknown, keys.iter().map(String::as_str)));
    }
    let (mut flags, mut positionals) = (Vec::new(), vec!["--".to_owned()]);
    for (arg, key) in command.get_arguments().zip(&keys) {
        let is_switch = !arg.get_action().takes_values() || arg.get_num_args() == Some(0.into());
        let items = match object.get(key) {
            None | Some(Value::Null) => continue,
            Some(Value::Bool(false)) if is_switch => continue,
            Some(Value::Array(items)) => items.iter().collect(),
            Some(value) => vec![value],
        };
        let words =
            items.into_iter().map(|item| item.as_str().map_or(item.to_string(), String::from));
        match arg.get_long() {
            None => positionals.extend(words),
            Some(long) if is_switch && object[key] == true => flags.push(format!("--{long}")),
            Some(long) => flags.extend(words.map(|word| format!("--{long}={word}"))),
        }
    }
    let read = command.try_get_matches_from(flags.into_iter().chain(positionals));
    read.and_then(|matches| R::from_arg_matches(&matches)).map_err(|error| {
        let message = error.to_string();
        let cause = message.split("\n\n").next().unwrap_or_default();
        anyhow!("{}", cause.trim_start_matches("error: ").split_whitespace().join(" "))
    })
}
