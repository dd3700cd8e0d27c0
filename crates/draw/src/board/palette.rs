//! The colours of a board. Each square paints its own background, so the terminal's does not matter.

use plyworks_grid::Square;
use plyworks_search::Player;

use super::{Board, Figure, Mark, Surface};

/// The colours of the squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// Browns.
    #[default]
    Wood,
    /// Blues.
    Sea,
    /// Greys.
    Slate,
}

/// One colour, as a number among the terminal's 256 and for SVG. The terminal's squares are the
/// darker, because a white glyph has no outline there.
#[derive(Clone, Copy)]
pub(super) struct Color {
    pub terminal: u8,
    pub svg: &'static str,
}

const fn color(terminal: u8, svg: &'static str) -> Color {
    Color { terminal, svg }
}

const WHITE: Color = color(231, "#ffffff");
pub(super) const BLACK: Color = color(16, "#26221f");
pub(super) const TARGET: Color = color(22, "#2f7d43");
pub(super) const LINE: Color = color(238, "#444444");
pub(super) const HOLE: Color = color(17, "#ffffff");
const RED: Color = color(124, "#b3261e");
const BLUE: Color = color(19, "#1f4fa8");
const RED_DISC: Color = color(203, "#e5483d");
const YELLOW_DISC: Color = color(226, "#f7d038");
pub(super) const CROWN: Color = color(178, "#d9a520");
const BAIZE: Color = color(35, "#5cb57c");
const FRAME: Color = color(25, "#2a62b8");

impl Board {
    pub(super) fn background(&self, square: Square) -> Color {
        let [light, dark] = self.shades(self.marks.get(&square));
        if self.is_dark(square) { dark } else { light }
    }

    /// The colour of a light square without a mark.
    pub(super) fn plain_background(&self) -> Color {
        self.shades(None)[0]
    }

    /// The colours of a light and of a dark square.
    pub(super) fn shades(&self, mark: Option<&Mark>) -> [Color; 2] {
        match (mark, self.surface, self.palette) {
            (Some(Mark::Check), ..) => [color(167, "#ea6a5e"); 2],
            (Some(Mark::Chosen | Mark::Winning), ..) => [color(71, "#7fb77e"); 2],
            (Some(Mark::LastMove), Surface::Slots, _) => [color(32, "#5b93e0"); 2],
            (Some(Mark::LastMove), Surface::Baize, _) => [color(107, "#a9cf7d"); 2],
            (Some(Mark::LastMove), ..) => [color(142, "#e9dd7a"), color(100, "#cdb94f")],
            (_, Surface::Slots, _) => [FRAME; 2],
            (_, Surface::Baize, _) => [BAIZE; 2],
            (.., Palette::Wood) => [color(180, "#eedcbc"), color(137, "#b98d64")],
            (.., Palette::Sea) => [color(110, "#d8e4ee"), color(67, "#7c9fbe")],
            (.., Palette::Slate) => [color(248, "#e0e0e0"), color(244, "#9c9c9c")],
        }
    }

    pub(super) fn ink(&self, figure: &Figure, owner: Player) -> Color {
        let by_owner = match (figure, self.surface) {
            (Figure::Cross | Figure::Nought, _) => [RED, BLUE],
            (Figure::Disc, Surface::Slots) => [RED_DISC, YELLOW_DISC],
            (Figure::Disc | Figure::CrownedDisc, _) => [BLACK, WHITE],
            (Figure::Label(_) | Figure::Seeds(_), _) => [BLACK; 2],
            _ => [WHITE, BLACK],
        };
        by_owner[owner.index()]
    }
}
