//! A board in the terminal.

use plyworks_grid::Square;
use plyworks_search::Player;

use super::palette::{BLACK, TARGET};
use super::{Board, Figure, Mark, Pieces, Surface};

/// What the terminal can show. The default is no colour, and any character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextStyle {
    has_color: bool,
    is_ascii: bool,
    pieces: Pieces,
}

impl TextStyle {
    /// No colour, and any character.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to use colour. Without it figures are letters, since a hollow ♔ looks white on a
    /// light terminal but black on a dark one.
    pub fn color(self, has_color: bool) -> Self {
        Self { has_color, ..self }
    }

    /// Whether to keep to ASCII characters.
    pub fn ascii(self, is_ascii: bool) -> Self {
        Self { is_ascii, ..self }
    }

    /// How chessmen look where there is colour.
    pub fn pieces(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }
}

impl Board {
    /// The board with its coordinates, without a final line break. All lines are equally wide on
    /// the screen, so text can be set beside them.
    pub fn text(&self, style: TextStyle) -> String {
        let margin = self.row_label(self.size.height() - 1).len();
        let letters = self.figures.values().map(|(figure, owner)| figure.letters(*owner));
        let texts = letters.chain([self.column_label(self.size.width() - 1)]);
        let width = texts.map(|text| text.chars().count()).max().unwrap_or(1);

        let mut lines = Vec::new();
        for row in self.rows() {
            let cells =
                self.columns().map(|column| self.cell(Square { column, row }, width, style));
            lines.push(format!("{:>margin$} {}", self.row_label(row), String::from_iter(cells)));
        }
        let labels =
            self.columns().map(|column| format!(" {:^width$} ", self.column_label(column)));
        lines.push(format!("{:margin$} {}", "", String::from_iter(labels)));
        lines.join("\n")
    }

    /// One square: `width` columns, with one more on each side for a mark.
    fn cell(&self, square: Square, width: usize, style: TextStyle) -> String {
        let (standing, mark) = (self.figures.get(&square), self.marks.get(&square).copied());
        let letters = |(figure, owner): &(Figure, Player)| figure.letters(*owner);
        let [left, right] = match mark {
            Some(Mark::Target) if standing.is_some() => ['(', ')'],
            _ if style.has_color => [' ', ' '],
            None | Some(Mark::Target) => [' ', ' '],
            Some(Mark::LastMove) => ['[', ']'],
            Some(Mark::Chosen) => ['<', '>'],
            Some(Mark::Winning) => ['=', '='],
            Some(Mark::Check) => ['!', '!'],
        };
        let text = standing.map_or_else(|| self.vacancy(mark, style).into(), letters);
        let text = format!("{text:^width$}");
        if !style.has_color {
            return format!("{left}{text}{right}");
        }

        let glyph =
            standing.and_then(|(figure, _)| figure.glyph(style.pieces)).filter(|_| !style.is_ascii);
        let text = glyph.map_or_else(|| text.clone(), |glyph| text.replace(text.trim(), glyph));
        let ink = match standing {
            Some((figure, owner)) => self.ink(figure, *owner),
            None if mark == Some(Mark::Target) => TARGET,
            None => BLACK,
        };
        let (paper, ink, target) =
            (self.background(square).terminal, ink.terminal, TARGET.terminal);
        format!(
            "\x1b[1;48;5;{paper};38;5;{target}m{left}\x1b[38;5;{ink}m{text}\x1b[38;5;{target}m{right}\x1b[0m"
        )
    }

    /// What an empty square shows.
    fn vacancy(&self, mark: Option<Mark>, style: TextStyle) -> char {
        match (mark, style.is_ascii) {
            (Some(Mark::Target), false) if style.has_color => '•',
            (Some(Mark::Target), _) => '*',
            _ if style.has_color && self.surface == Surface::Checkered => ' ',
            (_, false) => '·',
            (_, true) => '.',
        }
    }
}
