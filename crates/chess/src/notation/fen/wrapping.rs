//! Finds a FEN in what was pasted with it: quotes, a label, a tag or a web address.

use percent_encoding::percent_decode_str;
use plyworks_text::excerpt;

use super::FenError;
use crate::notation::plain_char;

/// The text from the board on, without whatever closes the wrapping.
pub fn unwrap(text: &str) -> Result<String, FenError> {
    let is_slash = |c| matches!(plain_char(c), Some('/' | '\\'));
    let not_a_fen = || {
        FenError::Syntax(format!(
            "`{}` is neither a FEN, whose board is eight ranks with `/` between them, \
             nor a list such as `White: Kc8 Ra1; Black: Ka8`, nor a name such as start or kiwipete",
            excerpt(text)
        ))
    };
    let text = from_address(text);
    let slash = text.find(is_slash).ok_or_else(not_a_fen)?;

    let is_in_rank = |c| plain_char(c).is_none_or(char::is_alphanumeric);
    let before = text[..slash].trim_end().trim_end_matches(is_in_rank);
    let is_quote = |c| matches!(plain_char(c), Some('"' | '\'' | '`'));
    let is_opener = |c| is_quote(c) || "[(<{*".contains(c);
    let is_closer = |c: char| is_quote(c) || c.is_whitespace() || "])>}*.,".contains(c);
    let mut fen = text[before.len()..].trim_end();
    if before.contains(is_opener) {
        fen = ["[/", "</"].iter().find_map(|end| fen.rsplit_once(end)).map_or(fen, |(fen, _)| fen);
        // In a line of EPD the last quote may be an operand's own; without it, it reads the same.
        fen = fen.trim_end_matches(';').trim_end_matches(is_closer);
    }
    Ok(fen.trim_end_matches('.').into())
}

/// Undoes the ways in which a web address holds a FEN: `?fen=…%2F…+w+…&flip` and `/…/…_w_…`.
fn from_address(text: &str) -> String {
    let is_in_address = !text.trim().contains(' ') || text.contains("://");
    if !is_in_address {
        return text.into();
    }
    let value = match text.to_ascii_lowercase().find("fen=") {
        Some(key) => text[key..].split(['&', '#']).next().unwrap_or_default(),
        None => text.split(['?', '#']).next().unwrap_or_default(),
    };
    let mut value = percent_decode_str(value).decode_utf8_lossy().replace(['_', '+'], " ");
    // The ranks are the last eight parts of the path.
    let is_path =
        value.contains("://") || value.split('/').next().is_some_and(|host| host.contains('.'));
    if is_path && let Some((slash, _)) = value.trim_end_matches('/').rmatch_indices('/').nth(7) {
        value.drain(..=slash);
    }
    value
}
