//! Which encoding a file is in. `encoding_rs_io` does the decoding.

use std::io;
use std::str::FromStr;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Source, peek, refusal};

/// How zip, PDF, RTF and UTF-32 files begin. Each could pass for text.
const NOT_TEXT: [&[u8]; 4] = [b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xff\xfe\0\0"];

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

/// Turns UTF-16 or a `named` encoding into UTF-8. Any other text passes through as it is.
pub fn transcode(source: Source<'_>, named: Option<Encoding>) -> io::Result<Source<'_>> {
    let (start, whole) = peek(source, 1024)?;
    // A byte order mark outranks a named encoding, as it does in a browser.
    let is_marked = encoding_rs::Encoding::for_bom(&start).is_some();
    let encoding = named.map(|named| named.0).or(unmarked_utf16(&start)).filter(|_| !is_marked);
    let is_binary = !is_marked && encoding.is_none() && has_inner_zero(&start);
    if is_binary || NOT_TEXT.iter().any(|magic| start.starts_with(magic)) {
        return Err(refusal(
            "it is not a text file: unpack a zip or other archive, or save it as plain UTF-8",
        ));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(encoding).utf8_passthru(true).strip_bom(true).build(whole)))
}

/// In UTF-16, every other byte of ASCII text is zero.
fn unmarked_utf16(start: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |skip| start.iter().skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
    let has_zeros_at = |half: usize| zeros(half) > start.len() / 8 + 8 * zeros(1 - half);
    has_zeros_at(0).then_some(UTF_16BE).or(has_zeros_at(1).then_some(UTF_16LE))
}

/// Zeros after a line or a file do not count, as some old programs leave them there.
fn has_inner_zero(bytes: &[u8]) -> bool {
    let is_inner = |line: &[u8]| {
        let runs = line.split(|&byte| byte == 0).filter(|run| !run.trim_ascii().is_empty());
        runs.count() > 1
    };
    bytes.starts_with(&[0]) || bytes.split(|&byte| byte == b'\n' || byte == b'\r').any(is_inner)
}
