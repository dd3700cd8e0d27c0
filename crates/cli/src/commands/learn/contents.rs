//! A course as a table: with a learner's progress, or with the proof of its exercises.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_chess_tutor::{Course, Progress};
use serde_json::json;

use crate::console::{self, Console};
use crate::output::{Table, TableFormat};

pub fn list(
    console: &Console,
    course: &Course,
    progress: &Progress,
    format: TableFormat,
) -> Result<()> {
    let mut table = Table::default().numbers("#").words("name").words("lesson");
    table = table.numbers("solved").numbers("of").words("state");
    let mut rows = Vec::new();
    for (number, lesson) in (1..).zip(course.lessons()) {
        let (id, title) = (lesson.id(), lesson.title());
        let (solved, count) = (progress.solved_in(lesson), lesson.exercise_count());
        let state = if solved == count { "done" } else { "" };
        let counts = [solved.to_string(), count.to_string(), state.into()];
        table.push([format!("{number}"), id.into(), title.into()].into_iter().chain(counts));
        rows.push(
            json!({"number": number, "id": id, "title": title, "solved": solved, "exercises": count}),
        );
    }
    match format {
        TableFormat::Json => console.json(&json!({"lessons": rows})),
        _ => console.print(table.render(format, console.ascii)?),
    }
}

pub fn check(console: &Console, course: &Course, format: TableFormat) -> Result<Status> {
    let mut table = Table::default().words("name").words("moves needed");
    let (mut rows, mut status) = (Vec::new(), Status::Answered);
    for lesson in course.lessons() {
        let proofs = lesson.prove().take_while(|_| !console.watch.is_stopped()).collect_vec();
        if console.watch.is_stopped() {
            status = Status::Interrupted;
            break;
        }
        let faults = proofs.iter().filter_map(|proof| proof.as_ref().err()).collect_vec();
        for fault in &faults {
            console::error(fault);
            status = Status::No;
        }
        let moves = proofs.iter().map(|proof| proof.as_ref().ok()).collect_vec();
        let mut cells = moves.iter().map(|moves| moves.map_or("fault".into(), u32::to_string));
        table.push([lesson.id().into(), cells.join(", ")]);
        let faults =
            faults.iter().map(|fault| json!({"line": fault.line(), "message": fault.cause()}));
        rows.push(json!({"id": lesson.id(), "moves": moves, "faults": faults.collect_vec()}));
    }
    match format {
        TableFormat::Json => console.json(&json!({"lessons": rows}))?,
        _ => console.print(table.render(format, console.ascii)?)?,
    }
    if format == TableFormat::Text && status == Status::Answered {
        console.print("\nEvery exercise can be solved as stated.")?;
    }
    Ok(status)
}
