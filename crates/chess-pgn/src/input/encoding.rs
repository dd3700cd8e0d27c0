//! Tells UTF-8, UTF-16 and Windows-1252 apart, and decodes any encoding that is named.

use std::io;
use std::str::FromStr;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::refusal;

/// A character encoding, by any name that a web browser knows: `windows-1251`, `koi8-r`, `latin2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A text that names no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a known encoding: try a name such as utf-8, windows-1251, koi8-r or latin2")]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        // Python and iconv put hyphens elsewhere than browsers do.
        let spellings = [name.into(), name.replace('_', "-"), name.replace(['-', '_'], "")];
        let known =
            |label: &String| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        spellings.iter().find_map(known).map(Self).ok_or_else(|| UnknownEncoding(name.into()))
    }
}

pub enum Decoder {
    Known(encoding_rs::Decoder),
    /// Each line is UTF-8 if it can be, and else Windows-1252. Collections that were joined from
    /// many files hold both.
    ByLine,
}

impl Decoder {
    /// A byte order mark outranks a named encoding, as it does in a browser.
    pub fn choose(named: Option<Encoding>, start: &[u8]) -> io::Result<Self> {
        let marked = encoding_rs::Encoding::for_bom(start).map(|(encoding, _)| encoding);
        // In UTF-16, every other byte of ASCII text is zero.
        let zeros = |skip| start.iter().skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
        let (even, odd) = (zeros(0), zeros(1));
        let encoding = match marked.or(named.map(|named| named.0)) {
            Some(encoding) if marked != Some(encoding_rs::UTF_8) => encoding,
            _ if odd > start.len() / 8 + 8 * even => UTF_16LE,
            _ if even > start.len() / 8 + 8 * odd => UTF_16BE,
            _ if start.iter().take(1024).any(|&byte| byte == 0) && !is_padded_text(start) => {
                return Err(refusal("it is not a text file"));
            }
            _ => return Ok(Self::ByLine),
        };
        Ok(Self::Known(encoding.new_decoder()))
    }

    /// Moves `bytes` to `text`, but for any that only the next block can make sense of.
    pub fn decode(&mut self, bytes: &mut Vec<u8>, text: &mut String, is_last: bool) {
        let used = match self {
            Self::Known(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                decoder.decode_to_string(bytes, text, is_last).1
            }
            Self::ByLine => {
                let whole = if is_last { bytes.len() } else { last_boundary(bytes) };
                decode_lines(&bytes[..whole], text);
                whole
            }
        };
        bytes.drain(..used);
    }
}

/// Some old programs fill the end of a file with zeros.
fn is_padded_text(bytes: &[u8]) -> bool {
    bytes.first() != Some(&0) && bytes.iter().skip_while(|&&byte| byte != 0).all(|&byte| byte == 0)
}

/// The end of the last line, or in a line that fills the block, of a character.
fn last_boundary(bytes: &[u8]) -> usize {
    let is_continuation = |byte: &u8| byte & 0xc0 == 0x80;
    match memchr::memrchr2(b'\n', b'\r', bytes) {
        Some(line_end) => line_end + 1,
        None => {
            bytes.len()
                - bytes
                    .iter()
                    .rev()
                    .take(4)
                    .position(|b| !is_continuation(b))
                    .map_or(0, |back| back + 1)
        }
    }
}

fn decode_lines(bytes: &[u8], text: &mut String) {
    if let Ok(all) = str::from_utf8(bytes) {
        return text.push_str(all);
    }
    for line in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
}

/// Where decoded text first shows signs of the wrong encoding, and a warning about it. No western
/// language has four accented letters in a row, but Cyrillic or Greek read as Windows-1252 does.
pub fn doubt_about(text: &str) -> Option<(usize, &'static str)> {
    if text.is_ascii() {
        return None;
    }
    let mut accented = 0;
    let (at, _) = text.char_indices().find(|&(_, c)| {
        accented = if matches!(c, 'À'..='ÿ') { accented + 1 } else { 0 };
        accented == 4 || c == char::REPLACEMENT_CHARACTER
    })?;
    Some((at, "the text looks garbled: name its encoding, as in --encoding windows-1251"))
}
