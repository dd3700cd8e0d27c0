//! Files as bytes: encodings, line ends, compression, and more text than one batch holds.

use std::io::{self, Write};

use plyworks_chess_pgn::{Entry, Reader, read_records, read_text};
use plyworks_search::Watch;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const GAME: &str = "[White \"Jörg – Müller\"]\n\n1. e4 {très\nbien} e5 ½-½\n\n";

fn read(bytes: &[u8]) -> io::Result<Vec<Entry>> {
    Reader::new(bytes).collect()
}

/// All that is known of each game, as text to compare.
fn summary(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| format!("{entry:?}")).collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, CompressionLevel::Fastest)
}

/// The same text as editors save it and as databases pack it.
fn forms(text: &str) -> Vec<Vec<u8>> {
    let (windows, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
    let (head, tail) = text.as_bytes().split_at(text.len() / 2);
    let skippable_frame = b"\x50\x2a\x4d\x18\x02\0\0\0ab".to_vec();
    vec![
        windows.clone().into(),
        text.replace('\n', "\r").into(),
        marked.clone().into(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&windows, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        gzip(&utf16(&marked, u16::to_le_bytes)),
        [gzip(head), gzip(tail)].concat(),
        [skippable_frame.clone(), zstd(head), skippable_frame, zstd(tail)].concat(),
    ]
}

#[test]
fn every_form_of_a_file_reads_alike() {
    // Long enough for characters and line ends to straddle blocks.
    let text = GAME.repeat(3000);
    let expected = read(text.as_bytes()).unwrap();
    assert_eq!(expected[2999].game.tag("White"), Some("Jörg – Müller"));
    assert_eq!(expected[2999].line, 5 * 2999 + 1);
    let expected = summary(&expected);
    for (index, bytes) in forms(&text).iter().enumerate() {
        assert!(summary(&read(bytes).unwrap()) == expected, "form {index}");
        assert!(read_text(&bytes[..], 1 << 20).unwrap() == text, "form {index}");
    }
}

#[test]
fn every_form_of_a_suite_reads_alike() {
    let text = "# été\n\n4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"café\";\n  \n8/8 w\n";
    let expected = read_records(text.as_bytes()).unwrap();
    assert!(matches!(expected[..], [(3, Ok(_)), (5, Err(_))]));
    for bytes in forms(text) {
        assert_eq!(read_records(&bytes[..]).unwrap(), expected);
    }
}

#[test]
fn joined_files_may_differ_in_encoding() {
    let joined = [GAME.as_bytes(), &encoding_rs::WINDOWS_1252.encode(GAME).0].concat();
    let games = read(&joined).unwrap();
    assert_eq!(games[0].game, games[1].game);
}

#[test]
fn cyrillic_read_as_windows_1252_gets_a_warning() {
    let bytes = encoding_rs::WINDOWS_1251.encode("1. e4 {хорошо} *").0;
    assert!(read(&bytes).unwrap()[0].warnings[0].message.contains("--encoding"));
}

#[test]
fn zeros_in_text_are_spaces() {
    let entries = read(&utf16("\u{feff}[White \"a\0b\"] 1. e4\0e5\0\0", u16::to_le_bytes)).unwrap();
    assert_eq!((entries[0].game.tag("White"), entries[0].game.moves().count()), (Some("a b"), 2));
    assert_eq!(read(b"1. e4 *\0\0\0").unwrap()[0].warnings, []);
}

#[test]
fn damaged_and_foreign_files_are_refused() {
    let text = GAME.repeat(3000);
    for mut packed in [gzip(text.as_bytes()), zstd(text.as_bytes())] {
        let cut = Reader::new(&packed[..packed.len() - 20]).collect::<Vec<_>>();
        let (last, whole_games) = cut.split_last().unwrap();
        assert!(last.as_ref().unwrap_err().to_string().contains("cut short"));
        assert!(whole_games.iter().all(|entry| entry.as_ref().unwrap().game.moves().count() == 2));
        *packed.last_mut().unwrap() ^= 1;
        assert!(read(&packed).is_err());
    }
    assert!(read(b"PK\x03\x04...").unwrap_err().to_string().contains("zip"));
    assert!(Reader::new(io::repeat(0)).next().unwrap().is_err());
    assert!(read_text(io::repeat(b'a'), 100).is_err());
    assert!(read_records(io::repeat(b'a')).is_err());
}

#[test]
fn batches_and_threads_change_nothing() {
    let part = format!(
        "{GAME}Some prose.\n\n[Site \"x\"]\n1. e4 {{{}\n[Site \"y\"] 1. d4 *\n",
        "open ".repeat(150)
    );
    let text = part.repeat(3000);
    let in_turn = read(text.as_bytes()).unwrap();
    assert_eq!(in_turn.len(), 9000);
    for (index, games) in (0..).zip(in_turn.chunks(3)) {
        let first_line = 10 * index;
        assert_eq!(games[0].warnings[0].line, first_line + 6);
        assert_eq!(games[1].error.as_ref().unwrap().line, first_line + 9);
        assert_eq!((games[2].line, &games[2].error), (first_line + 10, &None));
    }

    let mut together = Vec::new();
    let deliver = |entries| {
        together.extend(entries);
        Ok::<_, ()>(())
    };
    Reader::new(text.as_bytes())
        .in_parallel(&Watch::new(), |entry| entry, deliver)
        .unwrap()
        .unwrap();
    assert!(summary(&together) == summary(&in_turn));
}

#[test]
fn a_list_of_pieces_may_take_several_lines() {
    let file =
        "White: Kg6, Ra1\r\nBlack: Kh8\r\nBlack to move\r\n\r\nWhite: Kc1; Black: Ka8, h7\r\n";
    let records = plyworks_chess_pgn::read_records(file.as_bytes()).unwrap();
    let fens =
        records.into_iter().map(|(line, record)| (line, record.unwrap().position.to_string()));
    let expected = [(1, "7k/8/6K1/8/8/8/8/R7 b - - 0 1"), (5, "k7/7p/8/8/8/8/8/2K5 w - - 0 1")];
    assert_eq!(Vec::from_iter(fens), expected.map(|(line, fen)| (line, fen.to_owned())));
}
