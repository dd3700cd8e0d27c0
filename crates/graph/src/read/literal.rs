//! As much of Python's syntax as data is written in. JSON is a part of it.

use std::borrow::Cow;

use plyworks_text::excerpt;

use super::words::FENCE;
use crate::decimal::Decimal;
use crate::draft::Name;

/// No graph nests deeper, and so the recursion stays within the stack.
const DEEPEST: usize = 16;

pub struct Value<'a> {
    pub line: usize,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    /// A string, or a bare word.
    Text(Name<'a>),
    Number(&'a str),
    /// `None`.
    Nothing,
    /// A list, a tuple or a set.
    List(Vec<Value<'a>>),
    Dict(Vec<(Value<'a>, Value<'a>)>),
    /// With one argument, such as `UndirectedGraph({…})`.
    Call(&'a str, Box<Value<'a>>),
}

pub struct Parser<'a> {
    rest: &'a str,
    pub line: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next `value` or `name = value`, unless the text is at its end.
    pub fn statement(&mut self) -> Result<Option<(Option<Value<'a>>, Value<'a>)>, String> {
        while self.take(';') || self.take(',') {}
        while self.rest.starts_with("import ") || self.rest.starts_with("from ") {
            self.rest = self.rest.trim_start_matches(|c| c != '\n' && c != '\r');
            self.skip_space();
        }
        if self.rest.is_empty() {
            return Ok(None);
        }
        let first = self.value(0)?;
        Ok(Some(match self.take('=') || self.take(':') {
            true => (Some(first), self.value(0)?),
            false => (None, first),
        }))
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, String> {
        self.skip_space();
        let line = self.line;
        let form = match self.rest.chars().next() {
            _ if depth > DEEPEST => return Err("the brackets nest too deeply for a graph".into()),
            Some('{') => self.items('}', depth)?,
            Some('[') => self.items(']', depth)?,
            Some('(') => self.items(')', depth)?,
            Some(quote @ ('"' | '\'' | '“' | '‘')) => self.string(quote)?,
            _ => self.word(depth)?,
        };
        Ok(Value { line, form })
    }

    /// What stands between brackets: values, or pairs of them.
    fn items(&mut self, closing: char, depth: usize) -> Result<Form<'a>, String> {
        self.rest = &self.rest[1..];
        let (mut values, mut pairs) = (Vec::new(), Vec::new());
        while !self.take(closing) {
            let first = self.value(depth + 1)?;
            match self.take(':') || self.take('=') {
                true => pairs.push((first, self.value(depth + 1)?)),
                false => values.push(first),
            }
            if !self.take(',') && !self.rest.starts_with(closing) {
                return Err(self.expected(&format!("a comma or `{closing}`")));
            }
        }
        values.shrink_to_fit();
        pairs.shrink_to_fit();
        match (values.is_empty(), pairs.is_empty()) {
            (_, true) => Ok(Form::List(values)),
            (true, _) => Ok(Form::Dict(pairs)),
            _ => Err(format!(
                "some of the items before this `{closing}` have a colon, and some do not"
            )),
        }
    }

    fn word(&mut self, depth: usize) -> Result<Form<'a>, String> {
        let rest =
            self.rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_.+-−∞".contains(c));
        let word = &self.rest[..self.rest.len() - rest.len()];
        if word.is_empty() {
            return Err(self.expected("a name, a number or a bracket"));
        }
        self.rest = rest;
        if !rest.starts_with('(') {
            return Ok(match word {
                "math.inf" | "np.inf" => Form::Number("inf"),
                "None" | "null" => Form::Nothing,
                _ if Decimal::is_meant(word) => Form::Number(word),
                _ => Form::Text(word.into()),
            });
        }
        let line = self.line;
        Ok(match (word, self.items(')', depth)?) {
            ("float", Form::List(values)) => match &values[..] {
                [
                    Value {
                        form: Form::Text(Cow::Borrowed(number)) | Form::Number(number), ..
                    },
                ] => Form::Number(number),
                _ => return Err("`float` takes one number".into()),
            },
            (_, Form::List(mut values)) if values.len() == 1 => {
                Form::Call(word, Box::new(values.remove(0)))
            }
            (_, form) => Form::Call(word, Box::new(Value { line, form })),
        })
    }

    fn string(&mut self, opening: char) -> Result<Form<'a>, String> {
        let closing = match opening {
            '“' => '”',
            '‘' => '’',
            plain => plain,
        };
        let body = &self.rest[opening.len_utf8()..];
        let mut is_escaped = false;
        let end = body.find(|c| {
            let was_escaped = std::mem::replace(&mut is_escaped, false);
            is_escaped = c == '\\' && !was_escaped;
            c == '\n' || c == closing && !was_escaped
        });
        let end =
            end.filter(|&end| body[end..].starts_with(closing)).ok_or("a quote is not closed")?;
        self.rest = &body[end + closing.len_utf8()..];
        let text = body[..end].trim();
        Ok(Form::Text(if text.contains('\\') { unescaped(text)?.into() } else { text.into() }))
    }

    fn take(&mut self, sign: char) -> bool {
        self.skip_space();
        self.rest.strip_prefix(sign).inspect(|rest| self.rest = rest).is_some()
    }

    fn skip_space(&mut self) {
        loop {
            let rest = self.rest.trim_start();
            self.line += self.rest[..self.rest.len() - rest.len()].matches('\n').count();
            self.rest = rest;
            if !["#", "//", FENCE].iter().any(|comment| rest.starts_with(comment)) {
                return;
            }
            self.rest = rest.trim_start_matches(|c| c != '\n' && c != '\r');
        }
    }

    fn expected(&self, what: &str) -> String {
        match self.rest {
            "" => format!("the text ends where {what} should come"),
            rest => format!("{what} should come before `{}`", excerpt(rest)),
        }
    }
}

/// A string without its backslashes. JSON writes each letter beyond ASCII as UTF-16: `\u00e9`.
fn unescaped(text: &str) -> Result<String, String> {
    let fault = || format!("`{}` has a backslash that is not understood", excerpt(text));
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (unit, length) = match escape.chars().next() {
            Some(sign @ ('\\' | '\'' | '"' | '/')) => (Some(sign as u16), 1),
            Some('u') => (escape.get(1..5).and_then(|hex| u16::from_str_radix(hex, 16).ok()), 5),
            _ => (None, 0),
        };
        units.push(unit.ok_or_else(fault)?);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).map_err(|_| fault())
}
