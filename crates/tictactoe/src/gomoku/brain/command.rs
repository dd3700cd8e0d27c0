//! The lines that a Gomocup manager sends.

use std::time::Duration;

/// A column and a row, counted from 0 at the top left.
pub type Place = (u32, u32);

#[derive(Debug, PartialEq)]
pub enum Command {
    /// A new game on a board of this width and height.
    Start(u32, u32),
    Restart,
    Begin,
    Turn(Place),
    /// A position follows, a stone a line, and then `DONE`.
    Board,
    /// The stones of a Swap2 opening follow in the order of play, and then `DONE`.
    Swap2Board,
    /// The brain is to make this move.
    Play(Place),
    TakeBack(Place),
    Info(Setting),
    About,
    End,
}

#[derive(Debug, PartialEq)]
pub enum Setting {
    TurnTime(Duration),
    /// Zero for no limit.
    MatchTime(Duration),
    TimeLeft(Duration),
    /// Bytes for the whole process, or zero for no limit.
    Memory(u64),
    Rule(u64),
    Threads(u64),
    /// The protocol asks a brain to pass over what it does not know.
    Other,
}

#[derive(Debug, PartialEq)]
pub enum Unread {
    Unknown,
    Malformed(&'static str),
}

impl Command {
    pub fn read(line: &str) -> Result<Self, Unread> {
        let (word, rest) = first_word(line);
        let place = || numbers(rest).map(Place::from).ok_or(Unread::Malformed("X,Y"));
        Ok(match word.as_str() {
            "START" => {
                let [side] = numbers(rest).ok_or(Unread::Malformed("the size of the board"))?;
                Self::Start(side, side)
            }
            "RECTSTART" => {
                let [width, height] = numbers(rest).ok_or(Unread::Malformed("WIDTH,HEIGHT"))?;
                Self::Start(width, height)
            }
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => Self::Turn(place()?),
            "BOARD" => Self::Board,
            "SWAP2BOARD" => Self::Swap2Board,
            "PLAY" => Self::Play(place()?),
            "TAKEBACK" => Self::TakeBack(place()?),
            "INFO" => Self::Info(Setting::read(rest)),
            "ABOUT" => Self::About,
            "END" => Self::End,
            _ => return Err(Unread::Unknown),
        })
    }
}

impl Setting {
    fn read(text: &str) -> Self {
        let (key, value) = first_word(text);
        // The time left is negative once it has run out.
        let Ok(value) = value.parse::<i64>().map(|value| value.max(0) as u64) else {
            return Self::Other;
        };
        let time = Duration::from_millis(value);
        match key.as_str() {
            "TIMEOUT_TURN" => Self::TurnTime(time),
            "TIMEOUT_MATCH" => Self::MatchTime(time),
            "TIME_LEFT" => Self::TimeLeft(time),
            "MAX_MEMORY" => Self::Memory(value),
            "RULE" => Self::Rule(value),
            "THREAD_NUM" => Self::Threads(value),
            _ => Self::Other,
        }
    }
}

/// Exactly `N` numbers with commas between them.
pub fn numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_uppercase(), rest.trim())
}
