//! From the bytes of a file to its text: unpacked, decoded, and with `\n` ending each line.

mod compression;
mod encoding;

use std::io::{self, Read};

use encoding::Decoder;
pub use encoding::{Encoding, UnknownEncoding, doubt_about};

/// How much is read at a time.
const BLOCK_BYTES: u64 = 64 << 10;

type Source<'a> = Box<dyn Read + Send + 'a>;

/// All the text of a small file, unpacked and decoded as a [`Reader`](crate::Reader) would, with `\n`
/// ending each line. More than `most_bytes` of text is an error.
pub fn read_text(source: impl Read + Send, most_bytes: usize) -> io::Result<String> {
    let (mut input, mut text) = (Input::new(source), String::new());
    while input.read_into(&mut text)? && text.len() <= most_bytes {}
    if text.len() > most_bytes {
        return Err(refusal(format!("it is longer than the limit of {most_bytes} bytes")));
    }
    Ok(text.trim_start_matches('\u{feff}').into())
}

pub struct Input<'a> {
    source: Source<'a>,
    pub encoding: Option<Encoding>,
    /// Chosen when the first block has been seen.
    decoder: Option<Decoder>,
    bytes: Vec<u8>,
    decoded: String,
    is_after_carriage_return: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: Box::new(source),
            encoding: None,
            decoder: None,
            bytes: Vec::new(),
            decoded: String::new(),
            is_after_carriage_return: false,
        }
    }

    /// Adds the next block to `text`, and says whether there may be more. What was read before an
    /// error is added too.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        if self.decoder.is_none() {
            let packed = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = compression::unpack(packed)?;
        }
        let count = self.source.by_ref().take(BLOCK_BYTES).read_to_end(&mut self.bytes);
        let has_more = count.as_ref().is_ok_and(|&count| count as u64 == BLOCK_BYTES);
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            none => none.insert(Decoder::choose(self.encoding, &self.bytes)?),
        };
        self.decoded.clear();
        decoder.decode(&mut self.bytes, &mut self.decoded, !has_more);
        // Zeros are padding. If one were written out again, the new file would not pass for text.
        if memchr::memchr(0, self.decoded.as_bytes()).is_some() {
            self.decoded = self.decoded.replace('\0', " ");
        }
        self.push_lines(text);
        count.map(|_| has_more)
    }

    /// Windows ends a line with `\r\n`, and old Macs with `\r`.
    fn push_lines(&mut self, text: &mut String) {
        let block = self.decoded.as_str();
        let after_line_feed = |at: usize| at + usize::from(block[at..].starts_with('\n'));
        let mut start = if self.is_after_carriage_return { after_line_feed(0) } else { 0 };
        for carriage_return in memchr::memchr_iter(b'\r', block.as_bytes()) {
            text.push_str(&block[start..carriage_return]);
            text.push('\n');
            start = after_line_feed(carriage_return + 1);
        }
        text.push_str(&block[start..]);
        if !block.is_empty() {
            self.is_after_carriage_return = block.ends_with('\r');
        }
    }
}

fn refusal(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}
