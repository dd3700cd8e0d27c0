//! Keeps users' text as text, in each language that it is written into.

/// For a terminal: control characters, which could move the cursor or recolour the screen, and the
/// marks that reverse the direction of writing become `�`. Line breaks stay.
pub fn terminal(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control() && c != '\n'
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace('\t', " ").replace(is_unsafe, "\u{fffd}")
}

/// For SVG and HTML, between tags or in a quoted attribute.
#[doc(hidden)]
pub fn xml(text: &str) -> String {
    terminal(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// For a quoted string in Graphviz, which also expands `&` entities there.
pub(crate) fn dot(text: &str) -> String {
    terminal(text)
        .replace('&', "&amp;")
        .replace('\\', r"\\")
        .replace('"', "\\\"")
        .replace('\n', r"\n")
}

/// For running text in LaTeX. The signs of a trace become their commands.
pub(crate) fn latex(text: &str) -> String {
    let command = |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{c}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        // Braces keep these from closing a TikZ option or following a line break as its argument.
        '[' | ']' | ',' | ';' => format!("{{{c}}}"),
        '<' | '>' | '|' => format!("${c}$"),
        '−' => "$-$".into(),
        '×' => r"$\times$".into(),
        'α' => r"$\alpha$".into(),
        'β' => r"$\beta$".into(),
        'ε' => r"$\varepsilon$".into(),
        '∞' => r"$\infty$".into(),
        '≥' => r"$\geq$".into(),
        '≤' => r"$\leq$".into(),
        '≈' => r"$\approx$".into(),
        '\n' | '\u{fffd}' => " ".into(),
        _ => c.to_string(),
    };
    terminal(text).chars().map(command).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_escape_codes_are_disarmed() {
        assert_eq!(terminal("a\x1b[31m\tb\n"), "a\u{fffd}[31m b\n");
        assert_eq!(xml("<a href=\"x\">&\0"), "&lt;a href=&quot;x&quot;&gt;&amp;\u{fffd}");
        assert_eq!(dot(r#"a"\N"#), r#"a\"\\N"#);
        assert_eq!(latex(r"\input{x}%"), r"\textbackslash{}input\{x\}\%");
    }
}
