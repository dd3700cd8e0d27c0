//! A game as PDN 3.0 has it: the result in its tag, a `*` at the end, and captures by their ends.

use itertools::Itertools;
use plyworks_registry::{Annotations, Position};
use plyworks_search::Player;

use super::{ENGLISH, RESULTS};
use crate::Checkers;

const LINE_WIDTH: usize = 79;
/// The tags that every game should have, with the values that stand for unknown.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("Black", "?"),
    ("White", "?"),
];

pub(super) fn game(position: &Position, annotations: &Annotations) -> String {
    let game: &Checkers = position.game().expect("the registry hands over a game of checkers");
    // The history may begin earlier, if the position was given as a game.
    let before_moves = &game.history[game.history.len() - position.played().len()..];
    let start = *before_moves.first().unwrap_or(&game.position);

    let mut words = Vec::new();
    let mut needs_number = true;
    for (ply, (before, code)) in before_moves.iter().zip(position.played()).enumerate() {
        let name = before.read_move(code).map_or_else(|_| code.clone(), |mv| before.short_name(mv));
        let number = (ply + start.to_move.index()) / 2 + 1;
        words.push(match before.to_move {
            Player::First => format!("{number}. {name}"),
            Player::Second if needs_number => format!("{number}... {name}"),
            Player::Second => name,
        });
        let length = words.len();
        let remarks = annotations.move_comments.iter().filter(|remark| remark.0 == ply);
        words.extend(remarks.map(|remark| comment(&remark.1)));
        needs_number = words.len() > length;
    }
    words.extend(annotations.comment.as_deref().map(comment));
    words.push("*".into());

    let fen = (start != crate::position::Position::START).then(|| start.to_string());
    format!("{}\n{}\n", tags(annotations, fen), wrapped(words))
}

fn tags(annotations: &Annotations, fen: Option<String>) -> String {
    let result =
        RESULTS.iter().find(|known| known.1 == annotations.result).map_or("*", |known| known.0);
    let mut tags = ROSTER.to_vec();
    tags.extend([("Result", result), ("GameType", ENGLISH)]);
    tags.extend(fen.as_deref().map(|fen| ("FEN", fen)));
    for (name, value) in &annotations.tags {
        match tags.iter_mut().find(|tag| tag.0 == name) {
            Some(tag) => tag.1 = value,
            None => tags.push((name, value)),
        }
    }
    let escaped = |value: &str| {
        value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
    };
    tags.into_iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect()
}

/// PDN has no way to escape a brace.
fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace('{', "(").replace('}', ")").replace(char::is_control, " "))
}

fn wrapped(words: Vec<String>) -> String {
    let join = |line: String, word: String| match line.len() + word.len() < LINE_WIDTH {
        true => Ok(format!("{line} {word}")),
        false => Err((line, word)),
    };
    words.into_iter().coalesce(join).join("\n")
}
