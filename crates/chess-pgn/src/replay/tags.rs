//! The first part of a game: its tags, and the start that they set up.

use super::Replay;
use crate::cursor::Cursor;
use crate::tokens::{Tag, Token};
use crate::{GameResult, Note, header};

/// Real games have a few dozen tags. Beyond this many, repeated ones are no longer looked for.
const TAGS_COMPARED: usize = 100;

impl Replay<'_> {
    /// Reads all the tags, even after a broken one, so that a bad game can still be named.
    pub(super) fn read_tags(&mut self) -> Result<(), Note> {
        let (mut broken, mut fen_at, mut variant_at) = (None, 0, 0);
        loop {
            let mut ahead = self.tokens.clone();
            let token = ahead.next();
            let behind = std::mem::replace(&mut self.tokens, ahead);
            match token {
                Some(Token::Tag(tag)) => match self.add_tag(tag) {
                    "FEN" => fen_at = self.tokens.start(),
                    "Variant" => variant_at = self.tokens.start(),
                    _ => {}
                },
                Some(Token::Comment(text)) => self.comment(text),
                Some(Token::BrokenTag) => {
                    let message = || format!("{}: the tag does not end in `\"]`", self.quote());
                    broken = broken.or_else(|| Some(self.note(message())));
                }
                _ => break self.tokens = behind,
            }
        }
        broken.map_or(Ok(()), Err)?;
        self.set_up(fen_at, variant_at)
    }

    /// Returns the tag's name in its usual case.
    fn add_tag(&mut self, tag: Tag) -> &str {
        let (name, mut value) = (header::standard_name(tag.name), tag.value());
        if name == "Result"
            && let Some(result) = GameResult::read(&value)
        {
            self.game.result = result;
            if result != GameResult::Unknown {
                value.replace_range(.., result.as_str());
            }
        }
        let mut earlier = self.game.tags.iter().take(TAGS_COMPARED);
        if earlier.any(|(known, old)| *known == name && *old != value) {
            self.warn(format!("the tag {name} is given twice, and the later value counts"));
        }
        &self.game.tags.push_mut((name, value)).0
    }

    fn set_up(&mut self, fen_at: usize, variant_at: usize) -> Result<(), Note> {
        let (source, fen) = (self.source, self.game.tag("FEN"));
        let variant = self.game.tag("Variant").map_or(Ok(false), header::is_chess960);
        let is_chess960 = variant.map_err(|message| source.note(variant_at, message))?;
        let (start, repairs) =
            header::start(fen, is_chess960).map_err(|message| source.note(fen_at, message))?;
        self.numbering.may_start_anywhere = fen.is_some() || source.start.is_some();

        if let Some(given) = source.start {
            if fen.is_some() && given.packed() != start.packed() {
                return Err(source.note(fen_at, "the FEN tag is not the position to start from"));
            }
            return Ok(());
        }
        if fen.is_none() && (is_chess960 || self.game.tag("SetUp") == Some("1")) {
            let message = "the tags promise a FEN but have none, so the usual start is taken";
            self.warnings.push(source.note(variant_at, message));
        }
        self.warnings
            .extend(repairs.iter().map(|text| source.note(fen_at, format!("FEN tag: {text}"))));
        (self.game.start, self.cursor) = (start, Cursor::new(start));
        Ok(())
    }
}
