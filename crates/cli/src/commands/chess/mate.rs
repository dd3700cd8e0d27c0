//! `plyworks chess mate`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::chess::mate::{Answer, Request};
use plyworks_chess::Position;
use plyworks_chess::notation::san;
use plyworks_chess_engine::{Attack, Variation};

use crate::console::Console;
use crate::output::{Format, number};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  plyworks chess mate 2 --fen \"kbK5/pp6/1P6/8/8/8/8/R7 w - -\"")]
pub struct Mate {
    #[command(flatten)]
    request: Request,

    /// The form of the result
    #[arg(long, default_value = "text", help_heading = None)]
    format: Format,
}

impl Mate {
    pub fn run(self, console: &Console) -> Result<Status> {
        let answer = console.call("nodes", |context| self.request.answer(context))?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => {
                let board = plyworks_lab::chess_diagram(&answer.game, None);
                console.print(format_args!("{}\n", board.text(console.board_style())))?;
                console.print(self.text(&answer))?;
            }
        }
        Ok(answer.status())
    }

    fn text(&self, answer: &Answer) -> String {
        let (position, solution) = (answer.game.position(), &answer.solution);
        let (side, within) =
            (position.turn(), number::counted(self.request.within, "move", "moves"));
        let mut lines = vec![match (solution.moves, solution.stop) {
            (Some(moves), _) => format!("{side} mates in {moves}."),
            (None, None) => format!("{side} has no mate in {within}: every try has a defence."),
            (None, Some(stop)) => format!("Whether {side} mates in {within} is unknown ({stop})."),
        }];
        if let [key, others @ ..] = &solution.keys[..] {
            if !others.is_empty() {
                let name = |key: &Attack| format!("{} (in {})", san(position, key.mv), key.moves);
                let names = solution.keys.iter().map(name).join(", ");
                lines.push(format!("There is more than one key: {names}."));
            }
            lines.push(format!("\n1. {}!", san(position, key.mv)));
            write_tree(&position.after(key.mv), &solution.variations, 1, &mut lines);
        }
        if let Some(stop) = solution.stop.filter(|_| solution.moves.is_some()) {
            lines.push(match solution.keys.is_empty() {
                true => format!("The keys are unknown ({stop})."),
                false => format!("There may be more keys and variations ({stop})."),
            });
        }
        let nodes = number::counted(answer.nodes, "node", "nodes");
        lines.push(format!("\nSearch  {nodes}, {}", number::time(answer.time)));
        lines.join("\n")
    }
}

/// Defences share a line where the rest of their variations reads the same.
fn write_tree(position: &Position, variations: &[Variation], number: u32, lines: &mut Vec<String>) {
    let mut groups: Vec<(Vec<String>, Vec<String>)> = Vec::new();
    for Variation { defence, reply, variations, .. } in variations {
        let next = position.after(*defence);
        let mut rest = vec![format!("{}. {}", number + 1, san(&next, reply.mv))];
        if variations.is_empty() && reply.moves > 1 {
            rest[0] += &format!(" and mate on move {}", number + reply.moves);
        }
        write_tree(&next.after(reply.mv), variations, number + 1, &mut rest);
        match groups.iter_mut().find(|(_, shared)| *shared == rest) {
            Some((defences, _)) => defences.push(san(position, *defence)),
            None => groups.push((vec![san(position, *defence)], rest)),
        }
    }
    for (defences, rest) in groups {
        let indent = "   ".repeat(number as usize);
        lines.push(format!("{indent}{number}... {}  {}", defences.join(", "), rest.join("\n")));
    }
}
