//! A game as a tree: its moves, each with its marks, comments and variations.

use plyworks_chess::notation::move_number;
use plyworks_chess::{Move, Position};

use crate::cursor::advance;
use crate::game::Step;
use crate::{Game, MAX_NESTING};

/// Moves that follow one another: the main line of a game, or a variation. To make a new one,
/// `collect` its moves.
///
/// ```
/// use plyworks_chess_pgn::Reader;
///
/// let mut game = Reader::new("1. e4! {mine} (1. d4 d5) e5 *".as_bytes()).next().unwrap()?.game;
/// let mut line = game.main_line();
/// assert_eq!(line.moves[0].notes.marks, [1]);
/// assert_eq!(line.moves[0].notes.comments, ["mine"]);
/// assert_eq!(line.moves[0].variations[0].moves.len(), 2);
///
/// line.moves[1].notes.comments.push("yours".into());
/// game.set_main_line(&line)?;
/// assert!(game.to_string().contains("1. e4 $1 {mine} (1. d4 d5) 1... e5 {yours} *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What stands before the first move.
    pub before: Notes,
    /// The moves.
    pub moves: Vec<AnnotatedMove>,
    /// What stands after a variation's closing bracket.
    pub after: Notes,
}

/// One move of a [`Line`], with all that is said about it. Make one with `Some(mv).into()`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnnotatedMove {
    /// `None` is a null move.
    pub mv: Option<Move>,
    /// What stands right after it.
    pub notes: Notes,
    /// The lines that could be played in its place.
    pub variations: Vec<Line>,
}

/// The marks and comments in one place. The marks are written first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Numeric annotation glyphs (NAGs): 1 is `!`, 2 is `?`, and 4 is `??`.
    #[doc(alias = "nags")]
    pub marks: Vec<u8>,
    /// Each without its braces.
    pub comments: Vec<String>,
}

/// Why a [`Line`] does not fit a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadLine(String);

impl From<Option<Move>> for AnnotatedMove {
    fn from(mv: Option<Move>) -> Self {
        Self { mv, notes: Notes::default(), variations: Vec::new() }
    }
}

impl FromIterator<Move> for Line {
    /// These moves, with no notes.
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self { moves: moves.into_iter().map(|mv| Some(mv).into()).collect(), ..Self::default() }
    }
}

impl Line {
    /// The notes at the end of what has been read of the line so far.
    fn latest_notes(&mut self) -> &mut Notes {
        let Some(last) = self.moves.last_mut() else { return &mut self.before };
        last.variations.last_mut().map_or(&mut last.notes, |variation| &mut variation.after)
    }
}

impl Game {
    /// A copy of the moves, with their marks, comments and variations.
    #[doc(alias = "comments", alias = "variations", alias = "mainline")]
    pub fn main_line(&self) -> Line {
        let (mut line, mut outer) = (Line::default(), Vec::new());
        let mut comments = self.comments.iter().cloned();
        for &step in &self.steps {
            match step {
                Step::Move(mv) => line.moves.push(mv.into()),
                Step::Mark(mark) => line.latest_notes().marks.push(mark),
                Step::Comment => line.latest_notes().comments.extend(comments.next()),
                Step::Open => outer.push(std::mem::take(&mut line)),
                Step::Close => {
                    let parent = outer.pop().expect("a game's brackets match");
                    let variation = std::mem::replace(&mut line, parent);
                    let replaced = line.moves.last_mut().expect("a variation follows a move");
                    replaced.variations.push(variation);
                }
            }
        }
        line
    }

    /// Replaces the moves and all their notes. After an error the game is as it was.
    pub fn set_main_line(&mut self, line: &Line) -> Result<(), BadLine> {
        let mut written = Self::default();
        written.push_line(line, self.start, 0)?;
        written.push_notes(&line.after);
        (self.steps, self.comments) = (written.steps, written.comments);
        Ok(())
    }

    fn push_line(&mut self, line: &Line, mut now: Position, depth: usize) -> Result<(), BadLine> {
        if depth > MAX_NESTING {
            return Err(BadLine(format!(
                "variations are nested beyond the limit of {MAX_NESTING}"
            )));
        }
        self.push_notes(&line.before);
        for AnnotatedMove { mv, notes, variations } in &line.moves {
            if !mv.map_or(!now.in_check(), |mv| now.is_legal(mv)) {
                let name = mv.map_or("--".into(), |mv| mv.to_string());
                return Err(BadLine(format!("{}{name} is not legal", move_number(&now))));
            }
            self.steps.push(Step::Move(*mv));
            self.push_notes(notes);
            for variation in variations {
                self.steps.push(Step::Open);
                self.push_line(variation, now, depth + 1)?;
                self.steps.push(Step::Close);
                self.push_notes(&variation.after);
            }
            advance(&mut now, *mv);
        }
        Ok(())
    }

    fn push_notes(&mut self, Notes { marks, comments }: &Notes) {
        self.steps.extend(marks.iter().map(|&mark| Step::Mark(mark)));
        comments.iter().for_each(|comment| self.comment(comment));
    }
}
