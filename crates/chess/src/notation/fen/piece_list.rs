//! A position as problemists and books give it: `White: Kc8 Ra1 b6; Black: Ka8 Bb8 a7 b7`.

use plyworks_text::excerpt;

use super::{FenError, Record, castling, operations};
use crate::notation::{Letters, plain_char};
use crate::{Color, Piece, Role, Setup, Square};

/// These join the words that matter: "rooks on a1 and h1", "to play and mate in two".
const FILLERS: [&str; 17] = [
    "and", "at", "draw", "draws", "five", "four", "in", "mate", "mates", "moves", "on", "one",
    "pieces", "three", "two", "win", "wins",
];

/// Whether `text` is meant as a list, and not as a FEN that has gone wrong.
pub fn is_one(text: &str) -> bool {
    let names_king = |word: &str| {
        let men = Men::read(word).filter(|men| men.role == Some(Role::King));
        men.is_some_and(|men| !men.squares.is_empty()) || word.eq_ignore_ascii_case("king")
    };
    let matters = |(_, word): (usize, String)| {
        names_king(&word) || word.len() > 1 && side_named(&word).is_some()
    };
    let is_slash = |c| matches!(plain_char(c), Some('/' | '\\' | '%'));
    let has_ranks = text.matches(is_slash).nth(2).is_some();
    !has_ranks && text.contains(|c: char| c.is_numeric()) && words(text).into_iter().any(matters)
}

/// `setup` is an empty board, with the side that moves unless the text says who does.
pub fn read(text: &str, mut setup: Setup) -> Result<Record, FenError> {
    let words = words(text);
    // As in EPD, operations such as `bm Ra6;` may follow.
    let end = words.iter().position(|(_, word)| operations::is_common(word)).unwrap_or(words.len());
    let operations = words.get(end).map(|&(at, _)| operations::read(&text[at..], true));
    let operations = operations.unwrap_or(Some(Vec::new()));
    let operations = operations.ok_or_else(|| unknown(&words[end].1))?;

    let (board, has_both_colors) = (&mut setup.board, text.contains('♔') && text.contains('♚'));
    let mut list =
        List { board, side: None, heading: None, turn: None, has_both_colors, has_initials: false };
    let words: Vec<_> = words[..end].iter().map(|(_, word)| word.as_str()).collect();
    let mut rest = &words[..];
    while !rest.is_empty() {
        rest = list.take(rest)?;
    }
    list.begin(None)?;

    let mut warnings = Vec::new();
    match list.turn {
        Some(turn) => setup.turn = turn,
        None => warnings.push(super::assumed_turn(setup.turn)),
    }
    warnings.extend(castling::grant_as_in_problems(&mut setup));
    Ok(Record { position: setup.build()?, warnings, operations })
}

/// Each word in plain characters, with the place where it starts. A colon stays with its word.
fn words(text: &str) -> Vec<(usize, String)> {
    let (mut words, mut is_open) = (Vec::<(usize, String)>::new(), false);
    for (at, c) in text.char_indices().filter_map(|(at, c)| Some((at, plain_char(c)?))) {
        let is_gap = " ,;.-/&|\"'`*()[]".contains(c);
        match words.last_mut() {
            _ if is_gap => {}
            Some((_, word)) if is_open || c == ':' => word.push(c),
            _ => words.push((at, c.into())),
        }
        is_open = !is_gap && c != ':';
    }
    words
}

/// `B` alone is a bishop, so a side's initial needs its colon.
fn side_named(word: &str) -> Option<Color> {
    match word.to_lowercase().as_str() {
        "white" | "white:" | "w:" => Some(Color::White),
        "black" | "black:" | "b:" => Some(Color::Black),
        _ => None,
    }
}

/// What the words so far have said.
struct List<'a> {
    board: &'a mut [Option<Piece>; 64],
    /// Whose pieces are being listed.
    side: Option<Color>,
    heading: Option<Heading>,
    turn: Option<Color>,
    /// Whether a figurine shows its owner. Books print them all in one colour.
    has_both_colors: bool,
    /// After `wKc8`, `ba7` could be a black pawn as well as a bishop.
    has_initials: bool,
}

/// A kind of piece that is named apart from its squares: `R a1`, `rooks on a1 and h1`.
struct Heading {
    role: Role,
    is_plural: bool,
    /// Whether a square has followed.
    is_used: bool,
}

