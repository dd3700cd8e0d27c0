//! What a message needs in order to point at a slip.

/// As much of a user's text as a message should quote: the start of its first line.
pub fn excerpt(text: &str) -> String {
    const MOST_CHARS: usize = 40;
    let text = text.trim();
    let start: String = text.chars().take_while(|&c| c != '\n').take(MOST_CHARS).collect();
    if start.len() < text.len() { format!("{}...", start.trim_end()) } else { start }
}

/// The known name that `typed` is a slip for, if there is one.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    let most_slips = (typed.chars().count() / 4).max(1);
    let slips = |name: &str| slips(&typed, &name.to_lowercase());
    known.into_iter().min_by_key(|name| slips(name)).filter(|name| slips(name) <= most_slips)
}

/// The edit distance: how many letters were added, dropped, changed or swapped with a neighbour.
pub fn slips(typed: &str, meant: &str) -> usize {
    strsim::osa_distance(typed, meant)
}
