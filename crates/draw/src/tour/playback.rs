//! A route as a page that plays it back. The page needs no other file.

use plyworks_grid::Square;

use super::Route;
use crate::escape;
use crate::svg::Element;

const PAGE: &str = include_str!("playback.html");

impl Route {
    /// A page that steps through the route. `choices` gives, for each of its squares in turn, the
    /// candidates for the next one, each with its number of exits.
    pub fn html(&self, choices: impl IntoIterator<Item = Vec<(Square, u8)>>) -> String {
        let chequer = self.chequer();
        let (width, height) = chequer.extent();
        let picture = Element::picture(width, height, &self.title)
            .with(self.board(chequer))
            .with(Element::new("g").set("id", "visited"))
            .with(self.line(chequer).set("id", "line"))
            .with(Element::new("g").set("id", "marks"));

        let place = |square: Square| {
            let (x, y) = chequer.centre(square);
            format!("\"{square}\",{x},{y}")
        };
        let step = |(&square, choices): (&Square, Vec<(Square, u8)>)| {
            let choice = |&(to, exits): &(Square, u8)| format!("[{},{exits}]", place(to));
            let choices: Vec<_> = choices.iter().map(choice).collect();
            format!("[{},[{}]]", place(square), choices.join(","))
        };
        let steps: Vec<_> = self.squares.iter().zip(choices).map(step).collect();
        let data = format!(
            "{{\"side\":{},\"squares\":{},\"closed\":{},\"steps\":[\n{}]}}",
            chequer.side,
            self.size.area().saturating_sub(self.holes.len() as u64),
            self.is_closed,
            steps.join(",\n")
        );
        // One pass, so that a title cannot pose as a gap to fill.
        let fill = |part| match part {
            "title" => escape::xml(&self.title),
            "picture" => picture.to_string(),
            "data" => data.clone(),
            text => String::from(text),
        };
        PAGE.split("@@").map(fill).collect()
    }
}
