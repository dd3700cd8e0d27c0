//! The conversation: whose turn it is, what was typed, and what to answer.

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use plyworks_api::chess::review::Reviewed;
use plyworks_api::game::play::Reply;
use plyworks_api::{Context, Settings, Status};
use plyworks_draw::board::Board;
use plyworks_lab::{Hint, LabError, MovesFrom, Session};
use plyworks_search::Player;

use super::files::Files;
use super::screen::Screen;
use super::word::{self, Word};
use crate::commands::{chess, learn};
use crate::console::{self, Console};
use crate::line_reader::{LineReader, Typed};
use crate::output::{Format, layout};
use crate::status::is_closed_pipe;
use crate::{interrupt, user_files};

pub struct Talk<'a> {
    screen: Screen<'a>,
    format: Format,
    session: Session,
    reader: LineReader,
    files: Files,
    seed: u64,
}

impl<'a> Talk<'a> {
    pub fn new(
        console: &'a Console,
        format: Format,
        settings: Settings,
        session: Session,
        files: Files,
        seed: u64,
    ) -> Result<Self> {
        let screen = Screen { console, settings, viewer: Player::First };
        let reader = LineReader::new()?;
        let mut talk = Self { screen, format, session, reader, files, seed };
        talk.take_seats();
        Ok(talk)
    }

    pub fn run(mut self) -> Result<Status> {
        let has_listener = self.session.has_human();
        self.show(self.session.last_move())?;
        if has_listener && self.reader.is_terminal() {
            self.say(&self.advice())?;
        }
        let status = loop {
            if self.is_kept() {
                self.files.kept.keep(&self.session);
            }
            if self.screen.console.watch.is_stopped() {
                break Status::Interrupted;
            } else if self.session.is_computers_turn() {
                self.let_computer_move()?;
            } else if !has_listener {
                break Status::Answered;
            } else if let Some(status) = self.listen()? {
                break status;
            }
        };
        if self.is_kept() {
            self.files.kept.keep_as_newest(&self.session);
            if let Some(path) = self.files.kept.path().filter(|_| self.session.ending().is_none()) {
                let path = path.display();
                self.say(&format!(
                    "The game is kept: `plyworks play --resume` goes on with it. Its file is {path}"
                ))?;
            }
        }
        Ok(status)
    }

    fn is_kept(&self) -> bool {
        self.reader.is_terminal() && self.session.has_human()
    }

    fn take_seats(&mut self) {
        let is_human = |side| self.session.player(side).is_human();
        let is_second = is_human(Player::Second) && !is_human(Player::First);
        self.screen.viewer = if is_second { Player::Second } else { Player::First };
        self.session.set_letters(self.screen.settings.letters);
        self.session.lend_tables(crate::user_files::cache());
    }

    fn advice(&self) -> String {
        let moves = self.session.legal_moves();
        let example = moves.get(moves.len() / 2).map(|mv| match mv.name == mv.code {
            true => format!("Type a move, such as `{mv}`. "),
            false => format!("Type a move, such as `{mv}` or `{}`. ", mv.code),
        });
        format!("{}`hint` suggests one, and `help` tells the rest.", example.unwrap_or_default())
    }

    fn let_computer_move(&mut self) -> Result<()> {
        let moves = self.session.history().len();
        let crash = match self.session.has_human() {
            true => interrupt::hurriable(|watch| self.session.move_or_replace(watch))?,
            false => self.session.move_or_replace(&self.screen.console.watch)?,
        };
        if let Some(crash) = crash {
            console::error(crash);
            return Ok(());
        }
        self.show(self.session.last_move().filter(|_| self.session.history().len() > moves))
    }

    /// Reads a line and acts on it. A slip is reported, and the game goes on.
    fn listen(&mut self) -> Result<Option<Status>> {
        let game = self.session.game();
        let mover =
            if self.session.ending().is_none() { game.player_name(game.to_move()) } else { "" };
        let line = match self.reader.read(&format!("{mover}> "), self.completions())? {
            Typed::Line(line) => line,
            Typed::End => return Ok(Some(Status::Answered)),
            // It may have been meant for a computer that has just moved.
            Typed::Interrupt => {
                return self.say("`quit` or Ctrl-D leaves.").map(|()| None);
            }
        };
        let word = Word::read(&line);
        if self.session.check_clock() {
            self.show(None)?;
        }
        match self.obey(word) {
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => {
                let label = "error: ";
                let wrapped = layout::wrapped(&format!("{label}{error:#}"));
                console::error(wrapped.strip_prefix(label).unwrap_or(&wrapped));
                self.answer(Reply::Error { error: format!("{error:#}") }, "")?;
            }
            Ok(()) => {}
        }
        Ok(matches!(word, Word::Quit).then_some(Status::Answered))
    }

