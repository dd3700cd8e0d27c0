//! A table as a page to project.

use itertools::Itertools;

use crate::escape::xml;

const STYLE: &str = "\
:root { color-scheme: light dark; --line: #8884; --stripe: #8881; --top: #e9b94a38 }
body { margin: 0; padding: 3vmin; font: var(--size) / 1.35 system-ui, sans-serif }
h1, p, table { margin: 0 auto }
h1 { font-size: 1.5em; text-align: center; overflow-wrap: anywhere }
p { margin-top: .8em; font-size: .7em; text-align: center; opacity: .75 }
main { overflow-x: auto; margin-top: .8em }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2em .55em; text-align: right; white-space: nowrap }
th { border-bottom: 2px solid var(--line) }
.words { text-align: left; max-width: 18em; overflow: hidden; text-overflow: ellipsis }
tbody tr:nth-child(even) { background: var(--stripe) }
tbody tr:first-child { background: var(--top); font-weight: 600 }";

/// A whole HTML file whose letters grow with the window. Each heading comes with whether its column
/// holds words, which stand to the left. The first row stands out.
pub fn table_page(
    title: &str,
    headings: &[(&str, bool)],
    rows: &[Vec<String>],
    note: &str,
) -> String {
    let row = |tag: &str, cells: &mut dyn Iterator<Item = &str>| {
        let cell = |(text, &(_, is_words)): (&str, &(&str, bool))| {
            format!(
                "<{tag}{}>{}</{tag}>",
                if is_words { " class=\"words\"" } else { "" },
                xml(text)
            )
        };
        format!("<tr>{}</tr>", cells.zip(headings).map(cell).join(""))
    };
    let head = row("th", &mut headings.iter().map(|heading| heading.0));
    let body = rows.iter().map(|cells| row("td", &mut cells.iter().map(String::as_str))).join("\n");

    // As large as the window allows, in both directions, but never too small to read.
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|cells| cells.get(column)).map(String::as_str);
        cells
            .chain([headings[column].0])
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
            .min(30)
    };
    let ems_across: f64 = (0..headings.len()).map(|column| 0.62 * width(column) as f64 + 1.1).sum();
    let (across, down) = (92.0 / ems_across, 90.0 / (1.75 * rows.len() as f64 + 7.0));
    let (title, note) = (xml(title), xml(note));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n\
         <style>\n:root {{ --size: clamp(14px, min({across:.2}vw, {down:.2}vh), 48px) }}\n{STYLE}\n</style>\n\
         <h1>{title}</h1>\n<main tabindex=\"0\"><table>\n<thead>{head}</thead>\n<tbody>\n{body}\n</tbody>\n\
         </table></main>\n<p>{note}</p>\n</html>\n"
    )
}
