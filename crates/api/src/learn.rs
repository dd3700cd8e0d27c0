//! `learn --list`, `learn --check`, and the tutor's boards. A lesson is a dialogue with the tutor crate.

use itertools::Itertools;
use plyworks_chess::{Color, Square};
use plyworks_chess_tutor::{Course, FileError, Lesson, Progress, Scene};
use plyworks_draw::board::{Board, Figure, Mark};
use plyworks_lab::chess_diagram;
use plyworks_search::Game;
use serde::Serialize;

use crate::{Context, Status};

/// What the tutor shows, from the viewer's side.
pub fn board(scene: &Scene) -> Board {
    let mut board = chess_diagram(&scene.game, scene.chosen);
    for square in scene.goals {
        board.mark(on_grid(square), Mark::Winning);
        if scene.game.position().piece_on(square).is_none() {
            // Not the learner's, who could otherwise pick it up.
            board.put(on_grid(square), Figure::Label("X".into()), !scene.game.to_move());
        }
    }
    if let Some(square) = scene.pointed {
        board.mark(on_grid(square), Mark::Check);
    }
    board.flipped(scene.viewer == Color::Black)
}

pub(crate) fn on_grid(square: Square) -> plyworks_grid::Square {
    plyworks_grid::Square { column: square.file().into(), row: square.rank().into() }
}

/// A course, with a learner's progress.
#[derive(Serialize)]
pub struct Contents<'a> {
    pub lessons: Vec<Entry<'a>>,
}

#[derive(Serialize)]
pub struct Entry<'a> {
    pub number: usize,
    pub id: &'a str,
    pub title: &'a str,
    pub solved: usize,
    pub exercises: usize,
}

pub fn list<'a>(course: &'a Course, progress: &Progress) -> Contents<'a> {
    let entry = |(number, lesson): (_, &'a Lesson)| Entry {
        number,
        id: lesson.id(),
        title: lesson.title(),
        solved: progress.solved_in(lesson),
        exercises: lesson.exercise_count(),
    };
    Contents { lessons: (1..).zip(course.lessons()).map(entry).collect() }
}

/// Whether a course's exercises can be solved as stated.
#[derive(Serialize)]
pub struct Check<'a> {
    pub lessons: Vec<Proof<'a>>,
    #[serde(skip)]
    is_interrupted: bool,
}

#[derive(Serialize)]
pub struct Proof<'a> {
    pub id: &'a str,
    /// What each exercise needs, or `None` if it has a fault.
    pub moves: Vec<Option<u32>>,
    faults: Vec<Fault>,
}

#[derive(Serialize)]
struct Fault {
    line: usize,
    message: String,
}

impl Check<'_> {
    pub fn status(&self) -> Status {
        match self.lessons.iter().all(|lesson| lesson.faults.is_empty()) {
            _ if self.is_interrupted => Status::Interrupted,
            true => Status::Answered,
            false => Status::No,
        }
    }
}

/// `on_fault` hears of a lesson's faults as soon as that lesson is done.
pub fn check<'a>(
    context: &Context,
    course: &'a Course,
    on_fault: &dyn Fn(&FileError),
) -> Check<'a> {
    let mut lessons = Vec::new();
    for lesson in course.lessons() {
        let proofs = lesson.prove().take_while(|_| !context.watch.is_stopped()).collect_vec();
        if context.watch.is_stopped() {
            return Check { lessons, is_interrupted: true };
        }
        let faults = proofs.iter().filter_map(|proof| proof.as_ref().err());
        faults.clone().for_each(on_fault);
        let fault = |error: &FileError| Fault { line: error.line(), message: error.cause().into() };
        lessons.push(Proof {
            id: lesson.id(),
            moves: proofs.iter().map(|proof| proof.as_ref().ok().copied()).collect(),
            faults: faults.map(fault).collect(),
        });
    }
    Check { lessons, is_interrupted: false }
}
