//! What the rest of a game reveals about a move that cannot be played.

use plyworks_chess::Position;
use plyworks_chess::notation::{BadMove, Letters, move_number};

use super::{Replay, Source};
use crate::cursor::advance;
use crate::tokens::Token;

/// How many later moves are tried after each suggestion.
const PLIES_AHEAD: usize = 40;

/// The message for a bad move. Of the near moves, it names those that let the game go on longest.
pub fn about_move(replay: &Replay, mut bad: BadMove) -> String {
    let position = replay.cursor.position();
    if let Some(flags) = letters_that_work(replay.source) {
        let (number, word) = (move_number(position), replay.quote());
        return format!("{number}{word}: {}; the game reads with {flags}", bad.reason());
    }
    let later = later_moves(replay);
    bad.prefer(|mv| playable(replay, position.after(mv), &later));

    let mut message = format!("{}{bad}", move_number(position));
    let word = replay.tokens.lexeme();
    if word.chars().count() > 2 && word.trim_end_matches('.').chars().all(char::is_alphabetic) {
        message += "; comments go in {braces}";
    }
    if replay.cursor.depth() > 0 {
        message += " [in a variation]";
    }
    message
}

/// The moves that follow in the same line.
fn later_moves<'a>(replay: &Replay<'a>) -> Vec<&'a str> {
    let (mut tokens, mut depth, mut moves) = (replay.tokens.clone(), 0, Vec::new());
    while moves.len() < PLIES_AHEAD && depth >= 0 {
        match tokens.next() {
            Some(Token::Open) => depth += 1,
            Some(Token::Close) => depth -= 1,
            Some(Token::Word) if depth == 0 => moves.push(tokens.lexeme()),
            Some(_) => {}
            None => break,
        }
    }
    moves
}

/// How many of `moves` can be played in turn.
fn playable(replay: &Replay, mut position: Position, moves: &[&str]) -> usize {
    let mut reader = replay.reader.clone();
    let plays = |text: &&&str| {
        reader.read_or_pass(&position, text).map(|mv| advance(&mut position, mv)).is_ok()
    };
    moves.iter().take_while(plays).count()
}

/// The flags for the languages in which the whole game can be played, if there are any.
fn letters_that_work(source: &Source) -> Option<String> {
    let works = |letters: &&Letters| {
        let mut trial = Replay { is_trial: true, ..Replay::new(source, **letters) };
        trial.read_tags().and_then(|()| trial.read_moves()).is_ok()
    };
    let flag = |letters: &Letters| format!("--letters {}", letters.code());
    let flags: Vec<_> = Letters::ALL.iter().filter(works).map(flag).collect();
    (!flags.is_empty()).then(|| flags.join(" or "))
}
