//! `plyworks play`: the same words from a keyboard as from a pipe.

use std::io::{BufRead, IsTerminal, Read, Write, stdin};
use std::ops::ControlFlow;

use anyhow::Result;
use itertools::Itertools;
use plyworks_lab::{PlayerSpec, Session};
use plyworks_search::{Outcome, Player};
use serde_json::json;

use super::game::GameArgs;
use crate::console::{self, Console};
use crate::output::Format;
use crate::status::Status;

/// No move is this long, and a line without an end must not fill the memory.
const LONGEST_LINE: u64 = 4096;

const HELP: &str = "\
Type a move, or one of these:
  moves     list the legal moves
  undo      take back your last move
  history   list the moves so far
  position  print the position, as --position takes it
  resign    give up
  quit      leave";

#[derive(clap::Args)]
#[command(after_help = "\
A PLAYER is `human`, `random`, `level:1` to `level:10`, `uci:COMMAND`, or an algorithm with
settings, such as alphabeta:depth=2.

Examples:
  plyworks play tictactoe
  plyworks play tictactoe --first mcts --second human
  plyworks play chess --second level:3")]
pub struct Args {
    /// Who plays X, or White
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    first: PlayerSpec,

    /// Who plays O, or Black [default: the strongest algorithm]
    #[arg(long, value_name = "PLAYER")]
    second: Option<PlayerSpec>,

    /// The form of the output; JSON is one object a line
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let game = self.game.open()?;
        let second = self.second.unwrap_or_else(|| PlayerSpec::strongest(&game));
        let session = Session::new(
            game,
            [&self.first, &second],
            self.game.seed.unwrap_or_else(crate::options::fresh_seed),
        )?;
        let mut play = Play { console, format: self.format, session };
        play.show(None)?;
        loop {
            if console.watch.is_stopped() {
                return Ok(Status::Interrupted);
            } else if play.session.is_computers_turn() {
                play.let_computer_move()?;
            } else if !play.session.has_human() || play.listen()?.is_break() {
                return Ok(Status::Answered);
            }
        }
    }
}

struct Play<'a> {
    console: &'a Console,
    format: Format,
    session: Session,
}

impl Play<'_> {
    fn let_computer_move(&mut self) -> Result<()> {
        self.session.let_computer_move(&self.console.watch)?;
        self.show_last_move()
    }

    /// Reads a line and acts on it. A slip is reported, and the game goes on.
    fn listen(&mut self) -> Result<ControlFlow<()>> {
        let Some(line) = self.read_line()? else { return Ok(ControlFlow::Break(())) };
        let game = self.session.game();
        match line.trim().to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" => return Ok(ControlFlow::Break(())),
            "help" | "?" => self.answer("help", HELP.into())?,
            "moves" => self.answer("moves", game.moves().iter().join(" "))?,
            "position" => self.answer("position", game.position_text())?,
            "history" => {
                self.answer("history", self.session.history().map(|(_, mv)| mv).join(" "))?
            }
            "undo" if self.session.undo() => self.show(None)?,
            "undo" => console::error("there is no move to take back"),
            "resign" => match self.session.resign() {
                Ok(()) => self.show(None)?,
                Err(error) => console::error(error),
            },
            _ => match self.session.play(line.trim()) {
                Ok(_) => self.show_last_move()?,
                Err(error) => console::error(format!("{error}; `help` lists the commands")),
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn read_line(&self) -> Result<Option<String>> {
        if stdin().is_terminal() {
            let game = self.session.game();
            let mover =
                if self.session.ending().is_none() { game.player_name(game.to_move()) } else { "" };
            write!(std::io::stderr(), "{mover}> ")?;
        }
        let (mut input, mut line) = (stdin().lock(), Vec::new());
        if (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
            && !line.ends_with(b"\n")
        {
            input.skip_until(b'\n')?;
        }
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).replace('\u{feff}', "")))
    }

    fn answer(&self, word: &str, text: String) -> Result<()> {
        match self.format {
            Format::Text => self.console.print(self.console.spell(&text)),
            Format::Json => self.console.json(&json!({ word: text })),
        }
    }

    fn show_last_move(&self) -> Result<()> {
        self.show(self.session.history().last())
    }

    fn show(&self, last: Option<(Player, &plyworks_lab::NamedMove)>) -> Result<()> {
        let (game, ending) = (self.session.game(), self.session.ending());
        if self.format == Format::Json {
            let result = ending
                .map(|ending| ["second", "draw", "first"][(ending.outcome as i32 + 1) as usize]);
            let (played, to_move) =
                (last.map(|(_, mv)| &mv.code), game.player_name(game.to_move()));
            return self.console.json(&json!({ "move": played, "position": game.position_text(), "to_move": to_move, "result": result }));
        }
        let played = last
            .map(|(player, mv)| format!("{} plays {mv}.", capitalised(game.player_name(player))));
        let board = game.board().map_or_else(
            || self.console.spell(&game.position_text()),
            |board| board.text(self.console.board_style()),
        );
        let ending = ending.map(|ending| {
            let rule = ending.rule.map(|rule| format!(" ({rule})")).unwrap_or_default();
            match (ending.outcome, game.info().players) {
                (Outcome::Draw, _) => format!("The game is drawn{rule}."),
                (Outcome::Win, [_]) => "Solved!".into(),
                (Outcome::Loss, [_]) => "This is a dead end.".into(),
                (Outcome::Win, players) => format!("{} wins{rule}.", players[0]),
                (Outcome::Loss, players) => format!("{} wins{rule}.", players[1]),
            }
        });
        self.console.print(format_args!(
            "{}\n",
            played.into_iter().chain([board]).chain(ending).join("\n\n")
        ))
    }
}

fn capitalised(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}
