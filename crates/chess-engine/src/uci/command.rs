//! The lines that an interface sends, read into commands.

use std::time::Duration;

use itertools::Itertools;

pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    /// The words before `moves`, and those after it.
    Position {
        start: Vec<String>,
        moves: Vec<String>,
    },
    Go(Go),
    Stop,
    PonderHit,
    Quit,
    /// Nothing to do: a blank line, or a command that this engine has no use for.
    Ignored,
    Unknown(String),
}

impl Command {
    /// As the protocol asks, unknown words before a command are passed over.
    pub fn read(line: &str) -> Self {
        let mut words = line.split_whitespace();
        while let Some(word) = words.next() {
            return match word.trim_start_matches('\u{feff}') {
                "uci" => Self::Uci,
                "isready" => Self::IsReady,
                "ucinewgame" => Self::NewGame,
                "setoption" => Self::read_option(line),
                "position" => Self::Position {
                    start: words.by_ref().take_while(|&word| word != "moves").map_into().collect(),
                    moves: words.map_into().collect(),
                },
                "go" => Self::Go(Go::read(words)),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit,
                "quit" => Self::Quit,
                "debug" | "register" => Self::Ignored,
                _ => continue,
            };
        }
        if line.trim().is_empty() { Self::Ignored } else { Self::Unknown(line.trim().into()) }
    }

    /// The value keeps its spaces, since it may be a path.
    fn read_option(line: &str) -> Self {
        let rest = line.split_once("name").map_or("", |(_, rest)| rest);
        let (name, value) = rest.split_once("value").unwrap_or((rest, ""));
        Self::SetOption { name: name.split_whitespace().join(" "), value: value.trim().into() }
    }
}

/// The parameters of `go`. Times are White's, then Black's.
#[derive(Default)]
pub(super) struct Go {
    pub remaining: [Option<Duration>; 2],
    pub increment: [Option<Duration>; 2],
    pub moves_to_go: Option<u32>,
    pub move_time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub mate: Option<u32>,
    pub perft: Option<u32>,
    pub search_moves: Vec<String>,
    pub infinite: bool,
    pub ponder: bool,
    /// What could not be understood.
    pub complaints: Vec<String>,
}

impl Go {
    fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Self {
        let mut go = Self::default();
        let mut is_listing_moves = false;
        while let Some(word) = words.next() {
            // An interface may send a clock that has run below zero. What is no number counts as 0
            // too, since an answer at once does less harm than none.
            let mut number = || {
                let number = words.next().and_then(|text| text.parse::<f64>().ok());
                go.complaints.extend(number.is_none().then(|| format!("`{word}` needs a number")));
                number.unwrap_or(0.0)
            };
            let milliseconds = |number: f64| Some(Duration::from_millis(number as u64));
            match word {
                "wtime" => go.remaining[0] = milliseconds(number()),
                "btime" => go.remaining[1] = milliseconds(number()),
                "winc" => go.increment[0] = milliseconds(number()),
                "binc" => go.increment[1] = milliseconds(number()),
                "movetime" => go.move_time = milliseconds(number()),
                "movestogo" => go.moves_to_go = Some(number() as u32).filter(|&moves| moves > 0),
                "depth" => go.depth = Some(number() as u32),
                "nodes" => go.nodes = Some(number() as u64),
                "mate" => go.mate = Some(number() as u32),
                "perft" => go.perft = Some(number() as u32),
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "searchmoves" => is_listing_moves = true,
                _ if is_listing_moves => go.search_moves.push(word.into()),
                _ => go.complaints.push(format!("`go` has no parameter `{word}`")),
            }
        }
        go
    }

    /// Whether there is a limit besides `mate`.
    pub fn has_budget(&self) -> bool {
        let times = [self.remaining[0], self.remaining[1], self.move_time];
        times.iter().any(Option::is_some) || self.depth.is_some() || self.nodes.is_some()
    }

    /// Whether only a further command can end it.
    pub fn is_endless(&self) -> bool {
        self.infinite || !(self.has_budget() || self.mate.is_some() || self.perft.is_some())
    }
}
