//! A review as a graph, and as a page.

use plyworks_chess::notation::{Letters, move_number};
use plyworks_chess::{Chess, Color};
use plyworks_draw::review::{self, Card, Flag, Graph, Section};
use plyworks_search::Game as _;

use super::{Review, ReviewedMove};
use crate::diagram;

impl Review {
    /// White's chances through the game, with the faults flagged.
    pub fn graph(&self, letters: Letters) -> Graph {
        let numbered = (1..).zip(&self.moves);
        let flag = |(ply, it): (usize, &ReviewedMove)| {
            let advice = it.advice(letters)?;
            let (sign, severity) = (advice.fault.sign(), advice.fault as usize);
            Some(Flag { ply, sign, severity, name: advice.name })
        };
        let is_whites = |(_, it): &(usize, &ReviewedMove)| it.position.turn() == Color::White;
        let tick = |(ply, it): (usize, &ReviewedMove)| (ply, it.position.move_number());
        Graph {
            title: self.title(),
            sides: ["White", "Black"],
            notes: Color::ALL.map(|side| format!("{side}: {}", self.summary(side))),
            chances: self.chances(),
            numbers: numbered.clone().filter(is_whites).map(tick).collect(),
            flags: numbered.filter_map(flag).collect(),
        }
    }

    fn section(&self, letters: Letters) -> Section {
        let word = |(ply, it): (usize, &ReviewedMove)| {
            let is_numbered = ply == 0 || it.position.turn() == Color::White;
            let number = if is_numbered { move_number(&it.position) } else { String::new() };
            number + &it.name(letters)
        };
        let card = |it: &ReviewedMove| {
            let advice = it.advice(letters)?;
            let mut game = Chess::new(it.position);
            game.play(it.mv?);
            let board = diagram(&game, None).flipped(it.position.turn() == Color::Black);
            let scores = format!("The score goes from {} to {}.", it.before.score, it.after.score);
            Some(Card { board, paragraphs: vec![advice.verdict(), advice.suggestion(), scores] })
        };
        Section {
            graph: self.graph(letters),
            moves: self.moves.iter().enumerate().map(word).collect(),
            cards: self.moves.iter().filter_map(card).collect(),
        }
    }
}

/// An SVG file with the graph of each game.
pub fn stacked_graphs(reviews: &[&Review], letters: Letters) -> String {
    review::stacked(&Vec::from_iter(reviews.iter().map(|review| review.graph(letters))))
}

/// An HTML file with each game's graph and moves, and a diagram for each fault.
pub fn page(reviews: &[&Review], letters: Letters) -> String {
    review::page(&Vec::from_iter(reviews.iter().map(|review| review.section(letters))))
}
