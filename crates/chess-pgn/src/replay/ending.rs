//! The last part of a game: its result, and what may stand after that.

use plyworks_text::excerpt;

use super::Replay;
use crate::game::Step;
use crate::split::starts_with_moves;
use crate::tokens::{Token, first_line};
use crate::{GameResult, Note};

impl Replay<'_> {
    /// Where both players lose, the result looks like castling. Only the tag tells.
    #[inline]
    pub(super) fn is_double_forfeit(&self) -> bool {
        self.tokens.lexeme() == "0-0"
            && self.tokens.clone().next().is_none()
            && self.game.tag("Result") == Some("0-0")
    }

    pub(super) fn finish(&mut self, written: Option<GameResult>) -> Result<(), Note> {
        self.drop_number()?;
        if written == Some(GameResult::Unknown) && self.tokens.lexeme().chars().nth(1).is_some() {
            self.keep_penalty();
        }
        self.settle_result(written.unwrap_or_default());
        let mut is_on_result_line = true;
        while let Some(token) = self.tokens.next() {
            is_on_result_line &= self.tokens.line_breaks() == 0;
            match token {
                Token::Comment(text) => self.comment(text),
                Token::Mark(mark) => self.game.steps.push(Step::Mark(mark)),
                Token::Result(again) if Some(again) == written => {}
                Token::UnclosedComment => return Err(self.unclosed("comment", self.tokens.start())),
                _ if is_on_result_line && !starts_with_moves(self.tokens.onwards()) => {
                    self.keep_remark()
                }
                _ => {
                    let text = excerpt(self.tokens.onwards());
                    return Err(self.note(format!("the game goes on after its result: `{text}`")));
                }
            }
        }
        Ok(())
    }

    /// `1-0 (Black resigned.)` ends in a comment, in all but its brackets.
    fn keep_remark(&mut self) {
        let line = first_line(self.tokens.onwards());
        // A comment in braces may start on this line and end on another.
        let remark = line.split('{').next().filter(|remark| !remark.is_empty()).unwrap_or(line);
        let bare = remark.trim().strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
        self.game.comment(bare.unwrap_or(remark));
        self.tokens.stretch(remark.len());
    }

    /// A result such as `1/2-0` has no place but the tag.
    fn keep_penalty(&mut self) {
        let penalty = self.tokens.lexeme().trim_matches(['(', ')']);
        let tagged = self.game.result;
        if tagged == GameResult::Unknown {
            self.game.set_tag("Result", penalty);
        } else {
            self.warn(format!("the game ends in {penalty}, but its Result tag says {tagged}"));
        }
    }

    fn settle_result(&mut self, written: GameResult) {
        let tagged = self.game.result;
        if written != GameResult::Unknown {
            self.game.result = written;
            if tagged != GameResult::Unknown && tagged != written {
                self.warn(format!("the game ends in {written}, but its Result tag says {tagged}"));
            }
        }
        let (position, result) = (self.cursor.position(), self.game.result);
        let loser = position.turn();
        let is_wrong = || GameResult::on_the_board(position) != Some(result);
        if result != GameResult::Unknown && position.is_checkmate() && is_wrong() {
            self.warn(format!("the result is {result}, but {loser} is checkmated"));
        }
    }
}