    fn completions(&self) -> Vec<String> {
        if !self.reader.is_terminal() {
            return Vec::new();
        }
        let moves = self.session.legal_moves().into_iter().map(|mv| mv.name);
        let settings = self.screen.settings.list().into_iter().flat_map(|(key, _, values)| {
            values.into_iter().map(move |value| format!("set {key} {value}"))
        });
        let words = word::WORDS.iter().chain(&["history coordinates"]).map(|&word| word.into());
        words.chain(moves).chain(settings).collect()
    }

    fn obey(&mut self, word: Word) -> Result<()> {
        match word {
            Word::Nothing | Word::Quit => Ok(()),
            Word::Help => self.answer(Reply::Help { help: word::WORDS }, word::HELP),
            Word::Move(text) => self.play(text),
            Word::Moves(square) => self.show_moves(square),
            Word::Hint => self.hint(),
            Word::History(form) => self.history(form),
            Word::Position => self.position(),
            Word::Board => self.show(None),
            Word::Flip => {
                ensure!(
                    self.session.game().info().has_two_ends,
                    "this board looks the same from both sides"
                );
                self.screen.viewer = !self.screen.viewer;
                self.show(None)
            }
            Word::Undo => self.change(Session::undo, Some("Taken back: `redo` plays it again.")),
            Word::Redo => self.change(Session::redo, Some("Played again.")),
            Word::Claim => self.change(Session::claim_draw, None),
            Word::ClaimWith(mv) => {
                self.session.claim_draw_with(mv)?;
                self.show(self.session.last_move())
            }
            Word::Draw => self.change(Session::agree_draw, None),
            Word::Resign => self.change(Session::resign, None),
            Word::Review => self.review(),
            Word::Rematch => {
                self.seed = self.seed.wrapping_add(1);
                let rematch = self.session.rematch(self.seed)?;
                self.files.set_aside(&std::mem::replace(&mut self.session, rematch));
                self.take_seats();
                self.show(Some("A new game.".into()))
            }
            Word::Save { file, replaces } => {
                let path = self.files.save(&self.session, file, replaces)?;
                self.answer(
                    Reply::Saved { saved: &path.to_string_lossy() },
                    &format!("Saved as {}.", path.display()),
                )
            }
            Word::Load(file) => {
                self.session =
                    self.files.load(&self.session, file, self.seed, &self.screen.console.games)?;
                self.take_seats();
                self.say(&format!("Loaded {file}."))?;
                self.show(self.session.last_move())
            }
            Word::Set(setting) => self.set(setting),
            Word::Learn(lesson) => {
                ensure!(self.format == Format::Text, "the tutorial has no JSON form");
                let Screen { console, settings, .. } = &self.screen;
                self.session
                    .paused(|| learn::inside_game(console, &mut self.reader, settings, lesson))?;
                self.show(Some("\nBack to your game.".into()))
            }
        }
    }

    fn play(&mut self, text: &str) -> Result<()> {
        self.session.play_typed(text).map_err(|error| match word::nearest(text) {
            Some(word) => anyhow!("that is no move and no command (did you mean `{word}`?)"),
            None if self.session.ending().is_some() => {
                anyhow!("{error}: you can `undo`, `save`, have a `rematch` or `quit`")
            }
            None if text.contains(|c: char| c.is_ascii_digit()) && !text.contains(' ') => {
                error.into()
            }
            None => anyhow!("{error}. {}", self.advice()),
        })?;
        self.show(self.session.last_move())
    }

    fn change(
        &mut self,
        change: fn(&mut Session) -> Result<(), LabError>,
        note: Option<&str>,
    ) -> Result<()> {
        change(&mut self.session)?;
        self.show(note.map(String::from))
    }

