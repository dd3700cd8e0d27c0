//! Nesting by indentation. A tree in brackets is an outline of one line.
//!
//! ```text
//! A                A (MAX)
//!   B              ├── B: 4 9
//!     D=4          └── C
//!     E 9              └── 2
//! ```

use super::Fault;
use super::lexer::Kind;
use super::parser::{MOST_LEVELS, Parser};
use super::term::{Atom, Bracket, Link, Term};
use crate::tree::TreeError;

/// The terms at the left margin, each with the lines below it as its list.
pub fn read(mut parser: Parser<'_>) -> Result<Vec<Term<'_>>, Fault> {
    let terms = block(&mut parser, 0)?;
    match parser.token.kind {
        Kind::End => Ok(terms),
        _ => Err(Fault::at(parser.token.offset, "this line begins to the left of the first")),
    }
}

/// The lines that are indented like the next one.
fn block<'a>(parser: &mut Parser<'a>, level: usize) -> Result<Vec<Term<'a>>, Fault> {
    let (margin, mut terms) = (parser.token.margin, Vec::new());
    let width = |margin: &str| margin.chars().count();
    while parser.token.kind != Kind::End && width(parser.token.margin) >= width(margin) {
        let fault = |message| Fault::at(parser.token.offset, message);
        if width(parser.token.margin) > width(margin) {
            return Err(fault("this line is indented like none of the lines above it".into()));
        } else if level > MOST_LEVELS {
            return Err(fault(TreeError::TooLarge.to_string()));
        }
        let mut line = gathered(parser.line()?);
        let next = parser.token;
        let has_lines_below = next.kind != Kind::End && width(next.margin) > width(margin);
        let is_tab = |c| c == '\t';
        if margin.chars().zip(next.margin.chars()).any(|(a, b)| is_tab(a) != is_tab(b)) {
            return Err(Fault::at(next.offset, "indent with tabs or with spaces, not with both"));
        }
        if level > 0 || has_lines_below {
            line = line.into_iter().map(without_parentheses).collect();
        }
        if has_lines_below {
            let [parent] = &mut line[..] else { return Err(has_children(next.offset)) };
            adopt(parent, block(parser, level + 1)?)?;
        }
        terms.append(&mut line);
    }
    Ok(terms)
}

/// `B: 4 9` and `B 4 9` are one node, but `4 9` and `D=4 E=9` are two.
fn gathered(mut line: Vec<Term<'_>>) -> Vec<Term<'_>> {
    let is_headed = line.first().is_some_and(|first| first.word().or(first.key()).is_some());
    if !is_headed || line.len() == 1 || line[1..].iter().any(|term| term.key().is_some()) {
        return line;
    }
    let name = line[0].word().or(line[0].key());
    let head =
        Term { name, link: Link::Colon, odds: line[0].odds.take(), ..Term::at(line[0].offset) };
    if line[0].name.take().is_none() {
        line.remove(0);
    }
    vec![match line.len() {
        1 => head.standing_for(line.remove(0)),
        _ => head.with_list(Bracket::Children, line),
    }]
}

/// In an outline, `D (4)` is `D=4`, and `A (MAX)` is `A=MAX`.
fn without_parentheses(mut term: Term<'_>) -> Term<'_> {
    if let (Some(_), Some(Bracket::Round), [only]) = (term.name, term.bracket(), term.items())
        && let (None, Some(atom)) = (term.atom, only.bare_atom())
    {
        (term.atom, term.list, term.link) = (Some(atom), None, Link::Equals);
    }
    term
}

fn adopt<'a>(parent: &mut Term<'a>, mut children: Vec<Term<'a>>) -> Result<(), Fault> {
    match (&mut parent.list, parent.atom) {
        (Some(same), _) if same.bracket == Bracket::Same => {
            return adopt(&mut same.items[0], children);
        }
        (Some(_), _) => return Err(has_children(children[0].offset)),
        (None, Some(Atom::Word(word, _))) => {
            let mut named = Term { name: Some(word), link: Link::Colon, ..Term::at(parent.offset) };
            adopt(&mut named, children)?;
            *parent = match parent.name {
                Some(_) => std::mem::take(parent).standing_for(named),
                None => Term { odds: parent.odds, ..named },
            };
        }
        (None, _) if children.len() == 1 && children[0].is_bare_list() => {
            parent.list = children.remove(0).list;
        }
        (None, _) => *parent = std::mem::take(parent).with_list(Bracket::Indent, children),
    }
    Ok(())
}

fn has_children(offset: usize) -> Fault {
    Fault::at(offset, "this line is indented, but the line above has its children already")
}
