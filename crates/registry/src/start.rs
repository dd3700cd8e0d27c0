//! Where a game starts, as the user describes it.

use std::collections::BTreeMap;

use plyworks_grid::Origin;
use plyworks_search::Player;

/// Where a game starts, and how its moves are written. The default is its usual beginning.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// What follows the colon in the game's name, such as `5x5`. The registry fills it in.
    pub variant: Option<String>,
    /// The position, in the game's own notation.
    pub position: Option<String>,
    /// Moves to play from there.
    pub moves: String,
    /// Whose turn it is, where the position does not say.
    pub to_move: Option<Player>,
    /// Where squares written as `ROW,COLUMN` count from.
    pub origin: Origin,
    /// The code of the language in which moves are written, such as `de`, if not English.
    pub language: Option<String>,
    /// Decides whatever is set up at random.
    pub seed: u64,
    /// The values of the game's own [`SetupOption`]s, by name. That of a switch is empty.
    pub options: BTreeMap<String, String>,
}

impl Start {
    /// The value of one of the game's own options, if it was given.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.get(name).map(String::as_str)
    }

    /// The parts that were given, each as the input that a game must take, or as its option's name.
    pub(crate) fn given(&self) -> impl Iterator<Item = &str> {
        let parts = [
            (self.variant.is_some(), Input::Variant),
            (self.position.is_some(), Input::Position),
            (self.to_move.is_some(), Input::SideToMove),
        ];
        let parts = parts.into_iter().filter(|part| part.0).map(|part| part.1.name());
        parts.chain(self.options.keys().map(String::as_str))
    }
}

/// A part of a [`Start`] that a game reads. The registry refuses the others, so none is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A size or other words after the name: `knight:5x5`.
    Variant,
    /// A position. [`Presentation::position_text`](crate::Presentation::position_text) must write
    /// one that reads back.
    Position,
    /// The side to move.
    SideToMove,
    /// An option of its own, which the command line has as a flag.
    Option(SetupOption),
}

impl Input {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Variant => "a size",
            Self::Position => "a position",
            Self::SideToMove => "a side to move apart from its position",
            Self::Option(option) => option.name,
        }
    }

    /// The option, if this is one.
    #[doc(hidden)]
    pub fn option(self) -> Option<SetupOption> {
        if let Self::Option(option) = self { Some(option) } else { None }
    }
}

/// An option that only some games have, such as `--chess960`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetupOption {
    /// The flag, without its dashes.
    pub name: &'static str,
    /// What the help calls its value; `None` for a switch.
    pub value_name: Option<&'static str>,
    /// What it does, in a line.
    pub about: &'static str,
    /// Whether a saved game keeps it. One that only builds the position is not needed again.
    pub is_saved: bool,
}

impl SetupOption {
    /// An option that is given or not.
    pub const fn switch(name: &'static str, about: &'static str) -> Self {
        Self { name, value_name: None, about, is_saved: true }
    }

    /// An option with a value.
    pub const fn value(name: &'static str, value_name: &'static str, about: &'static str) -> Self {
        Self { value_name: Some(value_name), ..Self::switch(name, about) }
    }

    /// The same option, as one that only builds the position.
    pub const fn not_saved(self) -> Self {
        Self { is_saved: false, ..self }
    }
}
