//! Files with a position on each line: test suites in EPD, and lists of FENs.

use std::io::{self, Read};

use plyworks_chess::notation::{FenError, Record, plain_char};
use plyworks_text::TextReader;

/// No position is nearly this long, so a line that is ends the reading.
const MOST_LINE_BYTES: usize = 1 << 20;

/// Each position of a file, with the number of its line. Blank lines are passed over, and so are
/// comments, which start with `#`, `%`, `;` or `//`.
///
/// The file may be compressed or encoded in any way that a [`Reader`](crate::Reader) recognises.
///
/// ```
/// let file = "# mates\r\n6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\r\n8/8 w\r\n";
/// let records = plyworks_chess_pgn::read_records(file.as_bytes())?;
/// assert!(matches!(records[..], [(2, Ok(_)), (3, Err(_))]));
/// # Ok::<(), std::io::Error>(())
/// ```
#[doc(hidden)]
pub fn read_records(
    source: impl Read + Send,
) -> io::Result<Vec<(usize, Result<Record, FenError>)>> {
    let mut input = TextReader::new(source);
    let (mut records, mut text, mut number) = (Vec::new(), String::new(), 0);
    let mut has_more = true;
    while has_more {
        has_more = input.read_into(&mut text)?;
        let whole = if has_more { text.rfind('\n').map_or(0, |at| at + 1) } else { text.len() };
        for line in text.drain(..whole).as_str().lines() {
            number += 1;
            let line = line.trim_matches(|c| plain_char(c).is_none_or(|c| c == ' '));
            if !(line.is_empty() || line.starts_with(['#', '%', ';']) || line.starts_with("//")) {
                records.push((number, Record::read(line)));
            }
        }
        if text.len() > MOST_LINE_BYTES {
            let message = format!("line {} is far too long for a position", number + 1);
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
    }
    Ok(records)
}
