//! Pits and positions as people write them.

use std::fmt;

use itertools::Itertools;
use plyworks_grid::Origin;
use plyworks_search::{MoveError, Notation, Player};
use plyworks_text::excerpt;

use crate::game::SIDES;
use crate::{Kalah, Pit, SetupError};

impl Notation for Kalah {
    fn move_name(&self, pit: Pit) -> String {
        pit.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Pit, MoveError> {
        self.read_pit(text, Origin::One)
    }
}

/// `4 4 4 4 4 4 0/4 4 4 4 4 4 0 south`: each side's pits and store, and the side to move.
impl fmt::Display for Kalah {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [south, north] = [Player::First, Player::Second]
            .map(|side| format!("{} {}", self.pits(side).iter().format(" "), self.store(side)));
        write!(f, "{south}/{north} {}", SIDES[self.to_move.index()].to_lowercase())
    }
}

impl Kalah {
    /// A pit may have its side in front, as in `S3`.
    pub(crate) fn read_pit(&self, text: &str, origin: Origin) -> Result<Pit, MoveError> {
        let [mover, other] = [self.to_move, !self.to_move].map(|side| SIDES[side.index()]);
        let (first, text) = (origin as u8, text.trim());
        let (letters, digits) =
            text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
        let number = match side(letters) {
            Some(_) if digits.is_empty() => {
                return Err(MoveError::new("a store is never sown: choose a pit"));
            }
            Some(side) if side != self.to_move => {
                return Err(MoveError::new(format!(
                    "that pit is {other}'s, and {mover} is to move"
                )));
            }
            Some(_) => digits.trim(),
            None => text,
        };
        let index = number.parse::<u8>().ok().and_then(|number| number.checked_sub(first));
        match index.filter(|&index| index < self.pits).map(Pit) {
            Some(pit) if self.own.get(pit.index()) > 0 => Ok(pit),
            Some(pit) => Err(MoveError::new(format!("{mover}'s pit {} is empty", pit.0 + first))),
            None => Err(MoveError::new(format!(
                "`{}` is not a pit: each side counts its own from {first} to {}, towards its store",
                excerpt(text),
                self.pits - 1 + first
            ))),
        }
    }

    /// A position on this board: the holes in the order of sowing, between any signs, or a drawing.
    /// `to_move` is the side to move, if that is known from elsewhere.
    pub(crate) fn read(&self, text: &str, to_move: Option<Player>) -> Result<Self, SetupError> {
        if text.len() > 64 << 10 {
            return Err(SetupError("a position has at most 64 KiB".into()));
        }
        let (mut lines, mut stated) = (Vec::new(), None);
        let is_sign = |c: char| !c.is_alphanumeric() && !".-−".contains(c);
        for line in text.lines().filter(|line| line.contains(char::is_alphanumeric)) {
            let words = line
                .split(is_sign)
                .filter(|word| word.contains(char::is_alphanumeric))
                .collect_vec();
            match (words.split_last().and_then(|(last, rest)| Some((side(last)?, rest))), stated) {
                // A drawing has `S` or `N` at the end of a line, under a store.
                (Some((side, rest)), None) if !is_drawing(text) || rest.is_empty() => {
                    stated = Some(side);
                    lines.extend((!rest.is_empty()).then(|| rest.to_vec()));
                }
                _ => lines.push(words),
            }
        }
        if let Some((stated, _)) = stated.zip(to_move).filter(|(stated, given)| stated != given) {
            let stated = SIDES[stated.index()];
            return Err(SetupError(format!(
                "the position has {stated} to move: leave out --to-move"
            )));
        }
        let seeds = |word: &&str| {
            word.parse()
                .map_err(|_| SetupError(format!("`{}` is not a number of seeds", excerpt(word))))
        };
        let holes: Vec<_> = in_order_of_sowing(lines)?.iter().map(seeds).try_collect()?;
        self.with_seeds(&holes, stated.or(to_move).unwrap_or(Player::First))
    }
}

fn side(word: &str) -> Option<Player> {
    match &*word.to_lowercase() {
        "south" | "s" | "first" => Some(Player::First),
        "north" | "n" | "second" => Some(Player::Second),
        _ => None,
    }
}

fn is_drawing(text: &str) -> bool {
    text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit())).nth(2).is_some()
}

/// The holes of a list, or of a drawing with the stores on a line between the rows.
fn in_order_of_sowing(mut lines: Vec<Vec<&str>>) -> Result<Vec<&str>, SetupError> {
    let mut top_side = Player::Second;
    if let [names, _, _, _, _] = &lines[..]
        && let Some(side) = side(names[0])
    {
        (top_side, lines) = (side, lines[1..4].into());
    }
    match &lines[..] {
        [] | [_] => Ok(lines.concat()),
        [top, stores, bottom] if stores.len() == 2 && top.len() == bottom.len() => {
            let top = top.iter().rev().chain(&stores[..1]).copied().collect_vec();
            let bottom = [bottom, &stores[1..]].concat();
            Ok(if top_side == Player::Second { [bottom, top] } else { [top, bottom] }.concat())
        }
        _ => Err(SetupError(
            "these lines could be read in several ways: write South's pits and store and then North's \
             on one line, each in the order of sowing"
                .into(),
        )),
    }
}
