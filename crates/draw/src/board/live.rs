//! A board for a page on which it is played: the picture's own squares and figures, taken apart.

use itertools::Itertools;
use plyworks_grid::Square;
use plyworks_search::Player;

use super::picture::{MARGIN, SIDE, edge};
use super::{Board, Figure, Mark, Surface};
use crate::svg::Element;

/// The picture, and what a page needs to know about it.
#[allow(missing_docs)]
pub struct Live {
    /// SVG without margins. Each figure is a group above the ground, with its `data-square`.
    pub picture: String,
    /// As they are drawn, row by row from the top left.
    pub cells: Vec<Cell>,
    /// The labels beside the rows, and above and below the columns. A side without any has none.
    pub left: Vec<String>,
    pub top: Vec<String>,
    pub bottom: Vec<String>,
}

/// One square of a [`Live`] board.
#[allow(missing_docs)]
pub struct Cell {
    pub square: Square,
    /// What the players call it, if anything.
    pub name: Option<String>,
    pub standing: Option<(Figure, Player)>,
    pub mark: Option<Mark>,
}

#[doc(hidden)]
impl Board {
    pub fn live(&self) -> Live {
        let [width, height] =
            [self.size.width(), self.size.height()].map(|side| edge(side) - MARGIN);
        let mut picture = frame((MARGIN, MARGIN), width, height);
        let (mut cells, mut figures) = (Vec::new(), Vec::new());
        if self.surface == Surface::Pits {
            picture.extend(self.pits_ground());
        }
        for (down, row) in (0..).zip(self.rows()) {
            for (across, column) in (0..).zip(self.columns()) {
                let square = Square { column, row };
                let standing = self.figures.get(&square).cloned();
                let mut layers = self.square(square, (edge(across), edge(down)));
                let figure = layers.pop_if(|_| standing.is_some());
                figures
                    .extend(figure.map(|it| Element::new("g").set("data-square", square).with(it)));
                picture.extend(layers);
                let mark = self.marks.get(&square).copied();
                cells.push(Cell { square, name: self.spoken_name(square), standing, mark });
            }
        }
        picture.extend(figures);

        let names = |row: Option<&[Cell]>| {
            row.into_iter().flatten().map(|cell| cell.name.clone().unwrap_or_default()).collect()
        };
        let mut rows = cells.chunks(self.size.width() as usize);
        let [left, top, bottom] = match self.surface {
            Surface::Pits => [Vec::new(), names(rows.next()), names(rows.next_back())],
            Surface::Tiles => Default::default(),
            _ if !self.names.is_empty() => Default::default(),
            _ => [
                self.rows().map(|row| self.row_label(row)).filter(|it| !it.is_empty()).collect(),
                Vec::new(),
                self.columns().map(|column| self.column_label(column)).collect_vec(),
            ],
        };
        Live { picture: picture.to_string(), cells, left, top, bottom }
    }

    /// One figure alone, as SVG, in the colours that it has on this board.
    pub fn figure_picture(&self, figure: &Figure, owner: Player) -> String {
        frame((0.0, 0.0), SIDE, SIDE).with(self.figure(figure, owner, (0.0, 0.0))).to_string()
    }

    fn spoken_name(&self, square: Square) -> Option<String> {
        match self.surface {
            Surface::Slots => Some(format!("column {}, row {}", square.column + 1, square.row + 1)),
            _ => self.name_of(square),
        }
    }
}

impl Figure {
    /// Whether it is a shape, and not a text or a count.
    #[doc(hidden)]
    pub fn is_drawn(&self) -> bool {
        self.outline().is_some()
    }

    /// In words, for a screen reader: `White pawn`.
    #[doc(hidden)]
    pub fn in_words(&self, owner: &str) -> String {
        let kind = match self {
            Self::King | Self::CrownedDisc => "king",
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
            Self::Pawn => "pawn",
            Self::Disc => "disc",
            Self::Seeds(count) => return format!("{owner} seeds: {count}"),
            _ => return self.letters(Player::First),
        };
        format!("{owner} {kind}")
    }
}

fn frame((x, y): (f64, f64), width: f64, height: f64) -> Element {
    Element::new("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("viewBox", format!("{x} {y} {width} {height}"))
        .set("aria-hidden", "true")
}
