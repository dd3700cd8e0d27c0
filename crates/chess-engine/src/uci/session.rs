//! Carries out the commands, one after another.

use std::io::Write;
use std::time::Duration;

use plyworks_cache::Cache;
use plyworks_chess::notation::{self, Record};
use plyworks_chess::{Chess, Move, Position};
use plyworks_chess_perft::{Job, Settings};
use plyworks_registry::Endgames;
use plyworks_search::engine::{Clock, Request, Technique};
use plyworks_search::{Game, Outcome};

use super::Signals;
use super::command::{Command, Go};
use super::options::{self, Options};
use super::reply::Replies;
use crate::definition::endgames::Tables;

/// How often a search that has ended early looks whether it may answer.
const POLL: Duration = Duration::from_millis(1);

const PERFT_TABLE_BYTES: usize = 16 << 20;

pub(super) struct Session<'a, W> {
    replies: &'a Replies<W>,
    options: Options,
    /// None after a bad `position`: better no move than one for another position.
    game: Option<Chess>,
    /// Varies the book's moves and a level's mistakes from game to game.
    seed: u64,
    tables: Cache,
}

impl<'a, W: Write> Session<'a, W> {
    pub fn new(replies: &'a Replies<W>, tables: Cache) -> Self {
        Self {
            replies,
            options: Options::new(),
            game: Some(Chess::default()),
            seed: fastrand::u64(..),
            tables,
        }
    }

    pub fn run(&mut self, command: Command, signals: &Signals) {
        if let Err(message) = self.try_run(command, signals) {
            self.replies.remark("error", message);
        }
    }

    fn try_run(&mut self, command: Command, signals: &Signals) -> Result<(), String> {
        match command {
            Command::Uci => self.introduce(),
            Command::IsReady => drop(self.replies.send("readyok")),
            Command::NewGame => {
                self.options.engine.clear();
                self.seed = fastrand::u64(..);
            }
            Command::SetOption { name, value } => self.options.set(&name, &value)?,
            Command::Position { start, moves } => {
                self.game = None;
                self.game = Some(self.read_game(&start, &moves)?);
            }
            Command::Go(go) => self.go(&go, signals),
            Command::Unknown(line) => return Err(format!("`{line}` is not a UCI command")),
            Command::Stop | Command::PonderHit | Command::Quit | Command::Ignored => {}
        }
        Ok(())
    }

    fn introduce(&self) {
        let name = format!("id name plyworks {}", env!("CARGO_PKG_VERSION"));
        let identity = [name, "id author the plyworks contributors".into()];
        for line in itertools::chain!(identity, options::declarations(), ["uciok".into()]) {
            self.replies.send(line);
        }
    }

    fn read_game(&self, start: &[String], moves: &[String]) -> Result<Chess, String> {
        let fen = match start {
            [word] if word == "startpos" => Position::start().to_string(),
            [word, fields @ ..] if word == "fen" => fields.join(" "),
            _ => {
                return Err(
                    "write `position startpos` or `position fen …`, then any `moves …`".into()
                );
            }
        };
        let read = if self.options.chess960 { Record::read_chess960 } else { Record::read };
        let record = read(&fen).map_err(|error| error.to_string())?;
        record.warnings.iter().for_each(|warning| self.replies.remark("warning", warning));

        let mut game = Chess::new(record.position);
        for code in moves {
            if !(code == "0000" && game.pass()) {
                game.play(read_move(game.position(), code)?);
            }
        }
        Ok(game)
    }

    fn go(&mut self, go: &Go, signals: &Signals) {
        go.complaints.iter().for_each(|complaint| self.replies.remark("error", complaint));
        let game = self.game.clone();
        let line = match (&game, go.perft) {
            (Some(game), Some(depth)) => return self.perft(game.position(), depth, signals),
            (Some(game), None) => self.choose(game, go, signals),
            (None, _) => {
                self.replies
                    .remark("error", "there is no position, since the last one was refused");
                Vec::new()
            }
        };

        // The protocol allows no answer before it is asked for, however early it is known.
        let is_pondering = || go.ponder && !signals.ponder_hit.is_stopped();
        while (go.infinite || is_pondering()) && !signals.stop.is_stopped() {
            std::thread::sleep(POLL);
        }
        signals.stop.stop();
        self.replies.best_move(game.unwrap_or_default().position(), &line);
    }

