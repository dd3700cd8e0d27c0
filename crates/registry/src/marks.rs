//! The start of a game that is played with crosses and noughts.

use std::fmt::Display;

use plyworks_grid::{Diagram, Size};
use plyworks_search::{Game, Player};
use plyworks_text::excerpt;

use crate::{Error, Start};

impl Start {
    /// The position, however it is drawn. `read` gets it as plain rows, with the side to move.
    #[doc(hidden)]
    pub fn read_board<G: Game, E: Display>(
        &self,
        size: Size,
        warnings: &mut Vec<String>,
        read: impl Fn(&str, Option<Player>) -> Result<G, E>,
    ) -> Result<G, Error> {
        let Diagram { marks, remarks, has_a1_at_the_top } = match &self.position {
            Some(text) => size.read_diagram(text).map_err(Error::bad_input)?,
            None => Diagram::default(),
        };
        let mark = |square| marks.iter().find(|mark| mark.0 == square).map(|mark| mark.1);
        let rows = size.mark_rows(mark).join("/");
        let flag = |side: Player| format!("add --to-move {}", ["x", "o"][side.index()]);

        let game = read(&rows, self.to_move).map_err(|error| {
            let fits = |side: &Player| self.to_move.is_none() && read(&rows, Some(*side)).is_ok();
            Error::BadInput(match [Player::First, Player::Second].into_iter().find(fits) {
                Some(side) => format!("{error}: if O began, {}", flag(side)),
                None => error.to_string(),
            })
        })?;
        for remark in remarks.iter().filter(|_| self.to_move.is_none()) {
            if let Some(side) = stated_turn(remark).filter(|&side| side != game.to_move()) {
                let (remark, flag) = (excerpt(remark), flag(side));
                return Err(Error::BadInput(format!("`{remark}` needs O to have begun: {flag}")));
            }
        }
        if let Some(first) = remarks.first() {
            let first = excerpt(first);
            warnings.push(format!("only the board is read, and not the text with it: `{first}`"));
        }
        if has_a1_at_the_top {
            warnings.push("your rows count from the top, but here a1 is at the bottom".into());
        }
        Ok(game)
    }
}

/// The side that a line such as `O to move` or `Turn: O` names.
fn stated_turn(remark: &str) -> Option<Player> {
    let remark = remark.to_lowercase();
    let words = remark.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words);
    (0..words.len()).find_map(|at| {
        let (&[side, "to", "move" | "play", ..]
        | &[side, "s", "turn" | "move", ..]
        | &["turn" | "next", side, ..]
        | &["to", "move", side, ..]) = &words[at..]
        else {
            return None;
        };
        match side {
            "x" | "red" => Some(Player::First),
            "o" | "yellow" => Some(Player::Second),
            _ => None,
        }
    })
}
