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
    let later = later_moves(replay);
    bad.prefer(|mv| playable(replay, position.after(mv), &later));

    let mut message = format!("{}{bad}", move_number(position));
    let word = replay.tokens.lexeme();
    if word.chars().count() > 2 && word.trim_end_matches('.').chars().all(char::is_alphabetic) {
        message += "; comments go in {braces}";
    } else if replay.cursor.depth() > 0 {
        message += ", in a variation";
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

/// Names the languages in which the whole game can be played, if there are any.
pub fn other_letters(source: &Source, tried: Letters) -> Option<String> {
    let works = |letters: &&Letters| {
        let mut replay = Replay::new(source, **letters);
        **letters != tried && replay.read_tags().and_then(|()| replay.read_moves()).is_ok()
    };
    let flags: Vec<_> = Letters::ALL
        .iter()
        .filter(works)
        .map(|letters| format!("--letters {}", letters.code()))
        .collect();
    (!flags.is_empty()).then(|| format!("; the game reads with {}", flags.join(" or ")))
}
