//! A board in the terminal.

use plyworks_grid::Square;
use plyworks_search::Player;

use super::palette::{BLACK, Color, HOLE, LINE, TARGET};
use super::{Board, Figure, Mark, Pieces, Surface};

/// Lines between the rows double a board's height, so only small boards have them.
const MOST_RULED_ROWS: u32 = 8;

/// What the terminal can show. The default is no colour, and any character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextStyle {
    pub(super) has_color: bool,
    pub(super) is_ascii: bool,
    pieces: Pieces,
    initials: Option<[&'static str; 6]>,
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

    /// Another language's letters for the pawn, knight, bishop, rook, queen and king.
    pub fn initials(self, initials: [&'static str; 6]) -> Self {
        Self { initials: Some(initials), ..self }
    }

    fn has_glyphs(self) -> bool {
        self.has_color && !self.is_ascii
    }

    /// A figure's text, and the columns that it takes.
    fn show(self, figure: &Figure, owner: Player) -> (String, usize) {
        if let Some(glyph) = figure.glyph(self.pieces).filter(|_| self.has_glyphs()) {
            return (glyph.into(), 1);
        }
        let can_show = |initials: &[&str; 6]| !self.is_ascii || initials.concat().is_ascii();
        let letters = match (self.initials.filter(can_show), figure.chessman(), owner) {
            (Some(initials), Some(kind), Player::First) => initials[kind].into(),
            (Some(initials), Some(kind), Player::Second) => initials[kind].to_lowercase(),
            _ => figure.letters(owner),
        };
        let columns = letters.chars().count();
        (letters, columns)
    }

    /// Runs of text, each in its ink, on one paper.
    pub(super) fn paint(self, paper: Color, runs: &[(Color, &str)]) -> String {
        if !self.has_color {
            return runs.iter().map(|run| run.1).collect();
        }
        let inked = |(ink, text): &(Color, &str)| format!("\x1b[38;5;{}m{text}", ink.terminal);
        format!(
            "\x1b[1;48;5;{}m{}\x1b[0m",
            paper.terminal,
            String::from_iter(runs.iter().map(inked))
        )
    }
}

impl Board {
    /// The board with its coordinates, without a final line break. All lines are equally wide on
    /// the screen, so text can be set beside them.
    pub fn text(&self, style: TextStyle) -> String {
        if self.surface == Surface::Pits {
            return self.pits_text(style);
        } else if self.surface == Surface::Tiles {
            return self.tiles_text(style);
        } else if !self.names.is_empty() {
            return self.named_text(style);
        }
        let margin = self.rows().map(|row| self.row_label(row).len()).max().unwrap_or(0);
        let width = self.widest(style).max(self.column_label(self.size.width() - 1).len());

        let has_rules = self.has_rules();
        let [upright, level, crossing] =
            if style.is_ascii { ["|", "-", "+"] } else { ["│", "─", "┼"] };
        let rule = |text: &str| style.paint(self.plain_background(), &[(LINE, text)]);
        let (divider, gap) = if has_rules { (rule(upright), " ") } else { (String::new(), "") };

        let mut lines = Vec::new();
        for row in self.rows() {
            if has_rules && !lines.is_empty() {
                let stretches = vec![level.repeat(width + 2); self.size.width() as usize];
                lines.push(format!("{:margin$} {}", "", rule(&stretches.join(crossing))));
            }
            let cell = |column| self.cell(Square { column, row }, width, style);
            let cells = Vec::from_iter(self.columns().map(cell)).join(&divider);
            lines.push(format!("{:>margin$} {cells}", self.row_label(row)));
        }
        let label = |column| format!(" {:^width$} ", self.column_label(column));
        lines.push(format!(
            "{:margin$} {}",
            "",
            Vec::from_iter(self.columns().map(label)).join(gap)
        ));
        lines.join("\n")
    }

    /// A board whose squares have names. An empty square shows its own, and a figure hides it, so
    /// the first and the last name of each row stand at its ends.
    fn named_text(&self, style: TextStyle) -> String {
        let width = self.widest(style);
        let line = |row| {
            let squares = Vec::from_iter(self.columns().map(|column| Square { column, row }));
            let mut names = squares.iter().filter_map(|square| self.names.get(square));
            let [first, last] =
                [names.next(), names.next_back()].map(|name| name.map_or("", String::as_str));
            let cells = String::from_iter(squares.iter().map(|&at| self.cell(at, width, style)));
            let edge = if style.has_color {
                " "
            } else if style.is_ascii {
                " |"
            } else {
                " │"
            };
            format!("{first:>width$}{edge}{cells}{:2}{last:width$}", edge.trim())
        };
        Vec::from_iter(self.rows().map(line)).join("\n")
    }

    /// The columns that the widest figure or name takes.
    pub(super) fn widest(&self, style: TextStyle) -> usize {
        let figures = self.figures.values().map(|(figure, owner)| style.show(figure, *owner).1);
        figures.chain(self.names.values().map(|name| name.chars().count())).fold(1, usize::max)
    }

    /// Figures that stand beside the board, such as captured ones. They bring their own background,
    /// so that white and black both show on any terminal.
    pub fn tray(&self, figures: &[Figure], owner: Player, style: TextStyle) -> String {
        let Some(first) = figures.first() else { return String::new() };
        let texts = Vec::from_iter(figures.iter().map(|figure| style.show(figure, owner).0));
        let text = if style.has_color { format!(" {} ", texts.join(" ")) } else { texts.join(" ") };
        style.paint(self.plain_background(), &[(self.ink(first, owner), &text)])
    }

    /// One of `owner`'s discs, on a board where only their colour tells whose they are.
    pub fn legend(&self, owner: Player, style: TextStyle) -> Option<String> {
        let has_discs = matches!(self.surface, Surface::Slots | Surface::Lined | Surface::Baize);
        (has_discs && style.has_glyphs()).then(|| self.tray(&[Figure::Disc], owner, style))
    }

    fn has_rules(&self) -> bool {
        self.surface == Surface::Ruled && self.size.height() <= MOST_RULED_ROWS
    }

    /// One square: `width` columns, with one more on each side for a mark.
    pub(super) fn cell(&self, square: Square, width: usize, style: TextStyle) -> String {
        let (standing, mark) = (self.figures.get(&square), self.marks.get(&square).copied());
        let (paper, name) = (self.background(square), self.names.get(&square));
        if standing.is_none()
            && mark.is_none()
            && self.surface == Surface::Lined
            && style.has_glyphs()
        {
            return style.paint(paper, &[(LINE, &self.crossing(square, width))]);
        }
        let [left, right] = match mark {
            Some(Mark::Target) if standing.is_some() || name.is_some() => ["(", ")"],
            _ if style.has_color => [" ", " "],
            None | Some(Mark::Target) => [" ", " "],
            Some(Mark::LastMove) => ["[", "]"],
            Some(Mark::Chosen) => ["<", ">"],
            Some(Mark::Winning) => ["=", "="],
            Some(Mark::Check) => ["!", "!"],
        };
        let (ink, (text, columns)) = match standing {
            Some((figure, owner)) => (self.ink(figure, *owner), style.show(figure, *owner)),
            None if !self.names.is_empty() => {
                let name = name.cloned().unwrap_or_default();
                let columns = name.chars().count();
                (LINE, (name, columns))
            }
            None => {
                let (ink, sign) = self.vacancy(mark, style);
                (ink, (sign.into(), 1))
            }
        };
        let (before, after) = ((width - columns) / 2, (width - columns).div_ceil(2));
        let text = format!("{:before$}{text}{:after$}", "", "");
        style.paint(paper, &[(TARGET, left), (ink, &text), (TARGET, right)])
    }

    /// What an empty square shows.
    fn vacancy(&self, mark: Option<Mark>, style: TextStyle) -> (Color, char) {
        match (mark, self.surface) {
            (Some(Mark::Target), _) if style.has_glyphs() => (TARGET, '•'),
            (Some(Mark::Target), _) => (TARGET, '*'),
            (_, Surface::Slots) if style.has_glyphs() => (HOLE, '●'),
            (_, Surface::Checkered) if style.has_color => (BLACK, ' '),
            _ if self.has_rules() => (BLACK, ' '),
            _ if style.is_ascii => (BLACK, '.'),
            _ => (BLACK, '·'),
        }
    }

    /// The lines that meet at an empty point.
    fn crossing(&self, square: Square, width: usize) -> String {
        const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        let place = |at: u32, first: Option<u32>, last: Option<u32>| match Some(at) {
            at if at == first => 0,
            at if at == last => 2,
            _ => 1,
        };
        let down = place(square.row, self.rows().next(), self.rows().next_back());
        let across = place(square.column, self.columns().next(), self.columns().next_back());
        let arm = |edge, length: usize| if across == edge { " " } else { "─" }.repeat(length);
        [&arm(0, width.div_ceil(2)), CROSSINGS[down][across], &arm(2, width / 2 + 1)].concat()
    }
}
