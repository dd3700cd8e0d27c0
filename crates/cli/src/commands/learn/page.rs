//! The tutor's messages on the screen: wrapped, coloured, and beside the board where there is room.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use itertools::Itertools;
use plyworks_api::{Settings, learn};
use plyworks_chess_tutor::{Message, Passage, Scene, Tone, Tutor};

use super::contents;
use crate::console::Console;
use crate::output::{TableFormat, layout};

/// Longer lines are tiring to read.
const WIDEST: usize = 79;
const NARROWEST: usize = 20;
/// With less room than this beside the board, the words go below it.
const NARROWEST_COLUMN: usize = 30;
/// Keeps `moves e2` on one line.
const NO_BREAK: &str = "\u{a0}";

pub struct Page<'a> {
    pub console: &'a Console,
    pub settings: &'a Settings,
}

impl Page<'_> {
    pub fn show(&self, tutor: &Tutor, messages: &[Message]) -> Result<()> {
        let width = layout::width().unwrap_or(WIDEST).clamp(NARROWEST, WIDEST);
        for message in messages {
            self.console.print("")?;
            match message {
                Message::Words(passage) => {
                    self.console.print(self.lines(passage, width).join("\n"))
                }
                Message::Board(scene, passages) => {
                    self.console.print(self.panel(scene, passages, width))
                }
                _ => contents::list(
                    self.console,
                    tutor.course(),
                    tutor.progress(),
                    TableFormat::Text,
                ),
            }?;
        }
        Ok(())
    }

    fn panel(&self, scene: &Scene, passages: &[Passage], width: usize) -> String {
        let board = self.settings.draw(learn::board(scene), self.console.board_style());
        let room =
            Some(layout::room_beside(&board, width)).filter(|&room| room >= NARROWEST_COLUMN);
        let lines = |passage| self.lines(passage, room.unwrap_or(width)).join("\n");
        layout::beside(&board, &passages.iter().map(lines).join("\n\n"), Some(width))
    }

    fn lines(&self, passage: &Passage, width: usize) -> Vec<String> {
        let text = self.console.spell(&passage.text);
        let wrap = |line: &str| {
            let indent = if line.starts_with("- ") { "  " } else { "" };
            let options = textwrap::Options::new(width).subsequent_indent(indent);
            let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
            let glued = spans(line).map(|(is_typed, span)| match is_typed {
                true => span.replace(' ', NO_BREAK),
                false => span.into(),
            });
            let glued = glued.collect_vec().join("`");
            let lines = textwrap::wrap(&glued, options).into_iter();
            lines.map(|line| self.styled(&line.replace(NO_BREAK, " "), passage.tone)).collect_vec()
        };
        text.lines().flat_map(wrap).collect()
    }

    /// In colour, what can be typed stands out without its backticks.
    fn styled(&self, line: &str, tone: Tone) -> String {
        if !self.console.has_color() || line.is_empty() {
            return line.into();
        }
        let paint = |(is_typed, span): (bool, &str)| {
            let style = if is_typed { AnsiColor::Cyan.on_default().bold() } else { style_of(tone) };
            format!("{style}{span}{style:#}")
        };
        spans(line).map(paint).collect()
    }
}

/// The parts of a line, and whether each stands between backticks.
fn spans(line: &str) -> impl Iterator<Item = (bool, &str)> {
    [false, true].into_iter().cycle().zip(line.split('`'))
}

/// Colours that can be read on light and on dark terminals.
fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Heading => Style::new().bold().underline(),
        Tone::Task => Style::new().bold(),
        Tone::Praise => AnsiColor::Green.on_default().bold(),
        Tone::Correction => AnsiColor::Red.on_default(),
        Tone::Hint => AnsiColor::Magenta.on_default(),
        _ => Style::new(),
    }
}
