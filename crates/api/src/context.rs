//! What a front end lends to a request.

use plyworks_search::Watch;

/// The surroundings in which a request is answered.
#[derive(Clone)]
pub struct Context<'a> {
    /// Stops the work, and counts its progress.
    pub watch: Watch,
    /// Takes each warning as it arises, which may be long before the answer.
    pub on_warning: &'a (dyn Fn(&str) + Sync),
}

impl Context<'_> {
    pub fn warn(&self, warning: impl ToString) {
        (self.on_warning)(&warning.to_string());
    }
}
