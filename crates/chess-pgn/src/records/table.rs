//! Positions in a table, as a spreadsheet saves it: cells between commas, semicolons or tabs.

use plyworks_chess::notation::Record;

use super::has_board;

const SEPARATORS: [char; 3] = ['\t', ',', ';'];
const POSITION_COLUMNS: [&str; 3] = ["fen", "epd", "position"];
const DEPTH_COLUMNS: [&str; 4] = ["depth", "ply", "plies", "d"];
const COUNT_COLUMNS: [&str; 5] = ["nodes", "count", "perft", "expected", "leaves"];
const LABELS: [&str; 9] = ["d", "depth", "perft", "nodes", "id", "bm", "am", "dm", "c"];
const NAME_COLUMNS: [&str; 5] = ["id", "name", "comment", "description", ""];

#[derive(Default)]
pub struct Table {
    header: Option<Header>,
}

struct Header {
    separator: char,
    /// In lower case.
    columns: Vec<String>,
    position: usize,
}

impl Table {
    /// Whether `row` names the columns. It then holds for the rows after it.
    pub fn take_header(&mut self, row: &str) -> bool {
        let read = |separator| {
            let columns = cells(&row.to_lowercase(), separator);
            let position = column(&columns, &POSITION_COLUMNS)?;
            Some(Header { separator, columns, position })
        };
        let header = (!has_board(row)).then(|| SEPARATORS.into_iter().find_map(read)).flatten();
        header.map(|header| self.header = Some(header)).is_some()
    }

    /// The row as a line of EPD, unless it is no row of a table.
    pub fn to_epd(&self, row: &str) -> Option<String> {
        let by_header = self.header.as_ref().and_then(|header| header.to_epd(row));
        by_header.or_else(|| SEPARATORS.into_iter().find_map(|separator| by_order(row, separator)))
    }
}

impl Header {
    /// Each cell becomes an operation, with its column's name as the opcode.
    fn to_epd(&self, row: &str) -> Option<String> {
        let (mut columns, mut cells) = (self.columns.clone(), cells(row, self.separator));
        let mut epd = std::mem::take(cells.get_mut(self.position)?);
        if !has_board(&epd) {
            epd = Record::read(&epd).ok()?.position.to_string();
        }
        let pair = column(&columns, &DEPTH_COLUMNS).zip(column(&columns, &COUNT_COLUMNS));
        if let Some((depth, count)) = pair {
            columns[count] = format!("D{}", std::mem::take(cells.get_mut(depth)?));
        }
        for (at, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            epd += &match columns.get(at) {
                Some(name) if NAME_COLUMNS.contains(&name.as_str()) => text("id", cell),
                Some(name) if cell.contains([';', '"']) => text(name, cell),
                Some(name) => format!(" ; {name} {}", ungrouped(cell)),
                None => format!(" ; {cell}"),
            };
        }
        Some(epd)
    }
}

/// Without a header, the cells after the position hold the counts from depth 1.
fn by_order(row: &str, separator: char) -> Option<String> {
    let cells = row.contains(separator).then(|| cells(row, separator))?;
    let (names, rest) = cells.split_at(cells.iter().position(|cell| has_board(cell))?);
    let (fen, rest) = rest.split_first()?;
    let columns = rest.iter().rposition(|cell| is_count(cell)).map_or(0, |last| last + 1);
    let has_labels = rest[..columns].iter().any(|cell| has_label(cell));
    let is_row = !has_labels && (columns > 0 || !names.is_empty() || row.starts_with('"'));
    let is_position = || Record::read(fen).is_ok_and(|record| record.operations.is_empty());
    if !(is_row && fen.contains(' ') && is_position()) {
        return None;
    }
    let operation = |(depth, cell): (usize, &String)| match cell.as_str() {
        "" | "-" => String::new(),
        _ if depth <= columns => format!(" ; column {depth} {cell}"),
        _ => format!(" ; {cell}"),
    };
    let names = names.iter().map(|name| text("id", name));
    Some([fen.clone()].into_iter().chain((1..).zip(rest).map(operation)).chain(names).collect())
}

/// One word with a digit. It may be mistyped.
fn is_count(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && !cell.contains([' ', '=', ':', '('])
        && !has_label(cell)
}

/// Whether a cell is an operation of EPD, or its opcode.
fn has_label(cell: &str) -> bool {
    let label = cell.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    LABELS.iter().any(|known| known.eq_ignore_ascii_case(label)) || cell.contains('"')
}

fn cells(row: &str, separator: char) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator as u8).buffer_capacity(row.len() + 1);
    let record = builder.from_reader(row.as_bytes()).into_records().flatten().next();
    let bare = |cell: &str| {
        // A column with an empty cell is often saved as fractions.
        let cell = cell.trim();
        let cell = cell.strip_suffix(".0").filter(|it| it.parse::<u128>().is_ok()).unwrap_or(cell);
        cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell).to_owned()
    };
    record.iter().flatten().map(bare).collect()
}

fn column(columns: &[String], names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| columns.iter().position(|column| column == name))
}

fn text(opcode: &str, text: &str) -> String {
    format!(" ; {opcode} \"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// `1 197` as `1_197`, so that it stays one word.
fn ungrouped(cell: &str) -> String {
    let is_number = cell.chars().all(|c| c.is_ascii_digit() || c.is_whitespace());
    if is_number { cell.replace(char::is_whitespace, "_") } else { cell.into() }
}
