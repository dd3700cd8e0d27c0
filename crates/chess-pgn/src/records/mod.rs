//! Files of positions: test suites and lists of FENs. Whether a file has a position on each line, in
//! each row of a table or in each block of lines, it is rewritten as EPD and read as that.

mod table;

use std::io::{self, Read};

use plyworks_chess::notation::{FenError, Record, plain_char};
use plyworks_text::TextReader;
use table::Table;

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
    let (mut epd, mut text, mut number) = (Epd::default(), String::new(), 0);
    let mut has_more = true;
    while has_more {
        has_more = input.read_into(&mut text)?;
        let whole = if has_more { text.rfind('\n').map_or(0, |at| at + 1) } else { text.len() };
        for line in text.drain(..whole).as_str().lines() {
            number += 1;
            epd.add(number, line);
        }
        if text.len() > MOST_LINE_BYTES {
            let message = format!("line {} is far too long for a position", number + 1);
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
    }
    Ok(epd.lines.into_iter().map(|(number, line)| (number, Record::read(&line))).collect())
}

#[derive(Default)]
struct Epd {
    /// Each with the number of the line that its position came from.
    lines: Vec<(usize, String)>,
    table: Table,
    /// In a block, `id` comes before the position.
    id: Option<String>,
}

impl Epd {
    fn add(&mut self, number: usize, row: &str) {
        let is_space = |c| plain_char(c).is_none_or(|c| c == ' ');
        let line = row.trim_matches(is_space);
        let is_blank = line.chars().all(|c| is_space(c) || ",;\"".contains(c));
        // `;` starts a comment, but also each count in `;D1 20`, where a long line was broken.
        let bare = line.trim_start_matches([';', ' ']);
        if let Some((_, block)) = self.lines.last_mut().filter(|_| is_demand(bare)) {
            *block += &format!(" ; {bare}");
        } else if let Some((_, list)) = self.lines.last_mut().filter(|it| goes_on(&it.1, line)) {
            *list += &format!(" ; {line}");
        } else if line.starts_with("id ") && !has_board(line) {
            self.id = Some(line.into());
        } else if !(is_blank || is_comment(line) || self.table.take_header(row)) {
            let id = self.id.take().map(|id| format!(" ; {id}")).unwrap_or_default();
            self.lines.push((number, self.table.to_epd(row).unwrap_or_else(|| line.into()) + &id));
        }
    }
}

/// `sep=;` is how a spreadsheet is told its separator.
fn is_comment(line: &str) -> bool {
    ["#", "%", ";", "//", "sep="].iter().any(|start| line.starts_with(start))
}

/// Whether `line` is more of a list of pieces, which often has a line for each side, and one that
/// says who moves.
fn goes_on(list: &str, line: &str) -> bool {
    if has_board(list) || has_board(line) {
        return false;
    }
    let (list, line) = (list.to_lowercase(), line.to_lowercase());
    let is_turn = ["white to ", "black to "].iter().any(|start| line.starts_with(start));
    let is_other_side = line.starts_with("black") && !list.contains("black");
    list.starts_with("white") && (is_other_side || is_turn && !list.contains(" to "))
}

fn has_board(text: &str) -> bool {
    text.matches(['/', '\\']).nth(3).is_some()
}

/// Whether a line without a position says what to find in the last: `perft 2 400`, `D2 400`, `bm e4`.
fn is_demand(line: &str) -> bool {
    let (label, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let has_number =
        rest.trim_start_matches([' ', '\t', '(', ':', '=']).starts_with(char::is_numeric);
    let is_known = match label.to_lowercase().as_str() {
        "d" | "depth" | "perft" | "dm" => has_number,
        "bm" | "am" => rest.contains(char::is_numeric) || rest.contains("O-O"),
        _ => false,
    };
    is_known && !has_board(line)
}
