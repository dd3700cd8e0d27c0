//! What a front end has read for a request.

/// The content of a file, and what messages call that file.
pub struct Named<T> {
    pub name: String,
    pub content: T,
}

impl<T> Named<T> {
    /// `suite.epd:12`.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.name)
    }
}
