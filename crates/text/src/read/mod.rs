//! From the bytes of a file to its text: unpacked, decoded, and with `\n` ending each line.

mod compression;
mod encoding;

use std::io::{self, Read};

pub use encoding::{Encoding, UnknownEncoding};
use encoding_rs::WINDOWS_1252;

/// How much is read at a time.
const BLOCK_BYTES: u64 = 64 << 10;

/// Whether all input is UTF-8 already. The decoders' tables would be a tenth of the static site.
const IS_DECODED: bool = cfg!(feature = "site");

type Source<'a> = Box<dyn Read + Send + 'a>;

/// All the text of a file, with `\n` ending each line. More than `most_bytes` of text is an error.
///
/// The file may be in UTF-8, UTF-16 or Windows-1252, and compressed with gzip or zstd.
pub fn read_text(source: impl Read + Send, most_bytes: usize) -> io::Result<String> {
    let (mut reader, mut text) = (TextReader::new(source), String::new());
    while reader.read_into(&mut text)? && text.len() <= most_bytes {}
    if text.len() > most_bytes {
        return Err(refusal(format!("it is longer than the limit of {most_bytes} bytes")));
    }
    Ok(text)
}

/// Reads what [`read_text`] would, a block at a time.
pub struct TextReader<'a> {
    /// With `None`, it is recognised. Set it before the first read.
    pub encoding: Option<Encoding>,
    source: Source<'a>,
    has_begun: bool,
    /// Read, but not yet handed on.
    bytes: Vec<u8>,
}

impl<'a> TextReader<'a> {
    /// A reader that has read nothing yet. It needs no buffer.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self { encoding: None, source: Box::new(source), has_begun: false, bytes: Vec::new() }
    }

    /// Adds the next block to `text`, and says whether there may be more. What was read before an
    /// error is added too.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        if !IS_DECODED && !std::mem::replace(&mut self.has_begun, true) {
            let file = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = encoding::transcode(compression::unpack(file)?, self.encoding)?;
        }
        let count = self.source.by_ref().take(BLOCK_BYTES).read_to_end(&mut self.bytes);
        let has_more = count.as_ref().is_ok_and(|&count| count as u64 == BLOCK_BYTES);
        let end = if has_more { last_boundary(&self.bytes) } else { self.bytes.len() };
        push_block(&self.bytes[..end], text);
        self.bytes.drain(..end);
        count.map(|_| has_more)
    }
}

/// The end of the last line, or else the start of the last character. Neither splits a `\r\n`.
fn last_boundary(bytes: &[u8]) -> usize {
    let last_char = || bytes.iter().rposition(|byte| byte & 0xc0 != 0x80).filter(|&at| at > 0);
    memchr::memrchr(b'\n', bytes).map(|at| at + 1).or_else(last_char).unwrap_or(bytes.len())
}

/// Each line is UTF-8 if it can be, and else Windows-1252: joined collections hold both.
fn push_block(bytes: &[u8], text: &mut String) {
    if let Ok(block) = str::from_utf8(bytes) {
        return push_plain(block, text);
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let decode = |line| match str::from_utf8(line) {
        Ok(line) => line.into(),
        Err(_) if IS_DECODED => String::from_utf8_lossy(line),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    push_plain(&lines.map(decode).collect::<String>(), text);
}

/// `\r\n` and `\r` become `\n`. A zero is padding, and becomes a space.
fn push_plain(block: &str, text: &mut String) {
    let mut start = 0;
    for at in memchr::memchr2_iter(b'\r', 0, block.as_bytes()) {
        text.push_str(&block[start..at]);
        match block.as_bytes()[at..] {
            [0, ..] => text.push(' '),
            [_, b'\n', ..] => {}
            _ => text.push('\n'),
        }
        start = at + 1;
    }
    text.push_str(&block[start..]);
}

/// The first bytes of a source, and the whole source again.
fn peek(mut source: Source<'_>, count: u64) -> io::Result<(Vec<u8>, Source<'_>)> {
    let mut start = Vec::new();
    source.by_ref().take(count).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(io::Cursor::new(start).chain(source))))
}

fn refusal(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}