    fn show_moves(&self, square: &str) -> Result<()> {
        let MovesFrom { moves, board, words } = self.session.moves_from(square)?;
        self.draw(board)?;
        self.answer(Reply::moves(&moves), &words)
    }

    fn hint(&self) -> Result<()> {
        let Hint { mv, reason, board, .. } =
            interrupt::hurriable(|watch| self.session.hint(watch))?;
        self.draw(board)?;
        let code = if mv.code == mv.name { String::new() } else { format!(" ({})", mv.code) };
        self.answer(
            Reply::Hint { hint: &mv.code, reason: &reason },
            &format!("Try {mv}{code}. {reason}"),
        )
    }

    fn review(&self) -> Result<()> {
        let (console, letters) = (self.screen.console, self.screen.settings.letters);
        let review = interrupt::hurriable(|stop| {
            console.with_progress_on(stop.part(), "moves", |watch| {
                let context = Context { watch: watch.clone(), ..console.context() };
                Reviewed::of_session(&self.session, letters, &context)
            })
        })?;
        match self.format {
            Format::Text => console.print(chess::review::text(&review, console)),
            Format::Json => console.json(&Reply::Review { review: &review }),
        }
    }

    /// Never wrapped, so that it can be copied.
    fn position(&self) -> Result<()> {
        let (console, text) = (self.screen.console, self.session.game().position_text());
        match self.format {
            Format::Text => console.print(console.spell(&text)),
            Format::Json => console.json(&Reply::Position { position: &text }),
        }
    }

    fn history(&self, form: &str) -> Result<()> {
        let in_coordinates = match form.to_lowercase().as_str() {
            "" | "standard" | "san" => false,
            "coordinates" | "coordinate" | "uci" => true,
            _ => bail!("type `history` or `history coordinates`"),
        };
        let rows = self.session.move_rows(in_coordinates).into_iter();
        let text = rows.map(|(number, moves)| format!("{number}. {}", moves.join(" "))).join(" ");
        let words = if text.is_empty() { "No move has been played yet." } else { &text };
        self.answer(Reply::history(&self.session), words)
    }

    fn set(&mut self, setting: &str) -> Result<()> {
        let Some((key, value)) =
            setting.split([' ', '=']).filter(|word| !word.is_empty()).collect_tuple()
        else {
            let rows = self.screen.settings.list().into_iter();
            let rows =
                rows.map(|(key, value, all)| format!("set {key} {value}  ({})", all.join(", ")));
            return self
                .answer(Reply::settings(&self.screen.settings), &rows.format("\n").to_string());
        };
        self.screen.settings.set(key, value)?;
        self.session.set_letters(self.screen.settings.letters);
        if let Err(error) = user_files::keep_setting(&self.screen.settings, key) {
            console::warning(format!("the setting holds only for this game: {error:#}"));
        }
        self.show(None)
    }

    /// `event`, the board and the news; or in JSON, the state of the game.
    fn show(&self, event: Option<String>) -> Result<()> {
        if self.format == Format::Json {
            return self.screen.console.json(&Reply::state(&self.session));
        }
        event.map_or(Ok(()), |event| self.say(&event))?;
        self.screen
            .console
            .print(format_args!("\n{}\n", self.screen.draw(&self.session, self.session.board())))?;
        self.session.news().map_or(Ok(()), |news| self.say(&news))?;
        if self.session.ending().is_none() || !self.is_kept() {
            return Ok(());
        }
        self.say(match Reviewed::is_possible(&self.session) {
            true => "`review` shows where the game turned, and `rematch` begins another.",
            false => "`rematch` begins another game.",
        })
    }

    fn draw(&self, board: Option<Board>) -> Result<()> {
        if board.is_none() || self.format == Format::Json {
            return Ok(());
        }
        self.screen.console.print(format_args!("\n{}\n", self.screen.draw(&self.session, board)))
    }

    fn answer(&self, reply: Reply, words: &str) -> Result<()> {
        if self.format == Format::Json { self.screen.console.json(&reply) } else { self.say(words) }
    }

    /// Words for a person, which JSON goes without.
    fn say(&self, words: &str) -> Result<()> {
        if self.format == Format::Json || words.is_empty() {
            return Ok(());
        }
        self.screen.console.print(layout::wrapped(&self.screen.console.spell(words)))
    }
}
