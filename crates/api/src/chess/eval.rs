//! `chess eval`: the evaluation, term by term.

use anyhow::Result;
use plyworks_chess::Color;
use plyworks_chess_engine::{Explanation, Handcrafted, Term};
use plyworks_search::Game;
use serde::{Serialize, Serializer};

use super::PositionArgs;
use crate::{Context, Status};

#[derive(clap::Args)]
pub struct Request {
    #[command(flatten)]
    position: PositionArgs,
}

impl Request {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let game = self.position.game(context)?;
        if game.outcome().is_some() {
            context.warn(format!(
                "the game is over ({}), which a search would see first",
                game.status()
            ));
        }
        let position = game.position();
        Ok(Answer { turn: position.turn(), explanation: Handcrafted::default().explain(position) })
    }
}

pub struct Answer {
    pub turn: Color,
    pub explanation: Explanation,
}

impl Answer {
    pub fn status(&self) -> Status {
        Status::Answered
    }
}

#[derive(Serialize)]
struct Json<'a> {
    score: i32,
    terms: ByTerm<'a>,
    white: ByTerm<'a>,
    black: ByTerm<'a>,
    middlegame_share: f64,
}

/// An object with a figure for each term.
struct ByTerm<'a>(&'a dyn Fn(Term) -> i32);

impl Serialize for ByTerm<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Term::ALL.iter().map(|&term| (term.name(), self.0(term))))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let explanation = &self.explanation;
        let json = Json {
            score: explanation.score(),
            terms: ByTerm(&|term| explanation.balance(term)),
            white: ByTerm(&|term| explanation.points(term, Color::White)),
            black: ByTerm(&|term| explanation.points(term, Color::Black)),
            middlegame_share: explanation.middlegame_share(),
        };
        json.serialize(serializer)
    }
}
