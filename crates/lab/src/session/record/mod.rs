//! A whole game as data, on its way to a file or from one.

mod contents;
mod tagged;
mod toml_form;

use std::time::Duration;

use plyworks_registry::{Annotations, Definition, Registry};
use plyworks_search::engine::Clock;
use plyworks_text::excerpt;
pub use toml_form::{line_at, toml_error};

use super::{Ending, GameClock, Session, casual};
use crate::{AnyGame, LabError, PlayerSpec};

/// The longest game of chess has 17,697 plies.
const MOST_MOVES: usize = 20_000;

/// A saved game that has been read, and whose moves are legal.
///
/// ```
/// use plyworks_lab::{Record, Session};
///
/// let record = Record::read("1. e4 e5 2. Nf3 *")?;
/// let mut session = Session::resume(record, ["human".parse()?, "human".parse()?], 0)?;
/// session.undo()?;
/// assert!(session.saved().contains("[PlyworksUndone \"g1f3\"]"));
/// # Ok::<(), plyworks_lab::LabError>(())
/// ```
pub struct Record {
    /// After its moves.
    game: AnyGame,
    /// In the order in which they would be redone.
    undone: Vec<String>,
    players: Option<[PlayerSpec; 2]>,
    /// The time control, and what each side has left.
    clock: Option<(Clock, [Duration; 2])>,
    verdict: Option<Ending>,
    tags: Vec<(String, String)>,
    warnings: Vec<String>,
}

impl Record {
    /// The most text that a file may have. It may hold many games.
    pub const MOST_BYTES: usize = 64 << 20;

    /// Reads what [`Session::saved`] wrote for one of these games, or any program's file in such a
    /// game's own format.
    pub fn read_with(text: &str, games: &Registry) -> Result<Self, LabError> {
        Self::read_game(text, None, games)
    }

    /// The same for the game with this number, from 1, in a file of several.
    #[doc(hidden)]
    pub fn read_game(
        text: &str,
        number: Option<usize>,
        games: &Registry,
    ) -> Result<Self, LabError> {
        let read = if toml_form::is_one(text) { toml_form::read } else { tagged::read };
        let record = read(text, number, games)?;
        if record.game.played().len() + record.undone.len() > MOST_MOVES {
            return Err(LabError::BadInput(format!("a game has at most {MOST_MOVES} moves")));
        }
        let mut redone = record.game.clone();
        let undone = record.undone.iter().try_for_each(|code| redone.play_code(code).map(drop));
        undone.map_err(|error| LabError::BadInput(format!("among the moves undone, {error}")))?;
        Ok(record)
    }

    /// The ending that suits the file of such a game.
    #[doc(hidden)]
    pub fn extension(game: &Definition) -> &'static str {
        game.record_format().map_or("toml", |format| format.extension())
    }

    /// The position at its end.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Who plays which side, if the file says. Anybody can write a file, so think twice before
    /// seating a player that [reaches outside](PlayerSpec::reaches_outside).
    pub fn players(&self) -> Option<&[PlayerSpec; 2]> {
        self.players.as_ref()
    }

    /// What had to be repaired or left out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The file's players, or if it names none, those `seated` now. The strongest algorithm stands in
    /// for one that would newly reach outside, or that is seated and cannot play this game.
    pub fn safe_players(&self, seated: &[PlayerSpec; 2]) -> [PlayerSpec; 2] {
        let is_seated =
            |player: &PlayerSpec| seated.iter().any(|other| other.text() == player.text());
        let is_fit = |player: &PlayerSpec| match self.players {
            Some(_) => !player.reaches_outside() || is_seated(player),
            None => casual(player, &self.game, 0).is_ok(),
        };
        let players = self.players.as_ref().unwrap_or(seated).clone();
        players
            .map(|player| if is_fit(&player) { player } else { PlayerSpec::strongest(&self.game) })
    }

    /// A warning for each of the file's players whose place one of these others has taken.
    #[doc(hidden)]
    pub fn stand_ins(&self, players: &[PlayerSpec; 2]) -> impl Iterator<Item = String> {
        let pairs = self.players.iter().flatten().zip(players);
        pairs.filter(|(named, player)| named.text() != player.text()).map(|(named, player)| {
            format!("a file may not start a program or open a book: {player} plays for `{named}`")
        })
    }
}

