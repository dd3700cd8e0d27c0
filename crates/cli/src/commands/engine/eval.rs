//! `chess eval`: the evaluation, term by term.

use anyhow::Result;
use plyworks_api::Status;
use plyworks_chess::{Chess, Color};
use plyworks_chess_engine::{Explanation, Judgement, Term};
use plyworks_search::Game;
use serde_json::{Map, Value, json};

use crate::commands::chess::PositionArgs;
use crate::console::{self, Console};
use crate::output::{Table, TableFormat};

/// Show what the engine thinks of a position before it looks at any move, term by term
#[derive(clap::Args)]
#[command(after_help = "Examples:
  plyworks chess eval --moves 'e4 e5 Nf3 Nc6 Bb5'
  plyworks chess eval --fen '7k/8/8/6KP/8/3B4/8/8 w - - 0 1'")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TableFormat,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.position.game()?;
        if game.outcome().is_some() {
            console::warning(format!(
                "the game is over ({}), which a search would see first",
                game.status()
            ));
        }
        let explanation = Judgement::default().explain(game.position());
        if self.format == TableFormat::Json {
            console.json(&as_json(&explanation))?;
        } else {
            console.print(table(&game, &explanation).render(self.format, console.ascii)?)?;
        }
        if self.format == TableFormat::Text {
            console.print(format_args!(
                "\nIn centipawns. {} is to move; the weights are {:.0}% middlegame, the rest endgame.",
                game.position().turn(),
                100.0 * explanation.middlegame_share(),
            ))?;
        }
        Ok(Status::Answered)
    }
}

fn table(game: &Chess, explanation: &Explanation) -> Table {
    let lead = format!("for {}", game.position().turn());
    let mut table = Table::default().words("term").numbers("White").numbers("Black").numbers(&lead);
    let mut push = |name: &str, terms: &[Term]| {
        let points = |color| terms.iter().map(|&term| explanation.points(term, color)).sum::<i32>();
        let balance: i32 = terms.iter().map(|&term| explanation.balance(term)).sum();
        let [white, black] = Color::ALL.map(|color| points(color).to_string());
        let sign = if balance > 0 { "+" } else { "" };
        table.push([name.replace('_', " "), white, black, format!("{sign}{balance}")]);
    };
    Term::ALL.iter().for_each(|&term| push(term.name(), &[term]));
    push("total", Term::ALL);
    table
}

fn as_json(explanation: &Explanation) -> Value {
    let by_term = |figure: &dyn Fn(Term) -> i32| -> Map<_, _> {
        Term::ALL.iter().map(|&term| (term.name().into(), figure(term).into())).collect()
    };
    json!({
        "score": explanation.score(),
        "terms": by_term(&|term| explanation.balance(term)),
        "white": by_term(&|term| explanation.points(term, Color::White)),
        "black": by_term(&|term| explanation.points(term, Color::Black)),
        "middlegame_share": explanation.middlegame_share(),
    })
}
