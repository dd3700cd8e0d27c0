//! The ways to give a tree.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use plyworks_registry::{Error, Input, SetupOption, Start};
use plyworks_search::tree::{Layer, MAX_TREE_DEPTH, Reader, Totals, Tree, read_number};
use plyworks_text::excerpt;

const RANDOM_VALUES: RangeInclusive<i32> = 0..=99;

const BRANCHING: SetupOption =
    SetupOption::value("branching", "N,N,…", "The number of children at each level, such as 3,3")
        .not_saved();
const LEAVES: SetupOption = SetupOption::value(
    "leaves",
    "LEAVES",
    "The leaves of that tree from left to right, such as \"3 12 8 2 ? ?\"",
)
.not_saved();
const RANDOM: SetupOption = SetupOption::value(
    "random",
    "BRANCHING,DEPTH",
    "A uniform tree with random values, from 0 to 99 or within --bounds",
)
.not_saved();
const LAYERS: SetupOption = SetupOption::value(
    "layers",
    "WHO,…",
    "Who moves at each level, such as max,chance,min; the list repeats",
);
const BOUNDS: SetupOption = SetupOption::value(
    "bounds",
    "LEAST..MOST",
    "No value lies outside this range, such as 0..10, 0.. or ..10, so more can be pruned",
);

const PLAYERS: SetupOption = SetupOption::value(
    "players",
    "N",
    "Each leaf is a tuple of N payoffs, and the N players move in turn",
);
const UNKNOWN: SetupOption = SetupOption::value(
    "unknown",
    "NAME",
    "Leaves written so share one unknown: trace gives the result for each range of x, or for x=3",
);
const STATISTICS: SetupOption = SetupOption::value(
    "statistics",
    "max|mover",
    "For mcts, 3/4 on a node is a total of 3 from 4 visits: MAX's, or wins of who moved there",
);
const MOST_PLAYERS: u8 = 99;

pub const INPUTS: &[Input] = &[
    Input::Position,
    Input::Option(BRANCHING),
    Input::Option(LEAVES),
    Input::Option(RANDOM),
    Input::Option(LAYERS),
    Input::Option(BOUNDS),
    Input::Option(PLAYERS),
    Input::Option(UNKNOWN),
    Input::Option(STATISTICS),
];

pub fn read(start: &Start, warnings: &mut Vec<String>) -> Result<Tree, Error> {
    let mut reader = Reader::default();
    reader.layers = value(start, LAYERS, |text| list(text, layer))?.unwrap_or_default();
    reader.players = value(start, PLAYERS, players)?;
    reader.unknown = value(start, UNKNOWN, unknown)?;
    reader.statistics = value(start, STATISTICS, totals)?;
    check_combination(start, &reader)?;
    let bounds = value(start, BOUNDS, bounds)?;
    let branching = value(start, BRANCHING, |text| list(text, count))?;
    let random = value(start, RANDOM, uniform)?;
    let tree = match (&start.position, branching, random, start.option(LEAVES.name)) {
        (Some(text), None, None, None) => reader.tree(&unescaped(text), warnings)?,
        (None, Some(branching), None, Some(leaves)) => {
            reader.tree_of_leaves(&branching, leaves, warnings)?
        }
        (None, Some(branching), None, None) | (None, None, Some(branching), None) => {
            let values = bounds.as_ref().map_or(RANDOM_VALUES, random_values);
            Tree::random(&branching, values, start.seed, &reader.layers)?
        }
        _ => {
            return Err(Error::bad_input(
                "give the tree in exactly one way: as a position such as [[3,12,8],[2,4,6]], in a \
                 file, by its branching and leaves, or at random",
            ));
        }
    };
    Ok(bounds.into_iter().try_fold(tree, Tree::with_bounds)?)
}