    /// The best line: empty if there is no move.
    fn choose(&mut self, game: &Chess, go: &Go, signals: &Signals) -> Vec<Move> {
        let position = game.position();
        if !position.has_legal_move() {
            let is_mate = game.outcome() == Some(Outcome::Loss);
            self.replies.send(if is_mate {
                "info depth 0 score mate 0"
            } else {
                "info depth 0 score cp 0"
            });
            return Vec::new();
        }
        let is_analysis = go.is_endless() || go.mate.is_some() || !go.search_moves.is_empty();
        let book = self.options.book().filter(|_| !is_analysis);
        if let Some(mv) = book.and_then(|book| book.choose(game, self.seed)) {
            self.replies.send("info string book move");
            return vec![mv];
        }

        let request = self.request(game, go, signals);
        // These assume that the side with the better estimate is safe, which problems love to refute.
        let blind_to_mates = [Technique::NullMove, Technique::ReverseFutility];
        let off = blind_to_mates.into_iter().filter(|_| go.mate.is_some());
        let (engine, shows_wdl) = (&mut self.options.engine, self.options.shows_wdl);
        engine.set_techniques(off.fold(self.options.techniques, |set, off| set.without(off)));

        let mut reported_nodes = None;
        let probe = Tables.probe(&self.tables);
        let analysis = engine.search_probing(game, &request, probe.as_deref(), |analysis| {
            reported_nodes = Some(analysis.counts.nodes);
            if !self.replies.analysis(position, analysis, shows_wdl) {
                signals.stop.stop();
            }
        });
        if reported_nodes != Some(analysis.counts.nodes) {
            self.replies.analysis(position, &analysis, shows_wdl);
        }
        analysis.best_line().to_vec()
    }

    fn request(&self, game: &Chess, go: &Go, signals: &Signals) -> Request<Move> {
        let position = game.position();
        let mut request = Request::default();
        request.limits.watch = signals.stop.clone();
        request.pondering = go.ponder.then(|| signals.ponder_hit.clone());
        (request.lines, request.level, request.seed) =
            (self.options.lines, self.options.level(self.seed ^ position.key()), self.seed);

        for code in &go.search_moves {
            match read_move(position, code) {
                Ok(mv) if request.moves.contains(&mv) => {}
                Ok(mv) => request.moves.push(mv),
                Err(fault) => self.replies.remark("error", fault),
            }
        }
        // Not every interface ends a game that the rules have drawn.
        if request.moves.is_empty() && game.outcome().is_some() {
            request.moves = position.legal_moves().to_vec();
        }
        if !go.infinite {
            request.clock = self.clock(position, go);
            (request.limits.time, request.limits.nodes) = (go.move_time, go.nodes);
            request.win_within = go.mate.map(|moves| moves.saturating_mul(2).saturating_sub(1));
            // There may be no such mate. A selective search has seen one by about this depth.
            let mate_depth =
                request.win_within.map(|plies| plies.saturating_add(2).saturating_mul(3));
            request.limits.depth = if go.has_budget() { go.depth } else { mate_depth };
        }
        request
    }

    /// Given only the opponent's time, ours is taken to be the same.
    fn clock(&self, position: &Position, go: &Go) -> Option<Clock> {
        let us = position.turn();
        let remaining = go.remaining[us.index()].or(go.remaining[(!us).index()])?;
        let increment = go.increment[us.index()].unwrap_or_default();
        let mut clock = Clock::new(remaining.saturating_sub(self.options.overhead), increment);
        clock.moves_to_go = go.moves_to_go;
        Some(clock)
    }

    /// Answers in Stockfish's form, which tools for testing move generators expect.
    fn perft(&self, position: &Position, depth: u32, signals: &Signals) {
        let mut job = Job::new(*position, depth);
        job.divide = true;
        let mut settings = Settings::default();
        (settings.memory, settings.watch) = (PERFT_TABLE_BYTES, signals.stop.clone());
        let report = job.run(&settings);
        signals.stop.stop();
        match report {
            Ok(report) => {
                for (code, count) in report.divide.iter().flatten() {
                    self.replies.send(format_args!("{code}: {count}"));
                }
                self.replies.send(format_args!("\nNodes searched: {}", report.nodes));
            }
            Err(error) => self.replies.remark("error", error),
        }
    }
}

fn read_move(position: &Position, code: &str) -> Result<Move, String> {
    notation::read_uci(position, code)
        .ok_or_else(|| format!("`{code}` is not a legal move in {position}"))
}
