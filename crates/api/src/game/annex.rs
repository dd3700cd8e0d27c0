//! What the picture of a trace shows besides the tree: a title, pseudocode, and a key for practice.

use anyhow::Result;
use plyworks_draw::trace::{Annex, Listing, MAX_DRAWN_NODES};
use plyworks_lab::{Algorithm, Worksheet};
use plyworks_search::trace::number as value_text;
use plyworks_search::{Aspiration, Cut, Direction, Score, Update};

use super::trace::Answer;
use super::{cases, describe_method};
use crate::picture::{self, Draw, Form};

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        picture::tree(&self.trace, &self.title(), &self.annex(), form).map(Some)
    }
}

impl Answer {
    /// The algorithm and the conventions that it follows.
    pub fn title(&self) -> String {
        let mut parts = vec![describe_method(&self.game, &self.finding)];
        parts.extend(self.request.limits.depth.map(|depth| format!("to depth {depth}")));
        let conventions = self.request.conventions;
        if !self.trace.is_sampled {
            let end = if conventions.direction == Direction::Left { "left" } else { "right" };
            parts.push(format!("from the {end}"));
        }
        parts.extend(self.request.exploration.map(|c| format!("c = {}", value_text(c))));
        parts.extend(
            (conventions.aspiration == Aspiration::Off).then(|| "without aspiration".into()),
        );
        if self.finding.algorithm == Algorithm::AlphaBeta {
            parts.push(format!("fail-{}", if self.request.fail_hard { "hard" } else { "soft" }));
            parts.push(format!(
                "cutting on {}",
                if conventions.cut == Cut::AtLeast { "≥" } else { ">" }
            ));
        }
        parts.extend((conventions.update == Update::First).then(|| "updating first".into()));
        if let Some((least, most)) = self.game.tree().and_then(|tree| tree.bounds()) {
            let star1 =
                if self.finding.algorithm == Algorithm::Expectiminimax { " (Star1)" } else { "" };
            let [least, most] = [least, most].map(|end| value_text(end.to_f64()));
            parts.push(format!("within {least}..{most}{star1}"));
        }
        parts.join(", ")
    }

    pub fn annex(&self) -> Annex {
        let worksheet = self.worksheet().filter(|_| self.trace.nodes.len() <= MAX_DRAWN_NODES);
        let practice = worksheet.map(|worksheet| worksheet.practice());
        let cases = self.cases.iter().flat_map(|(name, cases)| cases::sentences(name, cases));
        Annex { listing: self.listing(), practice, notes: cases.collect(), ..Annex::default() }
    }

    pub(super) fn worksheet(&self) -> Option<Worksheet<'_>> {
        Worksheet::new(&self.trace, &self.request, self.finding.algorithm, self.view)
    }

    /// The pseudocode that does just what the steps say.
    fn listing(&self) -> Option<Listing> {
        let Self { request, view, .. } = self;
        let has_depth = request.limits.depth.is_some();
        let has_windows = self.trace.nodes[0].window.is_some();
        let is_first = request.conventions.update == Update::First;
        let (pieces, is_negamax): (&[&str], _) = match self.finding.algorithm {
            Algorithm::Minimax | Algorithm::Negamax if self.is_negamax() => (&["negamax"], true),
            Algorithm::Minimax if has_depth => (&["depth-limited"], false),
            Algorithm::Minimax => (&["minimax"], false),
            Algorithm::AlphaBeta if request.fail_hard => (&["fail-hard"], false),
            Algorithm::AlphaBeta if view.negamax => (&["negamax-alphabeta"], true),
            Algorithm::AlphaBeta if is_first && view.negamax => (&["negamax-update-first"], true),
            Algorithm::AlphaBeta if is_first => (&["alphabeta-update-first"], false),
            Algorithm::AlphaBeta => (&["alphabeta"], false),
            Algorithm::Ordered => (&["ordered"], true),
            Algorithm::Table => (&["table"], true),
            Algorithm::Deepening => (&["deepening", "table"], true),
            Algorithm::Pvs => (&["pvs"], true),
            Algorithm::Mtdf => (&["mtdf", "table"], true),
            Algorithm::Sss => (&["sss"], false),
            Algorithm::Expectiminimax if has_windows => (&["alphabeta", "star1"], false),
            Algorithm::Expectiminimax => (&["expectiminimax"], false),
            Algorithm::Mcts => (&["mcts"], false),
            Algorithm::ProofNumber => (&["pns"], false),
            Algorithm::Maxn => (&["maxn"], false),
            _ => return None,
        };
        let mut listing = Listing::of(pieces);
        if request.conventions.cut == Cut::Greater {
            listing.cut_strictly();
        }
        let is_cut_short = has_depth && !pieces.contains(&"table") && pieces != ["depth-limited"];
        let notes = [
            (
                is_first && has_windows && !pieces[0].ends_with("update-first"),
                "The steps show the bound updated before the test, and the code after it.",
            ),
            (
                request.conventions.aspiration == Aspiration::Off,
                "Here every depth has the window −∞, +∞.",
            ),
            (is_cut_short, "At the depth limit, the evaluation stands in for the game's result."),
            (
                request.quiescence == Some(true),
                "Beyond the depth limit, only noisy moves are tried, and a player may stand pat.",
            ),
            (
                is_negamax && !self.is_negamax(),
                "The code has each value for the player to move, and the tree for MAX. With \
                 --negamax they agree.",
            ),
            (
                !is_negamax && self.is_negamax(),
                "The tree has each value for the player to move, and the code for MAX.",
            ),
        ];
        listing.notes.extend(notes.into_iter().filter(|note| note.0).map(|note| note.1.into()));
        Some(listing)
    }

    fn is_negamax(&self) -> bool {
        self.view.negamax || self.finding.algorithm == Algorithm::Negamax
    }
}