impl Session {
    /// Goes on with a saved game.
    pub fn resume(record: Record, players: [PlayerSpec; 2], seed: u64) -> Result<Self, LabError> {
        let Record { game, undone, clock, verdict, tags, .. } = record;
        let session = Self::new(&game, players, seed)?;
        Ok(Self {
            undone: undone.into_iter().rev().collect(),
            clock: clock.map(|(control, left)| GameClock::new(control, left)),
            verdict: verdict.filter(|_| game.outcome().is_none()),
            tags,
            opening: session.start.clone(),
            ..session
        })
    }

    /// The whole game as the text of a file: in the game's own format, or else as TOML.
    pub fn saved(&self) -> String {
        match self.game.definition().record_format() {
            Some(format) => tagged::write(self, format),
            None => toml_form::write(self),
        }
    }

    /// The ending that suits such a file.
    #[doc(hidden)]
    pub fn file_extension(&self) -> &'static str {
        Record::extension(self.game.definition())
    }

    /// `180+2 171.5 164`: the time control, and what each side had left when this turn began.
    fn clock_text(&self) -> Option<String> {
        let clock = self.clock.as_ref()?;
        let [first, second] = clock.readings(None).map(|clock| seconds(clock.remaining));
        Some(format!("{} {first} {second}", control_text(clock.control)))
    }

    fn undone_text(&self) -> String {
        itertools::join(self.undone.iter().rev(), " ")
    }
}

/// A game of a match, in a form that can be put after another. It names no players for `play`, so that
/// whoever loads it can step through it.
pub fn of_match_game(game: &AnyGame, ending: Ending, annotations: &Annotations) -> String {
    match game.definition().record_format() {
        Some(format) => format!("{}\n\n", format.write(game, annotations).trim_end()),
        None => toml_form::write_one_of_many(game, ending, annotations),
    }
}

/// The game with this number, or the first, with a warning if there are others and none was asked for.
fn pick<T>(
    mut games: impl Iterator<Item = T>,
    number: Option<usize>,
    warnings: &mut Vec<String>,
) -> Result<T, LabError> {
    let wanted = number.unwrap_or(1);
    let game = wanted.checked_sub(1).and_then(|skipped| games.nth(skipped));
    let several = "it holds several games, and this is the first: `load FILE #2` takes the second";
    warnings.extend(games.next().filter(|_| number.is_none()).map(|_| several.into()));
    game.ok_or_else(|| {
        LabError::BadInput(
            number.map_or("it holds no game".into(), |number| format!("it has no game {number}")),
        )
    })
}

fn control_text(control: Clock) -> String {
    format!("{}+{}", seconds(control.remaining), seconds(control.increment))
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

fn read_clock(text: &str) -> Result<(Clock, [Duration; 2]), LabError> {
    let time = |word: &str| {
        let seconds = Duration::try_from_secs_f64(word.parse().ok()?).ok()?;
        // A decimal fraction may come back a little short of its millisecond.
        seconds.checked_add(Duration::from_micros(1))
    };
    let times: Option<Vec<_>> = text.replace('+', " ").split_whitespace().map(time).collect();
    match times.as_deref() {
        Some(&[time, increment, first, second]) => {
            Ok((Clock::new(time, increment), [first, second]))
        }
        _ => Err(LabError::bad_input(
            "the clock is not four times in seconds, as in `180+2 171.5 164`",
        )),
    }
}

/// A sealed registry refuses some players, which is no reason to refuse their game.
fn read_players(
    texts: [&str; 2],
    (game, games): (&AnyGame, &Registry),
    warnings: &mut Vec<String>,
) -> Result<[PlayerSpec; 2], LabError> {
    let [first, second] = texts.map(|text| match PlayerSpec::read(text, games) {
        Err(error) if games.is_sealed() => {
            let player = PlayerSpec::strongest(game);
            warnings.push(format!("{player} plays for `{}`: {error}", excerpt(text)));
            Ok(player)
        }
        read => read,
    });
    Ok([first?, second?])
}

fn check_format(format: Option<u32>, newest: u32) -> Result<(), LabError> {
    if format.is_some_and(|format| (1..=newest).contains(&format)) {
        return Ok(());
    }
    Err(LabError::Unsupported(format!(
        "its format is not version {newest} or earlier: was it saved by a newer plyworks?"
    )))
}
