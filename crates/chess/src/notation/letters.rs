//! The letters that name the pieces, in each language.

use std::fmt;
use std::str::FromStr;

use super::plain_char;
use crate::Role;

/// A language of piece letters. It is never guessed: `Re1` moves a rook in English and the king in
/// French. Figurines (`♘f3`) are read in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// `en`: K Q R B N
    #[default]
    English,
    /// `fr`: R D T F C
    French,
    /// `de`: K D T L S
    German,
    /// `es`: R D T A C
    Spanish,
    /// `ru`: Кр Ф Л С К
    Russian,
}

impl Letters {
    /// Every language.
    pub const ALL: &[Self] =
        &[Self::English, Self::French, Self::German, Self::Spanish, Self::Russian];

    /// The two letters that name the language, such as `fr`.
    pub const fn code(self) -> &'static str {
        ["en", "fr", "de", "es", "ru"][self as usize]
    }

    /// The letter of a piece. SAN leaves out the pawn's.
    pub const fn of(self, role: Role) -> &'static str {
        let letters = match self {
            Self::English => ["P", "N", "B", "R", "Q", "K"],
            Self::French => ["P", "C", "F", "T", "D", "R"],
            // Not B for Bauer, which would turn the bishops of an English game into pawns.
            Self::German => ["P", "S", "L", "T", "D", "K"],
            Self::Spanish => ["P", "C", "A", "T", "D", "R"],
            Self::Russian => ["П", "К", "С", "Л", "Ф", "Кр"],
        };
        letters[role.index()]
    }

    /// The piece whose capital is this ASCII letter.
    #[inline]
    pub(super) fn role_of_capital(self, letter: u8) -> Option<Role> {
        static ROLES: [[Option<Role>; 256]; Letters::ALL.len()] = {
            let mut roles = [[None; 256]; Letters::ALL.len()];
            let mut entry = 0;
            while entry < Letters::ALL.len() * Role::ALL.len() {
                let (language, role) =
                    (entry / Role::ALL.len(), Role::ALL[entry % Role::ALL.len()]);
                if let [letter] = *Letters::ALL[language].of(role).as_bytes() {
                    roles[language][letter as usize] = Some(role);
                }
                entry += 1;
            }
            roles
        };
        ROLES[self as usize][usize::from(letter)]
    }

    /// The piece that plain `text` starts with, as a figurine or a letter of either case, and the
    /// text after it.
    pub(super) fn split_role(self, text: &[char]) -> Option<(Role, &[char])> {
        if let [figurine @ '♔'..='♟', rest @ ..] = text {
            let from_the_king_down = (*figurine as usize - '♔' as usize) % Role::ALL.len();
            return Some((Role::ALL[Role::King.index() - from_the_king_down], rest));
        }
        // The king comes first, since the Russian knight's letter begins his.
        Role::ALL.into_iter().rev().find_map(|role| {
            let mut letters = self.of(role).chars().filter_map(plain_char);
            let rest = letters.try_fold(text, |text, letter| {
                let (first, rest) = text.split_first()?;
                first.to_lowercase().eq(letter.to_lowercase()).then_some(rest)
            });
            rest.map(|rest| (role, rest))
        })
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["English", "French", "German", "Spanish", "Russian"][*self as usize])
    }
}

/// A text that names none of the [`Letters`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are no piece letters for `{0}`: choose en, fr, de, es or ru")]
pub struct UnknownLetters(String);

impl FromStr for Letters {
    type Err = UnknownLetters;

    /// Reads a code (`de`) or an English name (`German`).
    fn from_str(text: &str) -> Result<Self, UnknownLetters> {
        let is_named = |letters: &Self| {
            [letters.code(), &letters.to_string()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text))
        };
        Self::ALL.iter().copied().find(is_named).ok_or_else(|| UnknownLetters(text.into()))
    }
}
