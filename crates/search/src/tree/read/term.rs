//! A piece of a tree's text, as it is nested, before it is known what it means.

use super::Fault;
use crate::tree::Layer;

/// `[odds:] [name] [= atom] [list]`, of which any part may be missing.
#[derive(Clone, Default)]
pub struct Term<'a> {
    pub offset: usize,
    pub odds: Option<f64>,
    pub name: Option<&'a str>,
    pub link: Link,
    pub role: Option<Layer>,
    pub atom: Option<Atom<'a>>,
    pub list: Option<Box<List<'a>>>,
}

/// What joins a name to the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Link {
    /// `A[1,2]`
    #[default]
    Touching,
    /// `A [1,2]`
    Spaced,
    /// `A = [1,2]`
    Equals,
    /// `A: [1,2]`
    Colon,
}

#[derive(Clone, Copy)]
pub enum Atom<'a> {
    /// With its spelling.
    Number(f64, &'a str),
    /// A name by itself, and whether it is in quotation marks.
    Word(&'a str, bool),
    /// `?`, `null` or `None`.
    Missing,
    /// The name that has been declared an unknown.
    Unknown,
}

#[derive(Clone)]
pub struct List<'a> {
    pub offset: usize,
    pub bracket: Bracket,
    pub has_commas: bool,
    pub items: Vec<Term<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
    /// The lines indented below a line.
    Indent,
    /// Children, and nothing else.
    Children,
    /// No list at all: the one item is the same node, as `min(3,4)` is in `A = min(3,4)`.
    Same,
}

impl<'a> Term<'a> {
    pub fn at(offset: usize) -> Self {
        Self { offset, ..Self::default() }
    }

    pub fn with_list(self, bracket: Bracket, items: Vec<Self>) -> Self {
        let list = List { offset: self.offset, bracket, has_commas: true, items };
        Self { list: Some(Box::new(list)), ..self }
    }

    /// Gives this term's name and odds to `value`.
    pub fn standing_for(self, value: Self) -> Self {
        match value.name {
            None => Self {
                odds: self.odds.or(value.odds),
                role: value.role.or(self.role),
                atom: value.atom,
                list: value.list,
                ..self
            },
            Some(_) => Self { atom: None, ..self }.with_list(Bracket::Same, vec![value]),
        }
    }

    pub fn items(&self) -> &[Self] {
        self.list.as_ref().map_or(&[], |list| &list.items)
    }

    pub fn take_items(&mut self) -> Vec<Self> {
        self.list.take().map(|list| list.items).unwrap_or_default()
    }

    pub fn bracket(&self) -> Option<Bracket> {
        self.list.as_ref().map(|list| list.bracket)
    }

    /// The name, if a colon or an equals sign follows it.
    pub fn key(&self) -> Option<&'a str> {
        self.name.filter(|_| matches!(self.link, Link::Equals | Link::Colon))
    }

    /// The name of the function, if it is written as a call: `Node(…)`.
    pub fn callee(&self) -> Option<&'a str> {
        self.name.filter(|_| self.link == Link::Touching && self.bracket() == Some(Bracket::Round))
    }

    /// The atom, if there is nothing else.
    pub fn bare_atom(&self) -> Option<Atom<'a>> {
        self.atom.filter(|_| self.name.is_none() && self.odds.is_none() && self.list.is_none())
    }

    pub fn word(&self) -> Option<&'a str> {
        if let Some(Atom::Word(word, _)) = self.bare_atom() { Some(word) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Some(Atom::Number(number, _)) = self.bare_atom() { Some(number) } else { None }
    }

    /// Whether it is a list with no name, neither before it nor as its first item.
    pub fn is_bare_list(&self) -> bool {
        let has_heading = self.name.is_some() || self.odds.is_some() || self.atom.is_some();
        self.list.is_some() && !has_heading && !self.begins_with_word()
    }

    pub fn begins_with_word(&self) -> bool {
        self.items().first().is_some_and(|first| first.word().is_some())
    }

    pub fn fault(&self, message: impl ToString) -> Fault {
        Fault::at(self.offset, message)
    }
}
