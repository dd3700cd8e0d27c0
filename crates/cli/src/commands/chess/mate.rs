//! `plyworks chess mate`.

use anyhow::Result;
use itertools::Itertools;
use plyworks_api::Status;
use plyworks_api::chess::mate::{Answer, Request};
use plyworks_chess::notation::san;
use plyworks_chess::{Move, Position};
use plyworks_chess_engine::{Attack, Genre, Stipulation, Try, Variation};

use crate::console::{self, Console};
use crate::output::{Format, number};

/// For a shorter problem, the whole solution follows its key before a note could be read.
const LEAST_MOVES_WITH_NOTE: u32 = 5;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  plyworks chess mate 2 --fen \"White: Kc8 Ra1 b6; Black: Ka8 Bb8 a7 b7\"
  plyworks chess mate h#2 --fen \"8/8/8/8/8/2N2R2/1K6/3rk3 b\"
  plyworks chess mate s#2 --fen \"8/8/8/8/2RQ4/k2Bp3/q7/2K5 w\"")]
pub struct Mate {
    #[command(flatten)]
    request: Request,

    /// The form of the result
    #[arg(long, default_value = "text", help_heading = None)]
    format: Format,
}

impl Mate {
    pub fn run(self, console: &Console) -> Result<Status> {
        let mut on_key = |so_far: &Answer| {
            let is_long = so_far.stipulation.moves >= LEAST_MOVES_WITH_NOTE;
            if is_long && !self.request.first_key {
                let key = so_far.solution.keys[0];
                let (name, proven) = (san(so_far.game.position(), key.mv), shortened(so_far, key));
                console::note(format!("1. {name} is a proven {proven}; looking for other keys"));
            }
        };
        let answer = console.call("nodes", |context| self.request.answer(context, &mut on_key))?;
        match self.format {
            Format::Json => console.json(&answer)?,
            Format::Text => {
                let board = plyworks_lab::chess_diagram(&answer.game, None);
                console.print(format_args!("{}\n", board.text(console.board_style())))?;
                console.print(text(&answer))?;
            }
        }
        Ok(answer.status())
    }
}

/// The stipulation that a key meets.
fn shortened(answer: &Answer, key: Attack) -> Stipulation {
    Stipulation { moves: key.moves, ..answer.stipulation }
}

fn text(answer: &Answer) -> String {
    let (position, solution) = (answer.game.position(), &answer.solution);
    let mut lines = vec![verdict(answer)];
    // The lines of a helpmate show its keys.
    if solution.keys.len() > 1 && solution.lines.is_empty() {
        let name = |key: &Attack| format!("{} (in {})", san(position, key.mv), key.moves);
        let names = solution.keys.iter().map(name).join(", ");
        lines.push(format!("There is more than one key: {names}."));
    }
    if !solution.lines.is_empty() {
        lines.push(String::new());
        lines.extend(solution.lines.iter().map(|line| help_line(answer, line)));
        lines.extend(solution.has_more_lines.then(|| "Further lines are left out.".into()));
    } else if let Some(key) = solution.keys.first() {
        let next = position.after(key.mv);
        lines.push(format!("\n1. {}!{}", san(position, key.mv), threat(answer, &next)));
        write_tree(answer, &next, &solution.variations, 1, &mut lines);
    }
    if let Some(tries @ [_, ..]) = solution.tries.as_deref() {
        lines.push("\nTries".into());
        lines.extend(tries.iter().map(|&Try { mv, refutation }| {
            let refutation = san(&position.after(mv), refutation);
            format!("   1. {}?  {refutation}!", san(position, mv))
        }));
    }
    if let Some(stop) = solution.stop.filter(|_| !solution.keys.is_empty()) {
        lines.push(match solution.is_shortest {
            true => format!("There may be more keys and variations ({stop})."),
            false => format!("There may be a shorter mate, and more keys ({stop})."),
        });
    }
    let nodes = number::counted(answer.nodes, "node", "nodes");
    lines.push(format!("\nSearch  {nodes}, {}", number::time(answer.time)));
    lines.join("\n")
}

fn verdict(answer: &Answer) -> String {
    let (side, solution, asked) =
        (answer.game.position().turn(), &answer.solution, answer.stipulation);
    let within = number::counted(asked.moves, "move", "moves");
    let at_most = if solution.is_shortest { "" } else { " or fewer" };
    match (asked.genre, solution.keys.first(), solution.stop) {
        (Genre::Directmate, Some(key), _) => format!("{side} mates in {}{at_most}.", key.moves),
        (Genre::Directmate, None, None) => {
            format!("{side} has no mate in {within}: every try has a defence.")
        }
        (Genre::Directmate, None, Some(stop)) => {
            format!("Whether {side} mates in {within} is unknown ({stop}).")
        }
        (genre, Some(&key), _) => {
            let (proven, winner) = (shortened(answer, key), !genre.victim(side));
            format!("It is a {proven}{at_most}: {side} begins, and {winner} mates.")
        }
        (_, None, None) => format!("There is no {asked} in which {side} begins."),
        (_, None, Some(stop)) => format!("Whether there is a {asked} is unknown ({stop})."),
    }
}

/// What follows the key on its line.
fn threat(answer: &Answer, after_key: &Position) -> String {
    match answer.solution.threats.as_deref().zip(after_key.after_pass()) {
        None => String::new(),
        Some(([], _)) => "  zugzwang".into(),
        Some((threats @ [first, ..], passed)) => {
            let names = threats.iter().map(|threat| san(&passed, threat.mv)).join(", ");
            let end = format!(" and mate on move {}", first.moves + 1);
            format!("  threatens 2. {names}{}", if first.moves > 1 { &end } else { "" })
        }
    }
}

/// A helpmate is numbered from the move of the side that is mated, whichever colour that has.
fn help_line(answer: &Answer, line: &[Move]) -> String {
    let skipped = usize::from(answer.stipulation.genre == Genre::HalfHelpmate);
    let mut position = *answer.game.position();
    let word = |(ply, &mv): (usize, &Move)| {
        let name = san(&position, mv);
        position.play(mv);
        match ply {
            1 if skipped == 1 => format!("1... {name}"),
            _ if ply % 2 == 0 => format!("{}. {name}", ply / 2 + 1),
            _ => name,
        }
    };
    (skipped..).zip(line).map(word).join(" ")
}

/// Defences share a line where the rest of their variations reads the same.
fn write_tree(
    answer: &Answer,
    position: &Position,
    variations: &[Variation],
    number: u32,
    lines: &mut Vec<String>,
) {
    let mut groups: Vec<(Vec<String>, Vec<String>)> = Vec::new();
    for Variation { defence, reply, variations, .. } in variations {
        let next = position.after(*defence);
        let mut rest = vec![format!("{}. {}", number + 1, san(&next, reply.mv))];
        if variations.is_empty() && reply.moves > 1 {
            rest[0] += &format!(" and mate on move {}", number + reply.moves);
        }
        write_tree(answer, &next.after(reply.mv), variations, number + 1, &mut rest);
        match groups.iter_mut().find(|(_, shared)| *shared == rest) {
            Some((defences, _)) => defences.push(san(position, *defence)),
            None => groups.push((vec![san(position, *defence)], rest)),
        }
    }
    let indent = "   ".repeat(number as usize);
    for (defences, rest) in groups {
        lines.push(format!("{indent}{number}... {}  {}", defences.join(", "), rest.join("\n")));
    }
    let mates = answer.forced_mates(position).into_iter().map(|mv| san(position, mv)).join(", ");
    lines.extend((!mates.is_empty()).then(|| format!("{indent}{number}... {mates}")));
}
