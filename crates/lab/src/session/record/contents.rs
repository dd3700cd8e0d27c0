//! The games of a file, each in a few words, so that one can be picked.

use itertools::Itertools;
use plyworks_registry::Registry;
use plyworks_search::{Outcome, Player};
use plyworks_text::excerpt;

use super::{Record, tagged, toml_form};
use crate::LabError;

/// A longer list would push the board off the screen.
const MOST_LISTED: usize = 10;
/// Beside the players, these tell one game from another.
const OCCASION: [&str; 3] = ["Event", "Round", "Date"];

/// A game's number in its file, from 1, and who played it when.
pub struct Heading {
    number: usize,
    words: String,
}

impl Heading {
    /// `names` are the tags that hold the players.
    pub(super) fn new(
        number: usize,
        names: [&str; 2],
        tags: &[(String, String)],
        result: Option<Outcome>,
    ) -> Self {
        let tag = |name: &str| {
            let value = tags.iter().rfind(|tag| tag.0 == name).map(|tag| tag.1.as_str());
            value.filter(|value| value.contains(char::is_alphanumeric))
        };
        let players = names.map(|name| tag(name).unwrap_or("?")).join(" vs ");
        let result =
            result.map(|outcome| ["0-1", "1/2-1/2", "1-0"][(outcome as isize + 1) as usize]);
        let parts = [Some(players.as_str()), result].into_iter().chain(OCCASION.map(tag));
        Self { number, words: parts.flatten().join(", ") }
    }
}

impl Record {
    /// The game that `choice` names in a file of several: by its number, or by words from its
    /// heading, such as a player's name. With no choice it is the first, and a warning lists them.
    #[doc(hidden)]
    pub fn choose(text: &str, choice: Option<&str>, games: &Registry) -> Result<Self, LabError> {
        let Some(choice) = choice.map(|choice| choice.trim().trim_start_matches('#')) else {
            // With a number there is no warning, and without one an error names no number.
            let mut record = Self::read_game(text, Some(1), games)
                .or_else(|_| Self::read_game(text, None, games))?;
            let all = headings(text, games).take(MOST_LISTED + 1).collect_vec();
            let several = "it holds several games, and this is the first: `load FILE #2` takes the \
                           second, and `load FILE #NAME` the one with that name";
            record.warnings.extend((all.len() > 1).then(|| format!("{several}{}", listed(&all))));
            return Ok(record);
        };
        if let Ok(number) = choice.parse() {
            return Self::read_game(text, Some(number), games);
        }
        let wanted = choice.to_lowercase();
        let fits = |heading: &Heading| {
            let words = heading.words.to_lowercase();
            wanted.split_whitespace().all(|word| words.contains(word))
        };
        let (found, choice) = (
            headings(text, games).filter(fits).take(MOST_LISTED + 1).collect_vec(),
            excerpt(choice),
        );
        match &found[..] {
            [one] => Self::read_game(text, Some(one.number), games),
            [] => Err(LabError::BadInput(format!(
                "no game has `{choice}` in its heading{}",
                listed(&headings(text, games).take(MOST_LISTED + 1).collect_vec())
            ))),
            _ => Err(LabError::BadInput(format!(
                "several games have `{choice}`: pick one by its number{}",
                listed(&found)
            ))),
        }
    }
}

/// Those of the games that can be read.
fn headings<'a>(text: &'a str, games: &'a Registry) -> Box<dyn Iterator<Item = Heading> + 'a> {
    if toml_form::is_one(text) {
        return Box::new(toml_form::headings(text, games));
    }
    let transcripts = tagged::formats(text, games).map(|(game, format)| {
        let heading = move |(number, transcript): (usize, Result<_, _>)| {
            let plyworks_registry::Transcript { annotations, .. } = transcript.ok()?;
            Some(Heading::new(number, sides(game), &annotations.tags, annotations.result))
        };
        (1..).zip(format.read(Box::new(text.as_bytes()))).filter_map(heading).peekable()
    });
    let mut readable = transcripts.filter_map(|mut all| all.peek().is_some().then_some(all));
    Box::new(readable.next().into_iter().flatten())
}

/// What a game calls its sides.
pub(super) fn sides(game: &plyworks_registry::Definition) -> [&'static str; 2] {
    let names = game.info().players;
    [Player::First, Player::Second].map(|side| names[side.index().min(names.len() - 1)])
}

fn listed(headings: &[Heading]) -> String {
    let line = |Heading { number, words }: &Heading| format!("\n  #{number}  {words}");
    let more = (headings.len() > MOST_LISTED).then(|| "\n  and more".into());
    headings.iter().take(MOST_LISTED).map(line).chain(more).collect()
}
