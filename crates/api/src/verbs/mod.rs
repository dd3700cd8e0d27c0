//! Every command by its name, with JSON in and out, for the front ends that have no command line.

mod contest;
mod served;
mod table;

use anyhow::{Context as _, Result, bail};
use plyworks_lab::LabError;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::picture::{Draw, Form};
use crate::{Context, Named, Status, flags};
use served::VERBS;

/// The answer to a [`call`].
pub struct Reply {
    /// What `--format json` prints. Where that is a line for each thing, this is a list of them.
    pub json: String,
    pub status: Status,
    drawing: Option<Box<dyn Draw + Send + Sync>>,
}

/// A request on its way to its command.
struct Call<'a> {
    keys: Map<String, Value>,
    context: &'a Context<'a>,
    on_partial: &'a mut dyn FnMut(&str),
    files: Option<Files<'a>>,
}

/// Opens a file for reading.
pub type Files<'a> = &'a dyn Fn(&str) -> std::io::Result<Box<dyn std::io::Read + Send>>;

/// The names that [`call`] takes. A subcommand follows a slash: `tour/count`.
pub fn verbs() -> impl Iterator<Item = &'static str> {
    VERBS.iter().map(|verb| verb.0)
}

/// Answers a request whose keys are the verb's flags. There are two more: `text` holds what the
/// command line would read from a file, and `draw` adds the field `picture` in that [`Form`]. A
/// list then becomes the field `items`.
///
/// `on_partial` takes the JSON of each answer on the way, such as each depth of `analyze`.
pub fn call(
    verb: &str,
    request: &Map<String, Value>,
    context: &Context,
    on_partial: &mut dyn FnMut(&str),
) -> Result<Reply> {
    call_with_files(verb, request, context, on_partial, None)
}

/// The same, for a front end whose user may name files. With `files`, a match or a tournament also
/// takes `openings`, `players` and `checkpoint`.
pub fn call_with_files(
    verb: &str,
    request: &Map<String, Value>,
    context: &Context,
    on_partial: &mut dyn FnMut(&str),
    files: Option<Files>,
) -> Result<Reply> {
    let found = VERBS.iter().find(|known| known.0 == verb);
    let (_, answer) = found.ok_or_else(|| LabError::unknown("verb", verb, verbs()))?;
    let mut call = Call { keys: request.clone(), context, on_partial, files };
    let form = call.take("draw")?.map(|name| name.parse::<Form>()).transpose()?;
    let mut reply = answer(&mut call)?;
    if let Some(form) = form {
        let picture = serde_json::to_string(&reply.draw(form)?)?;
        if reply.json.starts_with('[') {
            reply.json = format!("{{\"items\":{}}}", reply.json);
        }
        // Counts can be too wide for a `Value`, so the field is added to the text.
        reply.json.pop();
        reply.json += &format!(",\"picture\":{picture}}}");
    }
    Ok(reply)
}

impl Call<'_> {
    /// The keys that are left, as a request.
    fn request<R: clap::Args>(&self) -> Result<R> {
        flags::from_json(&self.keys, self.context.games)
    }

    fn take(&mut self, key: &str) -> Result<Option<String>> {
        match self.keys.shift_remove(key) {
            None | Some(Value::Null) => Ok(None),
            Some(Value::String(text)) => Ok(Some(text)),
            Some(_) => bail!("`{key}` has to be text"),
        }
    }

    fn text(&mut self) -> Result<Option<Named<String>>> {
        Ok(self.take("text")?.map(|content| Named { name: "the text".into(), content }))
    }

    fn needed_text(&mut self) -> Result<Named<String>> {
        self.text()?.context("give the content of the file as `text`")
    }
}

impl Reply {
    fn new(answer: &impl Serialize, status: Status) -> Result<Self> {
        Ok(Self { json: serde_json::to_string(answer)?, status, drawing: None })
    }

    pub fn drawn(
        status: Status,
        answer: impl Serialize + Draw + Send + Sync + 'static,
    ) -> Result<Self> {
        let reply = Self::new(&answer, status)?;
        Ok(Self { drawing: Some(Box::new(answer)), ..reply })
    }

    /// From the JSON of each item.
    fn list(items: &[String], status: Status) -> Result<Self> {
        Ok(Self { json: format!("[{}]", items.join(",")), status, drawing: None })
    }

    pub fn has_picture(&self) -> bool {
        self.drawing.is_some()
    }
}

impl Draw for Reply {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        self.drawing.as_ref().context("this answer has no picture")?.draw(form)
    }
}
