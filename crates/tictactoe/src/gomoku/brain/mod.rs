//! The engine as a *brain* in the Gomocup (Piskvork) protocol.

mod command;
mod settings;
mod swap2;

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};

use itertools::Itertools;
use plyworks_grid::{Size, Square};
use plyworks_search::engine::Engine;
use plyworks_search::{Game, Player};
use web_time::Instant;

use super::{PatternBoard, Patterns, Threats};
use crate::mnk::{Mnk, Point, Rules};
use command::{Command, Place, Unread, numbers};
use settings::Settings;

/// A longer line is read as several.
const LONGEST_LINE: u64 = 1 << 16;
const ABOUT: &str = concat!(r#"name="plyworks", version=""#, env!("CARGO_PKG_VERSION"), '"');

/// The protocol knows no colours, only whose stone is whose.
const OWN: Player = Player::First;
const OTHER: Player = Player::Second;

/// Answers a Gomocup manager until `END` or the end of the input.
///
/// ```
/// let mut output = Vec::new();
/// let input = "START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\nDONE\nEND\n";
/// plyworks_tictactoe::gomoku::serve_gomocup(input.as_bytes(), &mut output)?;
/// assert_eq!(output, b"OK\n4,0\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve_gomocup(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    while let Some(line) = read_line(&mut input)? {
        let reply = match Command::read(&line) {
            Ok(Command::End) => break,
            Ok(Command::Info(setting)) => {
                brain.settings.set(&setting);
                continue;
            }
            Ok(Command::About) => Ok(ABOUT.into()),
            Ok(Command::Start(width, height)) => brain.start(width, height),
            Ok(Command::Restart) => brain.size().map(|_| brain.clear()),
            Ok(Command::Begin) => brain.play(),
            Ok(Command::Turn(place)) => brain.put(place, OTHER).and_then(|_| brain.play()),
            Ok(Command::Play(place)) => brain.put(place, OWN),
            Ok(Command::TakeBack(place)) => brain.take_back(place),
            Ok(Command::Board) => {
                let stones = read_stones(&mut input, "X,Y,1 or X,Y,2", owned_stone)?;
                stones.and_then(|stones| brain.set_up(stones)).and_then(|()| brain.play())
            }
            Ok(Command::Swap2Board) => {
                let places = read_stones(&mut input, "X,Y", |line| numbers(line).map(Place::from))?;
                places.and_then(|places| brain.swap2(&places))
            }
            Err(Unread::Malformed(wanted)) => Err(format!("the command takes {wanted}")),
            Err(Unread::Unknown) => Ok("UNKNOWN command".into()),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|cause| format!("ERROR {cause}")))?;
        output.flush()?;
    }
    Ok(())
}

/// The next line that is not blank, whatever bytes it holds.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        let mut bytes = Vec::new();
        if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        match String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim() {
            "" => {}
            line => return Ok(Some(line.into())),
        }
    }
}

/// Reads on to `DONE` even after a bad line, so that the manager gets one answer.
fn read_stones<T>(
    input: &mut impl BufRead,
    form: &str,
    read: fn(&str) -> Option<T>,
) -> io::Result<Result<Vec<T>, String>> {
    let most = (Rules::MAX_SIDE * Rules::MAX_SIDE) as usize;
    let (mut stones, mut fault) = (Vec::new(), None);
    while let Some(line) = read_line(input)? {
        match read(&line) {
            _ if line.eq_ignore_ascii_case("done") => return Ok(fault.map_or(Ok(stones), Err)),
            _ if stones.len() == most => fault = Some("there are too many stones".into()),
            Some(stone) => stones.push(stone),
            None => fault = Some(format!("a stone is {form}")),
        }
    }
    Ok(Err("BOARD lacks its DONE".into()))
}

fn owned_stone(line: &str) -> Option<(Place, Player)> {
    match numbers(line)? {
        [x, y, 1] => Some(((x, y), OWN)),
        [x, y, 2] => Some(((x, y), OTHER)),
        _ => None,
    }
}

/// The text of the answer, or the cause of an error.
type Reply = Result<String, String>;

#[derive(Default)]
struct Brain {
    size: Option<Size>,
    stones: HashMap<Point, Player>,
    settings: Settings,
    /// With the rules and the bytes that its table is for.
    engine: Option<(Engine<Patterns, Threats>, (Rules, usize))>,
}

impl Brain {
    fn size(&self) -> Result<Size, String> {
        self.size.ok_or_else(|| "START comes first".into())
    }

    fn start(&mut self, width: u32, height: u32) -> Reply {
        let sides = Rules::GOMOKU.k()..=Rules::MAX_SIDE;
        let size = Size::new(width, height);
        self.size = size.filter(|_| sides.contains(&width) && sides.contains(&height));
        let wrong = || format!("a side has {} to {} squares", sides.start(), sides.end());
        self.size.ok_or_else(wrong).map(|_| self.clear())
    }

    fn clear(&mut self) -> String {
        self.stones.clear();
        "OK".into()
    }

    fn point(&self, (x, y): Place) -> Result<Point, String> {
        let size = self.size()?;
        let square = (size.height() - 1).checked_sub(y).map(|row| Square { column: x, row });
        let point = square.filter(|&square| size.contains(square)).and_then(Point::at);
        point.ok_or_else(|| format!("{x},{y} is off the board"))
    }

    fn put(&mut self, place @ (x, y): Place, player: Player) -> Reply {
        let point = self.point(place)?;
        if self.stones.contains_key(&point) {
            return Err(format!("{x},{y} is taken"));
        }
        self.stones.insert(point, player);
        Ok(format!("{x},{y}"))
    }

    fn take_back(&mut self, place @ (x, y): Place) -> Reply {
        let stone = self.stones.remove(&self.point(place)?);
        stone.map(|_| "OK".into()).ok_or_else(|| format!("{x},{y} is empty"))
    }

    /// After an error the stones are as they were.
    fn set_up(&mut self, stones: Vec<(Place, Player)>) -> Result<(), String> {
        let before = std::mem::take(&mut self.stones);
        let placed = stones.into_iter().map(|(place, player)| self.put(place, player).map(drop));
        placed.try_collect().inspect_err(|_| self.stones = before)
    }

    fn rules(&self) -> Result<Rules, String> {
        let rules =
            Rules::new(self.size()?, Rules::GOMOKU.k()).map_err(|error| error.to_string())?;
        Ok(rules.with_exact(self.settings.is_exact()?))
    }

    fn play(&mut self) -> Reply {
        let (point, _) = self.search()?;
        self.put(self.place(point)?, OWN)
    }

    fn place(&self, point: Point) -> Result<Place, String> {
        let Square { column, row } = point.square();
        Ok((column, self.size()?.height() - 1 - row))
    }

    /// The best move, and whether the brain is behind even so.
    fn search(&mut self) -> Result<(Point, bool), String> {
        let (started, rules) = (Instant::now(), self.rules()?);
        let game = Mnk::with_marks(rules, self.stones.clone(), OWN);
        if game.outcome().is_some() || game.has_line(OWN) {
            return Err("the game is over".into());
        }
        let purpose = (rules, self.settings.table_bytes());
        self.engine.take_if(|(_, made_for)| *made_for != purpose);
        let new_engine = || (Engine::new(Patterns, Threats, purpose.1), purpose);
        let (engine, _) = self.engine.get_or_insert_with(new_engine);
        engine.set_threads(self.settings.threads());

        let board = PatternBoard::from(&game);
        let analysis = engine.search(&board, &self.settings.request(started.elapsed()), |_| {});
        Ok((analysis.best_move().ok_or("there is no move")?, analysis.score < 0))
    }
}
