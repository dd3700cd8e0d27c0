//! Reads terms from tokens.
//!
//! ```text
//! term  = [odds ":"] (atom | [name] ["=" | ":"] value | name ("=" | ":") term)
//! value = atom | [number] list
//! list  = open {term [separator]} close
//! ```

use super::lexer::{Gap, Kind, Lexer, Token, number};
use super::term::{Atom, Bracket, Link, List, Term};
use super::{Fault, Reader};
use crate::tree::{MAX_TREE_DEPTH, MAX_TREE_NODES, TreeError};

/// A node that is written as a record takes several terms, and several levels of them.
pub const MOST_TERMS: usize = 3 * MAX_TREE_NODES;
pub const MOST_LEVELS: usize = 2 * MAX_TREE_DEPTH + 3;

const MISSING: [&str; 5] = ["?", "_", "null", "None", "nil"];

/// What is nested in a term.
enum Rest {
    Nothing,
    Term,
    List,
}

pub struct Parser<'a> {
    lexer: Lexer<'a>,
    /// The next token to be used.
    pub token: Token<'a>,
    unknown: Option<&'a str>,
    open_brackets: usize,
    levels: usize,
    terms: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, reader: &'a Reader) -> Result<Self, Fault> {
        let mut lexer = Lexer::new(text);
        let unknown = reader.unknown.as_ref().map(|(name, _)| name.as_str());
        Ok(Self { token: lexer.next()?, lexer, unknown, open_brackets: 0, levels: 0, terms: 0 })
    }

    /// All of the text as one list, whether or not it has brackets around it.
    pub fn flat_list(mut self) -> Result<Term<'a>, Fault> {
        self.open_brackets = 1;
        let (items, _) = self.items(Some(Kind::End), 0)?;
        Ok(Term::at(0).with_list(Bracket::Children, items))
    }

    /// The terms up to the end of the line.
    pub fn line(&mut self) -> Result<Vec<Term<'a>>, Fault> {
        if let Kind::Name("const" | "let" | "var", false) = self.token.kind
            && matches!(self.lexer.clone().next()?.kind, Kind::Name(..))
        {
            self.advance()?;
        }
        let (terms, has_commas) = self.items(None, self.token.offset)?;
        // In `int tree[2] = {3, 5}`, the size would pass for a leaf.
        let is_assigned = |term: &&Term| term.name.is_none() && term.link == Link::Equals;
        if let Some(term) = terms.iter().skip(1).find(is_assigned).filter(|_| !has_commas) {
            return Err(term.fault("is this a declaration? Give only what follows the `=`"));
        }
        let numbers = terms.iter().filter(|term| matches!(term.atom, Some(Atom::Number(..))));
        match (has_commas, numbers.count(), terms.last()) {
            (true, 2, Some(last))
                if last.number().is_some() && self.lexer.follows_comma(last.offset) =>
            {
                Err(last.fault("write a point for a decimal, or a space between two leaves"))
            }
            _ => Ok(terms),
        }
    }

    fn term(&mut self) -> Result<Term<'a>, Fault> {
        (self.levels, self.terms) = (self.levels + 1, self.terms + 1);
        let mut term = Term::at(self.token.offset);
        match self.heading(&mut term)? {
            Rest::Nothing => {}
            Rest::Term => term = term.standing_for(self.term()?),
            Rest::List => self.list(&mut term)?,
        }
        self.levels -= 1;
        Ok(term)
    }

    /// Reads all of a term that comes before anything nested in it.
    fn heading(&mut self, term: &mut Term<'a>) -> Result<Rest, Fault> {
        if self.levels > MOST_LEVELS || self.terms > MOST_TERMS {
            return Err(self.fault(TreeError::TooLarge));
        }
        let mut first = self.atom()?;
        if let Some(odds) = first.and_then(as_odds)
            && self.eat(Kind::Colon)?
        {
            term.odds = Some(odds);
            if self.is_line_over() {
                return Ok(Rest::Nothing);
            }
            first = self.atom()?;
        }
        match first {
            Some(Atom::Word(word, _)) if self.is_a_name(word) => term.name = Some(word),
            Some(Atom::Number(..)) if self.is_at_list() && self.token.gap == Gap::None => {
                let advice = "put a comma before this, or = before the number if it is an estimate";
                return Err(self.fault(advice));
            }
            Some(atom) => {
                term.atom = Some(self.meaning(atom));
                return Ok(Rest::Nothing);
            }
            None => {}
        }
        self.value(term)
    }

    /// Whether the word just read is the name of what follows.
    fn is_a_name(&self, word: &str) -> bool {
        let is_value = self.unknown == Some(word) || MISSING.contains(&word);
        match self.token.kind {
            _ if self.is_line_over() => false,
            Kind::Open(_) => !is_value || self.token.gap == Gap::None,
            kind => matches!(kind, Kind::Equals | Kind::Colon),
        }
    }

    fn meaning(&self, atom: Atom<'a>) -> Atom<'a> {
        match atom {
            Atom::Word(word, _) if self.unknown == Some(word) => Atom::Unknown,
            Atom::Word(word, _) if MISSING.contains(&word) => Atom::Missing,
            other => other,
        }
    }

    /// Reads what follows a name, or the place of one.
    fn value(&mut self, term: &mut Term<'a>) -> Result<Rest, Fault> {
        let gap = self.token.gap;
        term.link = match gap {
            _ if self.eat(Kind::Equals)? => Link::Equals,
            _ if term.name.is_some() && self.eat(Kind::Colon)? => Link::Colon,
            Gap::None => Link::Touching,
            _ => Link::Spaced,
        };
        match self.token.kind {
            _ if term.name.is_some() && self.is_line_over() => return Ok(Rest::Nothing),
            Kind::Name(..) if term.name.is_some() => return Ok(Rest::Term),
            Kind::Open(_) => return Ok(Rest::List),
            _ => {}
        }
        let atom = self.atom()?.ok_or_else(|| self.fault("expected a number, `?` or a list"))?;
        term.atom = Some(self.meaning(atom));
        match (atom, self.token.gap) {
            (Atom::Number(..), Gap::None) if self.is_at_list() => Ok(Rest::List),
            (Atom::Number(..), Gap::Space) if self.is_at_list() => Err(self.fault(
                "remove the space if the number is this list's estimate; if not, put a comma",
            )),
            _ => Ok(Rest::Nothing),
        }
    }

    fn list(&mut self, term: &mut Term<'a>) -> Result<(), Fault> {
        let Token { kind, offset, .. } = self.advance()?;
        let (mut bracket, close) = match kind {
            Kind::Open(')') => (Bracket::Round, ')'),
            Kind::Open('}') => (Bracket::Curly, '}'),
            _ => (Bracket::Square, ']'),
        };
        self.open_brackets += 1;
        let (mut items, has_commas) = self.items(Some(Kind::Close(close)), offset)?;
        self.open_brackets -= 1;
        if (term.name, bracket) == (Some("dict"), Bracket::Round) {
            items.iter_mut().for_each(|item| item.link = Link::Colon);
            (term.name, bracket) = (None, Bracket::Curly);
        } else if bracket == Bracket::Round && !has_commas {
            detach_lisp_name(&mut items);
        }
        term.list = Some(Box::new(List { offset, bracket, has_commas, items }));
        Ok(())
    }

    /// Reads terms up to and including `end`, or to the end of the line, and says whether commas
    /// or semicolons part them.
    fn items(&mut self, end: Option<Kind>, opened: usize) -> Result<(Vec<Term<'a>>, bool), Fault> {
        let (mut items, mut separator) = (Vec::new(), None);
        while self.goes_on(&items, end, &mut separator)? {
            self.check_not_closed(end, opened)?;
            items.push(self.term()?);
        }
        Ok((items, separator.is_some_and(|separator| separator != ' ')))
    }

    /// Reads what follows the last item, and says whether another is due. A list keeps to its
    /// `usual` separator.
    fn goes_on(
        &mut self,
        items: &[Term],
        end: Option<Kind>,
        usual: &mut Option<char>,
    ) -> Result<bool, Fault> {
        let Token { kind, gap, offset, .. } = self.token;
        let separator = match (items, kind) {
            ([], _) | (_, Kind::End | Kind::Close(_)) => None,
            (_, Kind::Separator(separator)) => self.advance().map(|_| Some(separator))?,
            // Between two lists, or two lines, a missing comma can mean nothing else.
            ([.., last], _) if gap == Gap::Line || last.list.is_some() && self.is_at_list() => None,
            ([head], _) if end.is_none() && head.word().is_some() => None,
            _ => Some(' '),
        };
        let is_over = match end {
            Some(end) => self.eat(end)?,
            None => !items.is_empty() && self.is_line_over(),
        };
        if !is_over
            && separator.is_some_and(|separator| *usual.get_or_insert(separator) != separator)
        {
            let advice = "this list mixes its separators: use one kind, a point for decimals, \
                          and brackets to group";
            return Err(Fault::at(offset, advice));
        }
        Ok(!is_over)
    }

    fn check_not_closed(&self, end: Option<Kind>, opened: usize) -> Result<(), Fault> {
        match (self.token.kind, end) {
            (Kind::End, _) => Err(Fault::at(opened, "this bracket is never closed")),
            (Kind::Close(found), Some(Kind::Close(wanted))) => {
                Err(self.fault(format!("expected `{wanted}`, not `{found}`")))
            }
            (Kind::Close(found), _) => Err(self.fault(format!("this `{found}` closes nothing"))),
            _ => Ok(()),
        }
    }

    /// Outside brackets a term ends with its line, unless its list begins the next at the margin.
    fn is_line_over(&self) -> bool {
        let Token { kind, gap, margin, .. } = self.token;
        let goes_on = self.is_at_list() && margin.is_empty();
        self.open_brackets == 0 && (kind == Kind::End || gap == Gap::Line && !goes_on)
    }

    fn is_at_list(&self) -> bool {
        matches!(self.token.kind, Kind::Open(_))
    }

    fn atom(&mut self) -> Result<Option<Atom<'a>>, Fault> {
        let atom = match self.token.kind {
            Kind::Number(number, spelling) => Atom::Number(number, spelling),
            Kind::Name(word, is_quoted) => Atom::Word(word, is_quoted),
            Kind::Missing => Atom::Missing,
            _ => return Ok(None),
        };
        self.advance().map(|_| Some(atom))
    }

    fn eat(&mut self, kind: Kind) -> Result<bool, Fault> {
        if self.token.kind == kind { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn advance(&mut self) -> Result<Token<'a>, Fault> {
        Ok(std::mem::replace(&mut self.token, self.lexer.next()?))
    }

    fn fault(&self, message: impl ToString) -> Fault {
        Fault::at(self.token.offset, message)
    }
}

/// JSON has to quote a key, so `"0.5": 4` gives odds too. `"1.2"` and `"2"` are names.
fn as_odds(atom: Atom) -> Option<f64> {
    match atom {
        Atom::Number(odds, _) => Some(odds),
        Atom::Word(word, true) => number(word).ok().filter(|&odds| 0.0 < odds && odds < 1.0),
        _ => None,
    }
}

/// In `(A (B 4 9) (C 2 7))`, the name `A` belongs to the whole and not to the list after it.
fn detach_lisp_name(items: &mut Vec<Term>) {
    let names_its_list = |item: &Term| {
        item.list.is_some() && item.name.is_some() && item.key().is_none() && item.odds.is_none()
    };
    let [first, others @ ..] = &mut items[..] else { return };
    let holds_lisp =
        first.begins_with_word() && first.list.as_ref().is_some_and(|list| !list.has_commas);
    let is_head = holds_lisp || first.link == Link::Spaced && !others.is_empty();
    if is_head && names_its_list(first) && !others.iter().any(names_its_list) {
        let atom = first.name.take().map(|name| Atom::Word(name, false));
        let head = Term { atom, ..Term::at(first.offset) };
        items.insert(0, head);
    }
}