impl List<'_> {
    /// Takes in the first word or phrase, and gives the words after it.
    fn take<'w>(&mut self, words: &'w [&'w str]) -> Result<&'w [&'w str], FenError> {
        let is = |word: &str, names: &[&str]| names.contains(&word.to_lowercase().as_str());
        match words {
            [side, to, verb, rest @ ..]
                if is(to, &["to"])
                    && is(verb, &["move", "play", "mate", "win"])
                    && let Some(side) = side_named(side) =>
            {
                self.turn = Some(side);
                return Ok(rest);
            }
            [side, verb, ..]
                if is(verb, &["moves", "plays", "begins", "mates"])
                    && let Some(side) = side_named(side) =>
            {
                self.turn = Some(side);
                return Ok(&words[2..]);
            }
            // The side to move at the end, as in a FEN.
            ["w"] => self.turn = Some(Color::White),
            ["b"] => self.turn = Some(Color::Black),
            [word, ..] if let Some(side) = side_named(word) => {
                self.begin(None)?;
                self.side = Some(side);
            }
            // Counts such as `(3+4)` and stipulations such as `h#2` say nothing of the board.
            [word, ..] if is(word, &FILLERS) || is_remark(word) => {}
            [word, ..] => self.put(word)?,
            [] => {}
        }
        Ok(&words[1..])
    }

    fn put(&mut self, word: &str) -> Result<(), FenError> {
        if let Some(heading) = Heading::read(word) {
            return self.begin(Some(heading));
        }
        let men = Men::read(word).filter(|men| !men.squares.is_empty());
        let Men { color, role, squares } = men.ok_or_else(|| unknown(word))?;
        let role = match role {
            Some(role) => self.begin(None).map(|()| role)?,
            None => self.role_by_heading(word)?,
        };
        let color = match color {
            Some(Owner::Named(color)) => {
                self.has_initials = true;
                color
            }
            Some(Owner::Drawn(color)) if self.has_both_colors => color,
            _ => self.owner_of(role)?,
        };
        for square in squares {
            if self.board[square.index()].replace(Piece::new(color, role)).is_some() {
                return Err(FenError::Syntax(format!("the list has two pieces on {square}")));
            }
        }
        Ok(())
    }

    /// Ends the last heading, and starts another or none.
    fn begin(&mut self, heading: Option<Heading>) -> Result<(), FenError> {
        match std::mem::replace(&mut self.heading, heading) {
            Some(Heading { role, is_used: false, .. }) => {
                Err(FenError::Syntax(format!("a {role} in the list has no square")))
            }
            _ => Ok(()),
        }
    }

    /// What stands on a square that has no letter before it.
    fn role_by_heading(&mut self, square: &str) -> Result<Role, FenError> {
        let Some(Heading { role, is_plural, is_used }) = &mut self.heading else {
            return Ok(Role::Pawn);
        };
        let is_first = !std::mem::replace(is_used, true);
        match *role {
            role if is_first || *is_plural => Ok(role),
            Role::Pawn | Role::King => Ok(Role::Pawn),
            role => {
                let letter = Letters::English.of(role);
                Err(FenError::Syntax(format!(
                    "{square} could hold a {role} or a pawn: write {letter}{square} or P{square}"
                )))
            }
        }
    }

    /// Where the sides are not named, each one's list begins with its king, and White's comes first.
    fn owner_of(&self, role: Role) -> Result<Color, FenError> {
        let kings = self.board.iter().flatten().filter(|piece| piece.role == Role::King).count();
        match (self.side, kings + usize::from(role == Role::King)) {
            (Some(side), _) => Ok(side),
            (None, _) if self.has_initials => Err(FenError::Syntax(
                "give every piece its colour and its letter, as in `wKc8 bPa7`".into(),
            )),
            (None, 1) => Ok(Color::White),
            // Two kings in a row would hand every other piece to Black.
            (None, 2) if self.board.iter().flatten().count() > 1 => Ok(Color::Black),
            (None, _) => Err(FenError::Syntax(
                "say whose the pieces are, as in `White: Kc8 Ra1 b6; Black: Ka8 a7`".into(),
            )),
        }
    }
}

impl Heading {
    fn read(word: &str) -> Option<Self> {
        let name = word.trim_end_matches(':').to_lowercase();
        let by_name = |name: &str| Role::ALL.into_iter().find(|role| role.to_string() == name);
        let by_letter = || Men::read(&name).filter(|men| men.squares.is_empty())?.role;
        let plural = name.strip_suffix('s').and_then(by_name);
        let role = plural.or_else(|| by_name(&name)).or_else(by_letter)?;
        Some(Self { role, is_plural: plural.is_some(), is_used: false })
    }
}

/// Pieces of one kind in one word: `Ra1`, `b6`, `Pa7b7`, `wKc8`, `♜h8`.
struct Men {
    color: Option<Owner>,
    role: Option<Role>,
    squares: Vec<Square>,
}

enum Owner {
    Named(Color),
    Drawn(Color),
}

impl Men {
    fn read(word: &str) -> Option<Self> {
        let chars: Vec<_> = word.chars().collect();
        let first_square = chars.iter().position(char::is_ascii_digit);
        let (prefix, squares) =
            chars.split_at(first_square.map_or(chars.len(), |at| at.max(1) - 1));
        let square = |name: &[char]| Square::from_name(&String::from_iter(name).to_lowercase());
        let squares = squares.chunks(2).map(square).collect::<Option<_>>()?;
        let (color, letter) = match *prefix {
            [] => return Some(Self { color: None, role: None, squares }),
            [letter @ '♔'..='♙'] => (Some(Owner::Drawn(Color::White)), letter),
            [letter @ '♚'..='♟'] => (Some(Owner::Drawn(Color::Black)), letter),
            [letter] => (None, letter),
            ['w' | 'W', letter] => (Some(Owner::Named(Color::White)), letter),
            ['b' | 'B', letter] => (Some(Owner::Named(Color::Black)), letter),
            _ => return None,
        };
        let role = match letter {
            // Problemists keep N for a fairy piece, the nightrider.
            'S' | 's' => Role::Knight,
            _ => Letters::English.split_role(&[letter])?.0,
        };
        Some(Self { color, role: Some(role), squares })
    }
}

fn is_remark(word: &str) -> bool {
    let rest = word.strip_prefix(['h', 's', 'H', 'S']).filter(|rest| rest.starts_with('#'));
    rest.unwrap_or(word).chars().all(|c| c.is_ascii_digit() || "#+=:".contains(c))
}

fn unknown(word: &str) -> FenError {
    FenError::Syntax(format!(
        "`{}` is not a piece with its square, such as Ra1 or b6: a list has the letters K, Q, R, \
         B, N or S, and P, in every language",
        excerpt(word)
    ))
}
