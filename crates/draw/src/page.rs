//! Makes one file, which works offline, of the modules and styles in `web/` and a page's data.

use itertools::Itertools;
use serde_json::Value;

use crate::escape::xml;

/// The ES modules and style sheets of the pages, by name. A server can hand them out as they are.
pub const WEB_FILES: &[(&str, &str)] = &[
    ("answers.js", include_str!("../web/answers.js")),
    ("dom.js", include_str!("../web/dom.js")),
    ("listing.js", include_str!("../web/listing.js")),
    ("page.css", include_str!("../web/page.css")),
    ("path.css", include_str!("../web/path.css")),
    ("path.js", include_str!("../web/path.js")),
    ("player.js", include_str!("../web/player.js")),
    ("practice.js", include_str!("../web/practice.js")),
    ("steps.js", include_str!("../web/steps.js")),
    ("tour.css", include_str!("../web/tour.css")),
    ("tour.js", include_str!("../web/tour.js")),
    ("trace.css", include_str!("../web/trace.css")),
    ("trace.js", include_str!("../web/trace.js")),
    ("tree.js", include_str!("../web/tree.js")),
    ("viewport.js", include_str!("../web/viewport.js")),
    ("walk.js", include_str!("../web/walk.js")),
];

/// The page made of `NAME.js` and `NAME.css`. `call` starts it, and may use `host` and `data`.
///
/// The workbench takes the name and the data out again, to show them with the same modules.
pub fn scripted(name: &str, title: &str, call: &str, data: &Value) -> String {
    let style = [source("page.css"), source(&format!("{name}.css"))].join("\n");
    let script = bundle(&format!("{name}.js"), &mut Vec::new());
    // With no `<` in it, a user's text cannot end the element.
    let (title, data) = (xml(title), data.to_string().replace('<', r"\u003c"));
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main><noscript>This page needs JavaScript.</noscript></main>
<script type="application/json" data-page="{name}" id="data">{data}</script>
<script type="module">
{script}
const host = document.querySelector("main");
const data = JSON.parse(document.getElementById("data").text);
{call};
</script>
</body>
</html>
"#
    )
}

/// A module, with the text of each module that it imports in place of the first such import.
///
/// So they share one scope: an import takes one line and renames nothing, and no two modules may
/// declare the same name.
fn bundle(name: &str, included: &mut Vec<&'static str>) -> String {
    let imported = |line: &'static str| {
        line.strip_prefix("import ")?.strip_suffix("\";")?.rsplit("\"./").next()
    };
    let expand = |line| match imported(line) {
        None => line.to_owned(),
        Some(module) if included.contains(&module) => String::new(),
        Some(module) => {
            included.push(module);
            bundle(module, included)
        }
    };
    source(name).lines().map(expand).join("\n")
}

fn source(name: &str) -> &'static str {
    WEB_FILES.iter().find(|file| file.0 == name).expect("each file in web/ is listed").1
}
