//! Reads a lesson file. Each value keeps its place, so that an error can give its line.

use std::path::Path;

use itertools::Itertools;
use plyworks_chess::notation::{Record, read_move};
use plyworks_chess::{Chess, Position, Square};
use plyworks_search::Game;
use plyworks_text::excerpt;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::{Exercise, Lesson, task_keys};
use crate::document::{Document, FileError};

const MOST_EXERCISES: usize = 200;
const MOST_PLAYED: usize = 1000;
const LONGEST_NAME: usize = 100;

/// A key that may be left out.
pub(super) type Key<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonKeys {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    id: Key<String>,
    title: Spanned<String>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    exercise: Vec<Spanned<ExerciseKeys>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExerciseKeys {
    id: Key<String>,
    #[serde(default)]
    text: String,
    position: Key<String>,
    played: Key<String>,
    show: Key<String>,
    pub goal: Spanned<task_keys::GoalName>,
    pub moves: Key<u32>,
    pub opponent: Key<crate::goal::Opponent>,
    pub safe: Key<bool>,
    pub piece: Key<String>,
    pub square: Key<String>,
    pub points: Key<u8>,
    pub by: Key<crate::goal::Way>,
    #[serde(default)]
    hints: Vec<String>,
    #[serde(default)]
    after: String,
}

pub(super) fn read(file: Document) -> Result<Lesson, FileError> {
    let keys: LessonKeys = file.parse()?;
    if keys.exercise.is_empty() {
        return Err(file.error(0..0, "a lesson needs at least one `[[exercise]]`"));
    }
    if let Some(extra) = keys.exercise.get(MOST_EXERCISES) {
        let cause = format!("a lesson has at most {MOST_EXERCISES} exercises");
        return Err(file.error(extra.span(), cause));
    }
    let numbered = (1..).zip(keys.exercise);
    let exercises: Vec<_> =
        numbered.map(|(number, keys)| read_exercise(file, number, keys)).try_collect()?;
    if let Some(twin) = exercises.iter().duplicates_by(|exercise| &exercise.id).next() {
        let cause = format!("another exercise has the id `{}` too", twin.id);
        return Err(FileError::new(file.name, twin.line, cause));
    }
    let stem = Path::new(file.name).file_stem().unwrap_or_default().to_string_lossy();
    Ok(Lesson {
        has_own_id: keys.id.is_some(),
        id: keys.id.map_or(Ok(stem.into()), |id| read_name(file, id))?,
        title: read_name(file, keys.title)?,
        is_built_in: false,
        file: file.name.into(),
        text: keys.text,
        exercises,
    })
}

fn read_exercise(
    file: Document,
    number: usize,
    keys: Spanned<ExerciseKeys>,
) -> Result<Exercise, FileError> {
    let line = file.line_of(keys.span());
    let mut keys = keys.into_inner();
    let start = read_start(file, &keys)?;
    Ok(Exercise {
        task: task_keys::read(file, &mut keys, &start)?,
        shown: keys.show.map(|key| read_shown(file, &key, start.position())).transpose()?,
        id: keys.id.map_or(Ok(number.to_string()), |id| read_name(file, id))?,
        line,
        text: keys.text,
        hints: keys.hints,
        after: keys.after,
        start,
    })
}

fn read_name(file: Document, key: Spanned<String>) -> Result<String, FileError> {
    let name = key.get_ref().split_whitespace().join(" ");
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        let cause = format!("a title or an id has from 1 to {LONGEST_NAME} characters");
        return Err(file.error(key.span(), cause));
    }
    Ok(name)
}

/// The `position`, and then the moves that were `played` from it.
fn read_start(file: Document, keys: &ExerciseKeys) -> Result<Chess, FileError> {
    let mut game = Chess::default();
    if let Some(key) = &keys.position {
        let record = Record::read(key.get_ref()).map_err(|error| file.error(key.span(), error))?;
        game = Chess::new(record.position);
    }
    let Some(key) = &keys.played else { return Ok(game) };
    for word in key.get_ref().split_whitespace().filter_map(without_move_number) {
        if game.history().len() == MOST_PLAYED {
            return Err(file.error(key.span(), format!("at most {MOST_PLAYED} moves are `played`")));
        }
        game.play(read_move(game.position(), word).map_err(|error| file.error(key.span(), error))?);
    }
    Ok(game)
}

/// `12.Nf3` and `12...Nf6` lose their numbers, and of `12.` nothing is left.
fn without_move_number(word: &str) -> Option<&str> {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let name =
        if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word };
    (!name.is_empty()).then_some(name)
}

fn read_shown(
    file: Document,
    key: &Spanned<String>,
    position: &Position,
) -> Result<Square, FileError> {
    let side = position.turn();
    let square = crate::words::read_square(key.get_ref());
    square.filter(|&square| position.by_color(side).contains(square)).ok_or_else(|| {
        let name = excerpt(key.get_ref());
        file.error(key.span(), format!("`{name}` is not the square of one of {side}'s pieces"))
    })
}
