//! The page's files: its own, and under `draw/` those that it shares with the pages of `--output`.

use std::borrow::Cow;
use std::path::Path;

use include_dir::{Dir, include_dir};
use plyworks_draw::WEB_FILES;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

const MEDIA_TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

/// The media type and the content of the file at this path of an address.
pub fn find(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (_, media_type) = MEDIA_TYPES.iter().find(|(ending, _)| name.ends_with(ending))?;
    let content = match name.strip_prefix("draw/") {
        Some(name) => WEB_FILES.iter().find(|file| file.0 == name)?.1.as_bytes().into(),
        None => {
            source(name).map(Cow::from).or_else(|| Some(PAGE.get_file(name)?.contents().into()))?
        }
    };
    Some((media_type, content))
}

/// A debug build prefers the source, so that an edit to the page shows without a rebuild.
fn source(name: &str) -> Option<Vec<u8>> {
    let is_plain =
        |part: &str| part.starts_with(char::is_alphanumeric) && !part.contains(['\\', ':']);
    if !cfg!(debug_assertions) || !name.split('/').all(is_plain) {
        return None;
    }
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("page").join(name)).ok()
}

#[test]
fn the_subfolders_are_embedded_too() {
    let file = PAGE.get_file("transport/http.js").unwrap();
    assert_eq!(file.contents(), include_bytes!("../../page/transport/http.js"));
}
