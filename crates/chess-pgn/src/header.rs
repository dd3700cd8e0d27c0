//! What the tags mean: their usual names, and the position that a game starts from.

use std::borrow::Cow;

use plyworks_chess::Position;
use plyworks_chess::notation::Record;
use plyworks_text::excerpt;

/// The seven tags that every game has in standard PGN, with their values where unknown.
pub const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

#[rustfmt::skip]
const OTHER_NAMES: [&str; 26] = [
    "WhiteElo", "BlackElo", "ECO", "FEN", "SetUp", "Variant", "Opening", "Variation", "TimeControl",
    "Termination", "PlyCount", "Annotator", "EventDate", "UTCDate", "UTCTime", "Time", "Board",
    "WhiteTitle", "BlackTitle", "WhiteRatingDiff", "BlackRatingDiff", "WhiteTeam", "BlackTeam",
    "WhiteFideId", "BlackFideId", "Mode",
];

/// Values of the `Variant` tag, in lower case and without spaces.
const STANDARD: [&str; 8] =
    ["", "standard", "normal", "chess", "standardchess", "fromposition", "classical", "orthodox"];
const CHESS960: [&str; 5] = ["960", "fischer", "freestyle", "frc", "wildfr"];

fn known_name(name: &str) -> Option<&'static str> {
    let mut names = ROSTER.iter().map(|&(name, _)| name).chain(OTHER_NAMES);
    let exact = names.clone().find(|&known| known == name);
    exact.or_else(|| names.find(|known| known.eq_ignore_ascii_case(name)))
}

pub fn is_known_tag(name: &str) -> bool {
    known_name(name).is_some()
}

pub fn standard_name(name: &str) -> Cow<'static, str> {
    known_name(name).map_or_else(|| name.to_owned().into(), Cow::Borrowed)
}

/// Whether a `Variant` tag names Chess960, or an error if it names other rules.
pub fn is_chess960(variant: &str) -> Result<bool, String> {
    let name = variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    if CHESS960.iter().any(|known| name.contains(known)) && !name.contains("house") {
        return Ok(true);
    }
    let refusal =
        || format!("the variant {} is neither standard chess nor Chess960", excerpt(variant));
    if STANDARD.contains(&name.as_str()) { Ok(false) } else { Err(refusal()) }
}

/// The position of a `FEN` tag, and the repairs that it needed.
pub fn start(fen: Option<&str>, is_chess960: bool) -> Result<(Position, Vec<String>), String> {
    let read = if is_chess960 { Record::read_chess960 } else { Record::read };
    match fen.filter(|fen| !matches!(fen.trim(), "" | "?" | "-")).map(read) {
        None if is_chess960 => Ok((Position::start().into_chess960(), Vec::new())),
        None => Ok((Position::start(), Vec::new())),
        Some(Ok(record)) => Ok((record.position, record.warnings)),
        Some(Err(error)) => Err(format!("FEN tag: {error}")),
    }
}
