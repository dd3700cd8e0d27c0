//! The games of a PDN file: their tags, and the moves of their main lines.

use itertools::Itertools;
use plyworks_registry::{Error, Transcript};
use plyworks_search::Outcome;
use plyworks_text::excerpt;

use super::ENGLISH;
use super::tokens::{self, Token, Tokens};
use crate::position::Position;
use crate::{fen, notation};

/// These follow from the moves, and would be out of date once the game goes on.
const DERIVED: [&str; 6] = ["Result", "FEN", "SetUp", "GameType", "PlyCount", "Termination"];
/// The lower values of `GameType` are kinds of chess.
const FIRST_DRAUGHTS_TYPE: u32 = 20;
/// Enough for a long preface, and the tags of a game.
const TOKENS_TO_RECOGNIZE: usize = 2000;

/// Whether the first game is one of draughts. Chess has tags too, but other moves and other FENs.
pub(crate) fn is_pdn(text: &str) -> bool {
    let tokens = Tokens { rest: text, line: 1 }.take(TOKENS_TO_RECOGNIZE);
    let (mut has_number, mut is_move_due) = (false, true);
    let mut verdicts = tokens.filter_map(|token| {
        let verdict = match &token {
            Token::Tag(name, value) if name.eq_ignore_ascii_case("FEN") => {
                Some(value.contains(':') && !value.contains('/'))
            }
            Token::Tag(name, value) if name.eq_ignore_ascii_case("GameType") => {
                game_type(value).parse::<u32>().ok().map(|number| number >= FIRST_DRAUGHTS_TYPE)
            }
            Token::Move(text) if has_number => notation::read_route(text).ok().map(|_| true),
            // Without a number it may as well be a score in a preface.
            Token::Move(text) if is_move_due => Position::START.read_move(text).ok().map(|_| true),
            Token::Word(word) if has_number && word.contains(|c: char| c.is_ascii_digit()) => {
                Some(false)
            }
            _ => None,
        };
        (has_number, is_move_due) = (token == Token::MoveNumber, matches!(token, Token::Tag(..)));
        verdict
    });
    verdicts.next().unwrap_or(false)
}

/// The number in `21` or `21,B,8,8,N1,0`.
fn game_type(value: &str) -> &str {
    value.split(',').next().unwrap_or_default().trim()
}

/// Each game of a text. A bad one is an error, and the next is read.
pub(crate) struct Games<T> {
    text: T,
    read_bytes: usize,
    line: u64,
    /// Where a game without a FEN begins, if not at the usual start.
    start: Option<Position>,
}

impl<T: AsRef<str>> Games<T> {
    pub fn new(text: T, start: Option<Position>) -> Self {
        Self { text, read_bytes: 0, line: 1, start }
    }
}

impl<T: AsRef<str>> Iterator for Games<T> {
    type Item = Result<Transcript, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.text.as_ref();
        let mut tokens = Tokens { rest: &text[self.read_bytes..], line: self.line };
        let mut replay = Replay::new(self.start.unwrap_or(Position::START));
        replay.skip_prose(&mut tokens);
        loop {
            let before = tokens;
            let Some(token) = tokens.next() else { break };
            // A game need not end with its result.
            if matches!(token, Token::Tag(..)) && replay.has_body {
                tokens = before;
                break;
            }
            let is_last = matches!(token, Token::Result(_)) && replay.variations.is_empty();
            replay.take(token, tokens.line);
            if is_last {
                break;
            }
        }
        (self.read_bytes, self.line) = (text.len() - tokens.rest.len(), tokens.line);
        (replay.game.line > 0).then(|| replay.finish())
    }
}

/// One game, as far as it has been read. The rules for a draw are left to whoever plays it again.
struct Replay {
    game: Transcript,
    position: Position,
    moves: Vec<String>,
    has_body: bool,
    /// The line of each variation that is open.
    variations: Vec<u64>,
    /// The first.
    error: Option<String>,
}

impl Replay {
    fn new(position: Position) -> Self {
        let (game, moves, variations, error) = Default::default();
        Self { game, position, moves, has_body: false, variations, error }
    }

