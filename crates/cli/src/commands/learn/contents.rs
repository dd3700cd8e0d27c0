//! A course as a table: with a learner's progress, or with the proof of its exercises.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::{Status, learn};
use plyworks_chess_tutor::{Course, Progress};

use crate::console::{self, Console};
use crate::output::{Table, TableFormat};

pub fn list(
    console: &Console,
    course: &Course,
    progress: &Progress,
    format: TableFormat,
) -> Result<()> {
    let contents = learn::list(course, progress);
    if format == TableFormat::Json {
        return console.json(&contents);
    }
    let mut table = Table::default().numbers("#").words("name").words("lesson");
    table = table.numbers("solved").numbers("of").words("state");
    for learn::Entry { number, id, title, solved, exercises } in contents.lessons {
        let state = if solved == exercises { "done" } else { "" };
        let counts = [solved.to_string(), exercises.to_string(), state.into()];
        table.push([number.to_string(), id.into(), title.into()].into_iter().chain(counts));
    }
    console.print(table.render(format, console.ascii)?)
}

pub fn check(console: &Console, course: &Course, format: TableFormat) -> Result<Status> {
    let check = learn::check(&console.context(), course, &|fault| console::error(fault));
    let mut table = Table::default().words("name").words("moves needed");
    for lesson in &check.lessons {
        let cell = |moves: &Option<u32>| moves.map_or("fault".into(), |moves| moves.to_string());
        table.push([lesson.id.into(), lesson.moves.iter().map(cell).join(", ")]);
    }
    match format {
        TableFormat::Json => console.json(&check)?,
        _ => console.print(table.render(format, console.ascii)?)?,
    }
    if format == TableFormat::Text && check.status() == Status::Answered {
        console.print("\nEvery exercise can be solved as stated.")?;
    }
    Ok(check.status())
}