/// Refuses the options that would have no meaning together.
fn check_combination(start: &Start, reader: &Reader) -> Result<(), Error> {
    let given = |options: &[SetupOption]| -> Vec<_> {
        options
            .iter()
            .map(|option| option.name)
            .filter(|name| start.option(name).is_some())
            .collect()
    };
    let has_leaves = start.position.is_some() || start.option(LEAVES.name).is_some();
    let clash = match given(&[PLAYERS, UNKNOWN, STATISTICS])[..] {
        [one, other, ..] => format!("--{one} cannot be used with --{other}"),
        [one] if !has_leaves => format!("--{one} needs a tree whose leaves are written out"),
        [_] if reader.statistics.is_some() && start.position.is_none() => {
            "--statistics needs a tree that is written out".into()
        }
        [_] if reader.players.is_some() && start.option(BOUNDS.name).is_some() => {
            "--players cannot be used with --bounds, since maxn prunes nothing".into()
        }
        [_] if reader.players.is_some() && reader.layers.contains(&Layer::Min) => {
            "with --players each player maximises, so a layer is max or chance".into()
        }
        _ => return Ok(()),
    };
    Err(Error::BadInput(clash))
}

/// JSON may spell the letters of a name as `\u00e9`. All else in it the reader knows.
fn unescaped(text: &str) -> Cow<'_, str> {
    let json = text.contains("\\u").then(|| serde_json::from_str::<serde_json::Value>(text).ok());
    json.flatten().map_or(text.into(), |json| format!("{json:#}").into())
}

/// The whole numbers within the bounds. From a single bound, they are as many as usual.
fn random_values(bounds: &RangeInclusive<f64>) -> RangeInclusive<i32> {
    let (least, most) = (bounds.start().ceil() as i32, bounds.end().floor() as i32);
    match (bounds.start().is_finite(), bounds.end().is_finite()) {
        (true, false) => least..=least.saturating_add(*RANDOM_VALUES.end()),
        (false, true) => most.saturating_sub(*RANDOM_VALUES.end())..=most,
        _ => least..=most,
    }
}

/// The option's value, if it was given.
fn value<T>(
    start: &Start,
    option: SetupOption,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, Error> {
    let wrong = |text, why| Error::BadInput(format!("--{} {}: {why}", option.name, excerpt(text)));
    start.option(option.name).map(|text| read(text).map_err(|why| wrong(text, why))).transpose()
}

fn list<T>(text: &str, item: fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    text.split(',').map(|word| item(word.trim())).collect()
}

fn count(word: &str) -> Result<usize, String> {
    word.parse().map_err(|_| "write whole numbers, such as 3,4".into())
}

fn players(text: &str) -> Result<u8, String> {
    let players = text.trim().parse().ok().filter(|players| (2..=MOST_PLAYERS).contains(players));
    players.ok_or(format!("write a whole number from 2 to {MOST_PLAYERS}"))
}

fn unknown(text: &str) -> Result<(String, Option<f64>), String> {
    let (name, value) =
        text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
    let name = name.trim();
    if !name.starts_with(char::is_alphabetic)
        || !name.chars().all(|c| c.is_alphanumeric() || c == '_')
    {
        return Err("write one name, such as x, or x=3 to try a value".into());
    }
    Ok((name.into(), value.map(|value| read_number(value.trim())).transpose()?))
}

fn totals(word: &str) -> Result<Totals, String> {
    match word.to_lowercase().as_str() {
        "max" => Ok(Totals::Max),
        "mover" => Ok(Totals::Mover),
        _ => Err(
            "write max if the totals are MAX's, or mover if they are the wins of who moved there"
                .into(),
        ),
    }
}

fn layer(word: &str) -> Result<Layer, String> {
    match word.to_lowercase().as_str() {
        "max" => Ok(Layer::Max),
        "min" => Ok(Layer::Min),
        "chance" => Ok(Layer::Chance),
        _ => Err("a layer is max, min or chance".into()),
    }
}

fn uniform(text: &str) -> Result<Vec<usize>, String> {
    match list(text, count).as_deref() {
        Ok(&[_, depth]) if depth > MAX_TREE_DEPTH => {
            Err(format!("a tree has at most {MAX_TREE_DEPTH} levels"))
        }
        Ok(&[width, depth]) if width > 0 && depth > 0 => Ok(vec![width; depth]),
        _ => Err("write the branching and the depth, such as 3,4".into()),
    }
}

fn bounds(text: &str) -> Result<RangeInclusive<f64>, String> {
    let (least, most) = text.split_once("..").ok_or("write a range such as 0..10, 0.. or ..10")?;
    let end = |text: &str, open: f64| match text.trim().trim_start_matches(['+', '-', '−']) {
        "" | "inf" | "∞" => Ok(open),
        _ => read_number(text.trim()),
    };
    Ok(end(least, f64::NEG_INFINITY)?..=end(most, f64::INFINITY)?)
}