    /// Passes over words that stand before a game's tags or after the last game, such as a title.
    fn skip_prose(&mut self, tokens: &mut Tokens) {
        let mut ahead = *tokens;
        let Some(Token::Word(first)) = ahead.next() else { return };
        let warning = format!(
            "line {}: the text from `{}` on is no game, and is not read",
            ahead.line,
            excerpt(first)
        );
        loop {
            let before = ahead;
            let next = ahead.next();
            let is_first_move =
                next == Some(Token::MoveNumber) && matches!({ ahead }.next(), Some(Token::Move(_)));
            match next {
                None | Some(Token::Tag(..)) => break *tokens = before,
                _ if is_first_move => break *tokens = before,
                // These may be the moves of a game, and must not be lost without a word.
                Some(Token::Move(text)) if self.position.read_move(text).is_ok() => return,
                _ => {}
            }
        }
        self.game.warnings.push(warning);
    }

    fn take(&mut self, token: Token, line: u64) {
        if self.game.line == 0 {
            self.game.line = line;
        }
        self.has_body |= !matches!(token, Token::Tag(..) | Token::Broken(..));
        let taken = match token {
            Token::Broken(line, why) => return self.fail(line, why),
            Token::Tag(name, value) => self.tag(name, value, line),
            Token::Open => return self.variations.push(line),
            Token::Close => self.variations.pop().map(drop).ok_or("a `)` ends no variation".into()),
            _ if !self.variations.is_empty() || self.error.is_some() => Ok(()),
            Token::MoveNumber => Ok(()),
            Token::Move(text) | Token::Word(text) => self.play(text),
            Token::Result(outcome) => return self.end(outcome, line),
        };
        taken.unwrap_or_else(|why| self.fail(line, &why));
    }

    fn fail(&mut self, line: u64, why: &str) {
        self.error.get_or_insert_with(|| format!("line {line}: {why}"));
    }

    fn tag(&mut self, name: &str, value: String, line: u64) -> Result<(), String> {
        match DERIVED.into_iter().find(|known| known.eq_ignore_ascii_case(name)) {
            None => self.game.annotations.add_tag(name, value),
            Some("FEN") => {
                let mut repairs = Vec::new();
                self.position = fen::read(&value, None, &mut repairs)?;
                self.game
                    .warnings
                    .extend(repairs.iter().map(|repair| format!("line {line}: {repair}")));
                self.game.start.position = Some(self.position.to_string());
            }
            Some("GameType") if game_type(&value) != ENGLISH => {
                let kind = excerpt(&value);
                return Err(format!(
                    "GameType `{kind}` is not English draughts, which is {ENGLISH}"
                ));
            }
            Some("Result") => match tokens::result(&value) {
                Some(outcome) => self.game.annotations.result = outcome,
                None if ["", "?"].contains(&value.trim()) => {}
                None => self
                    .game
                    .warnings
                    .push(format!("line {line}: `{}` is no result", excerpt(&value))),
            },
            Some(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        if text.starts_with('/') {
            return Err("a position that is set up in the middle of a game is not read".into());
        } else if !self.position.has_move() {
            return Err(format!("`{}` comes after the end of the game", excerpt(text)));
        }
        let mv = self.position.read_move(text)?;
        self.moves.push(notation::name(mv));
        self.position = self.position.after(mv);
        Ok(())
    }

    fn end(&mut self, outcome: Option<Outcome>, line: u64) {
        let result = &mut self.game.annotations.result;
        if outcome.zip(*result).is_some_and(|(last, tagged)| last != tagged) {
            let warning = "the result differs from that in the tags, which counts";
            self.game.warnings.push(format!("line {line}: {warning}"));
        }
        *result = result.or(outcome);
    }

    fn finish(mut self) -> Result<Transcript, Error> {
        if let Some(&line) = self.variations.first() {
            self.fail(line, "a variation has no `)` at its end");
        }
        self.game.start.moves = self.moves.iter().join(" ");
        self.error.map_or(Ok(self.game), |why| Err(Error::BadInput(why)))
    }
}
