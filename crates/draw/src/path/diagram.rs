//! Boxes and the lines between them, placed but not yet written in any form.

pub type Point = (f64, f64);

pub const NAME_SIZE: f64 = 14.0;
pub const SMALL_SIZE: f64 = 11.0;
pub const ROW_HEIGHT: f64 = 16.0;
/// A letter's width, as a share of its size.
pub const LETTER: f64 = 0.64;
/// A longer name is cut short.
const MOST_LETTERS: usize = 24;
const PADDING: f64 = 7.0;
const MARGIN: f64 = 24.0;

#[derive(Default)]
pub struct Diagram {
    pub shapes: Vec<Shape>,
    pub links: Vec<Link>,
    /// Each begins at its point.
    pub captions: Vec<(Point, String)>,
}

/// What the search has made of a node or an edge by its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    Taken,
    Dropped,
    OnPath,
}

pub struct Shape {
    pub centre: Point,
    /// The name: one row, or those of a board.
    pub rows: Vec<String>,
    /// Beneath the name.
    pub figures: String,
    /// Above the box.
    pub badge: String,
    pub role: Role,
    pub is_goal: bool,
}

pub struct Link {
    /// Places among the shapes.
    pub ends: (usize, usize),
    pub points: Vec<Point>,
    pub label: Option<(Point, String)>,
    pub is_arrow: bool,
    pub role: Role,
}

impl Shape {
    /// A box at the origin. A name such as `1 2/3 0`, in rows of as many words, is set as a board.
    pub fn new(name: &str, figures: String, role: Role) -> Self {
        let rows = Vec::from_iter(name.split('/').map(|row| Vec::from_iter(row.split(' '))));
        let is_board =
            rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 1);
        let rows = if is_board {
            let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
            // A figure space is as wide as a digit, and is not run together with others.
            let padded = |cell: &&str| format!("{cell:\u{2007}>width$}");
            rows.iter().map(|row| Vec::from_iter(row.iter().map(padded)).join(" ")).collect()
        } else if name.chars().count() > MOST_LETTERS {
            vec![name.chars().take(MOST_LETTERS - 1).chain(['…']).collect()]
        } else {
            vec![name.into()]
        };
        Self { centre: (0.0, 0.0), rows, figures, badge: String::new(), role, is_goal: false }
    }

    pub fn size(&self) -> (f64, f64) {
        let width = |text: &String, size: f64| text.chars().count() as f64 * size * LETTER;
        let rows = self.rows.iter().map(|row| width(row, NAME_SIZE));
        let widest = rows.fold(width(&self.figures, SMALL_SIZE), f64::max).max(ROW_HEIGHT);
        let lines = self.rows.len() + usize::from(!self.figures.is_empty());
        (widest + 2.0 * PADDING, lines as f64 * ROW_HEIGHT + 1.5 * PADDING)
    }

    /// Where a ray from a point within the box leaves it.
    pub fn border(&self, (x, y): Point, (dx, dy): Point) -> Point {
        let (width, height) = self.size();
        let reach =
            |inside: f64, half: f64, speed: f64| (half - inside * speed.signum()) / speed.abs();
        let across = reach(x - self.centre.0, width / 2.0, dx);
        let time = across.min(reach(y - self.centre.1, height / 2.0, dy));
        (x + dx * time, y + dy * time)
    }
}

impl Diagram {
    /// The top left corner and the size of all that it holds, with a margin.
    pub fn frame(&self) -> (Point, (f64, f64)) {
        let corners = self.shapes.iter().flat_map(|shape| {
            let ((x, y), (width, height)) = (shape.centre, shape.size());
            [(x - width / 2.0, y - height / 2.0), (x + width / 2.0, y + height / 2.0)]
        });
        let captions = self.captions.iter().flat_map(|&((x, y), ref text)| {
            [(x, y), (x + text.chars().count() as f64 * NAME_SIZE * LETTER, y)]
        });
        let points =
            corners.chain(captions).chain(self.links.iter().flat_map(|link| link.points.clone()));
        let far = f64::INFINITY;
        let (left, top, right, bottom) = points
            .fold((far, far, -far, -far), |(l, t, r, b), (x, y)| {
                (l.min(x), t.min(y), r.max(x), b.max(y))
            });
        ((left - MARGIN, top - MARGIN), (right - left + 2.0 * MARGIN, bottom - top + 2.0 * MARGIN))
    }
}
