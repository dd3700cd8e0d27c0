//! Another gomoku program as a player.

use std::time::Duration;

use itertools::Itertools;
use plyworks_grid::Square;
use plyworks_protocol::{CommandLine, Fault, GomocupClient};
use plyworks_registry::{
    Agent, CLOCK_MARGIN, Choice, DEFAULT_TIME, Error, NamedMove, Position, Terms, Turn,
};
use plyworks_search::Game;

use crate::mnk::{Mnk, Point, Rules};

/// What the protocol gives as the time left where there is no clock.
const ENDLESS: Duration = Duration::from_millis(i32::MAX as u64);

pub struct GomocupAgent {
    command: CommandLine,
    client: GomocupClient,
    turn_time: Option<Duration>,
    patience: Duration,
}

impl GomocupAgent {
    /// Starts the program for one game, on equal terms: one thread, and the same memory.
    pub fn start(command: &str, position: &Position, terms: &Terms) -> Result<Self, Error> {
        let command =
            command.parse::<CommandLine>().map_err(Error::BadInput)?.logged(terms.log.clone());
        let (rules, limits) = (gomoku_of(position)?.rules(), &terms.limits);
        if limits.time.is_none() && (limits.depth.is_some() || limits.nodes.is_some()) {
            return Err(Error::unsupported("a Gomocup program takes no limit but time"));
        }
        let size = (rules.size().width(), rules.size().height());
        let mut client =
            GomocupClient::start(&command, size, terms.patience, &limits.watch).map_err(failure)?;
        client.inform("rule", rules.is_exact().into());
        client.inform("max_memory", limits.memory.max(1) as u128);
        client.inform("thread_num", 1);
        let (turn_time, patience) = (limits.time, terms.patience);
        Ok(Self { command, client, turn_time, patience })
    }
}

impl Agent for GomocupAgent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<Option<Choice>, Error> {
        let (position, clock) = (turn.position, turn.clock());
        let gomoku = gomoku_of(position)?;
        let turn_time = self.turn_time.or(clock.map(|clock| clock.remaining));
        let turn_time = turn_time.unwrap_or(DEFAULT_TIME).min(ENDLESS);
        let time_left = clock.map_or(ENDLESS, |clock| clock.remaining.min(ENDLESS));
        self.client.inform("timeout_turn", turn_time.as_millis());
        self.client.inform("time_left", time_left.as_millis());
        let wait = if clock.is_some() {
            time_left + CLOCK_MARGIN
        } else {
            turn_time.saturating_add(self.patience)
        };

        let top = gomoku.rules().size().height() - 1;
        let place = |square: Square| (square.column, top - square.row);
        let stones = in_order_of_play(gomoku, position).map(place).collect_vec();
        let (x, y) = match self.client.best_move(&stones, wait) {
            Err(error) if matches!(error.fault(), Fault::Interrupted) => return Ok(None),
            answer => answer.map_err(failure)?,
        };
        let point =
            gomoku.moves().find(|point| place(point.square()) == (x, y)).ok_or_else(|| {
                let command = &self.command;
                Error::Program(format!("`{command}` played {x},{y}, which is not an empty square"))
            })?;
        Ok(Some(NamedMove::new(gomoku, point).into()))
    }
}

/// Some programs tell the sides by the order alone. Stones that were set up come first, by turns.
fn in_order_of_play(gomoku: &Mnk, position: &Position) -> impl Iterator<Item = Square> {
    let played = position.played().iter().filter_map(|code| Square::from_name(code));
    let played = played.collect_vec();
    let [own, other] = [gomoku.to_move(), !gomoku.to_move()].map(|player| {
        let squares = gomoku.marks(player).map(Point::square);
        squares.sorted_by_key(|square| played.iter().position(|played| played == square))
    });
    if own.len() == other.len() { own.interleave(other) } else { other.interleave(own) }
}

fn gomoku_of(position: &Position) -> Result<&Mnk, Error> {
    let mnk = position.game::<Mnk>();
    mnk.filter(|mnk| mnk.rules().k() == Rules::GOMOKU.k())
        .ok_or_else(|| Error::unsupported("a Gomocup program plays only five in a row"))
}

fn failure(error: plyworks_protocol::Error) -> Error {
    Error::Program(error.to_string())
}
