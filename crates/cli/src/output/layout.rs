//! Fitting text to the terminal.

use itertools::Itertools;
use textwrap::core::display_width;

const GAP: &str = "   ";

/// The columns that can be written to, if the output is a terminal.
pub fn width() -> Option<usize> {
    let (columns, _) = terminal_size::terminal_size_of(std::io::stdout())?;
    Some(usize::from(columns.0).saturating_sub(1).max(1))
}

/// Broken between words for a terminal, and as it is for a pipe.
pub fn wrapped(text: &str) -> String {
    width().map_or(text.into(), |width| textwrap::fill(text, width))
}

/// The same, with each line set in.
pub fn indented(text: &str) -> String {
    let options = textwrap::Options::new(width().unwrap_or(usize::MAX));
    textwrap::fill(text, options.initial_indent(GAP).subsequent_indent(GAP))
}

/// `start`, and as many of the `words` as fit on a line of `width`, but at least one.
pub fn cut_to_fit(start: &str, words: &str, width: Option<usize>) -> String {
    let room = width.map_or(usize::MAX, |width| width.saturating_sub(display_width(start)));
    let mut words = words;
    while let Some((fewer, _)) = words.rsplit_once(' ').filter(|_| display_width(words) > room) {
        words = fewer;
    }
    format!("{start}{words}")
}

/// The columns that are left beside a picture.
pub fn room_beside(picture: &str, width: usize) -> usize {
    width.saturating_sub(widest(picture) + GAP.len())
}

/// `words` to the right of `picture`, or below it if they would not fit into `width`.
pub fn beside(picture: &str, words: &str, width: Option<usize>) -> String {
    if width.is_some_and(|width| widest(words) > room_beside(picture, width)) {
        return format!("{picture}\n\n{words}");
    }
    let margin = widest(picture);
    let row = |(left, right): (&str, &str)| {
        let padding = " ".repeat(margin - display_width(left));
        format!("{left}{padding}{GAP}{right}").trim_end().to_owned()
    };
    picture.lines().zip_longest(words.lines()).map(|pair| row(pair.or("", ""))).join("\n")
}

fn widest(text: &str) -> usize {
    text.lines().map(display_width).max().unwrap_or(0)
}

#[test]
fn a_line_is_cut_between_its_moves() {
    let cut = |width| cut_to_fit("+0.35  ", "1.e4 e5 2.Nf3", width);
    assert_eq!([cut(None), cut(Some(20))], ["+0.35  1.e4 e5 2.Nf3"; 2]);
    assert_eq!([cut(Some(19)), cut(Some(3))], ["+0.35  1.e4 e5", "+0.35  1.e4"]);
}
