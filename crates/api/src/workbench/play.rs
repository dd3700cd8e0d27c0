//! `play`, a step at a time: a game begins or is resumed, one thing happens, and it is saved again.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, ensure};
use plyworks_draw::board::Board;
use plyworks_grid::Square;
use plyworks_lab::{Hint, PlayerSpec, Record, Rule, Session};
use plyworks_search::Player::{self, First, Second};
use serde::Serialize;

use super::review::Review;
use super::view::{Piece, View};
use super::{Look, board, square, start_flags};
use crate::chess::review::Reviewed;
use crate::game::{Lineup, play};
use crate::{Context, values};

#[derive(clap::Args)]
pub struct NewGame {
    #[command(flatten)]
    game: play::Request,
    #[command(flatten)]
    step: Step,
}

#[derive(clap::Args)]
pub struct SavedGame {
    /// Which game of a file of several: its number from 1, or words such as a player's name
    #[arg(long)]
    number: Option<String>,

    /// Decides the players' random choices
    #[arg(long, default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    step: Step,
}

#[derive(clap::Args)]
struct Step {
    /// How long this turn has taken so far
    #[arg(long, value_parser = values::duration)]
    spent: Option<Duration>,

    /// A move to play, as it was typed
    #[arg(long = "move", group = "what")]
    typed: Option<String>,

    /// The code of a move to play
    #[arg(long, group = "what")]
    code: Option<String>,

    /// The squares that were pointed at
    #[arg(long, group = "what", value_parser = square)]
    squares: Vec<Square>,

    /// Anything else to do
    #[arg(long, group = "what")]
    action: Option<Action>,

    /// Show the board as it stood after so many moves
    #[arg(long)]
    ply: Option<usize>,

    #[command(flatten)]
    look: Look,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Action {
    /// The computer moves.
    Think,
    Hint,
    Undo,
    Redo,
    Claim,
    Draw,
    Resign,
    Review,
}

#[derive(Serialize)]
pub struct Answer {
    /// The text of the game's file, and the ending of its name.
    saved: String,
    extension: &'static str,
    /// The flags that set it up, less the moves and the players.
    start: BTreeMap<String, String>,
    /// The codes of the moves.
    history: Vec<String>,
    /// The list of moves: a number, and the names of each side's moves in that turn.
    turns: Vec<(u32, [Vec<String>; 2])>,
    sides: Vec<Side>,
    /// Whose turn it is at the end of the moves; nobody's if the game is over.
    mover: Option<usize>,
    result: Option<&'static str>,
    rule: Option<Rule>,
    /// The actions that make sense now, with `flip` and `edit` if the board allows them.
    can: Vec<&'static str>,
    hint: Option<HintJson>,
    review: Option<Review>,
    /// These are about the position after `ply` moves.
    ply: usize,
    view: View,
    last_move: Option<String>,
    news: Option<String>,
}

#[derive(Serialize)]
struct Side {
    name: &'static str,
    player: String,
    is_human: bool,
    /// One of its pieces.
    emblem: Option<Piece>,
    captured: Vec<Piece>,
    lead: Option<u32>,
    seconds: Option<f64>,
}

#[derive(Serialize)]
struct HintJson {
    code: String,
    name: String,
    reason: String,
}

impl NewGame {
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let session = self.game.answer(context, &Lineup::default(), self.game.game.seed())?;
        self.step.take(session, context)
    }
}

impl SavedGame {
    /// People play a game that names no players.
    pub fn answer(&self, context: &Context, text: &str) -> Result<Answer> {
        let record = Record::choose(text, self.number.as_deref(), context.games)?;
        record.warnings().iter().for_each(|warning| context.warn(warning));
        let person = PlayerSpec::read("human", context.games)?;
        let players = record.safe_players(&[person.clone(), person]);
        record.stand_ins(&players).for_each(|warning| context.warn(warning));
        self.step.take(Session::resume(record, players, self.seed)?, context)
    }
}

impl Step {
    fn take(&self, mut session: Session, context: &Context) -> Result<Answer> {
        let letters = self.look.settings().letters;
        session.set_letters(letters);
        session.lend_tables(context.tables.clone());
        session.carry_time(self.spent.unwrap_or_default());
        let hint = if session.check_clock() { None } else { self.act(&mut session, context)? };
        let review =
            (self.action == Some(Action::Review)).then(|| Review::of(&session, letters, context));
        let earlier = self.ply.filter(|&ply| ply < session.history().len());
        let earlier = earlier.map(|ply| session.earlier(ply));
        let (shown, ending) = (earlier.as_ref().unwrap_or(&session), session.ending());

        let board = hint.as_ref().and_then(|hint| hint.board.clone()).or_else(|| shown.board());
        let board = board.map(|board| self.look.dress(board, shown.game()));
        let sides = [First, Second].into_iter().take(session.game().info().players.len());
        let names =
            |turn: Vec<plyworks_lab::NamedMove>| turn.into_iter().map(|mv| mv.name).collect();
        Ok(Answer {
            saved: session.saved(),
            extension: session.file_extension(),
            start: start_flags(session.game())?,
            history: session.game().played().to_vec(),
            turns: session.turns().into_iter().map(|(at, turns)| (at, turns.map(names))).collect(),
            sides: sides.map(|side| Side::new(&session, shown, board.as_ref(), side)).collect(),
            mover: ending.is_none().then(|| session.game().to_move().index()),
            result: ending.map(play::result_name),
            rule: ending.map(|ending| ending.rule),
            can: possible(&session),
            hint: hint.map(|Hint { mv, reason, .. }| HintJson {
                code: mv.code,
                name: mv.name,
                reason,
            }),
            review: review.transpose()?,
            ply: shown.history().len(),
            view: View::of(shown.game(), board.as_ref(), shown.legal_moves()),
            last_move: shown.last_move(),
            news: shown.news(),
        })
    }

    fn act(&self, session: &mut Session, context: &Context) -> Result<Option<Hint>> {
        let moves = self.typed.is_some() || self.code.is_some() || !self.squares.is_empty();
        let is_for_mover = moves || self.action == Some(Action::Resign);
        ensure!(!is_for_mover || !session.is_computers_turn(), "it is the computer's turn");
        match (self.action, &self.typed, &self.code) {
            (Some(Action::Hint), ..) => return Ok(Some(session.hint(&context.watch)?)),
            (Some(Action::Think), ..) => session.let_computer_move(&context.watch)?,
            (Some(Action::Undo), ..) => session.undo()?,
            (Some(Action::Redo), ..) => session.redo()?,
            (Some(Action::Claim), ..) => session.claim_draw()?,
            (Some(Action::Draw), ..) => session.agree_draw()?,
            (Some(Action::Resign), ..) => session.resign()?,
            (_, Some(text), _) => match text.trim().strip_prefix("claim ") {
                Some(mv) => session.claim_draw_with(mv)?,
                None => session.play_typed(text)?,
            },
            (.., Some(code)) => session.play_code(code)?,
            _ if moves => session.play_pointed(&self.squares)?,
            _ => {}
        }
        Ok(None)
    }
}

fn possible(session: &Session) -> Vec<&'static str> {
    let game = session.game();
    let persons_turn = session.ending().is_none() && !session.is_computers_turn();
    let are_two = [First, Second].into_iter().all(|side| session.player(side).is_human());
    let actions = [
        ("think", session.is_computers_turn()),
        ("hint", persons_turn),
        ("undo", session.can_undo()),
        ("redo", session.can_redo()),
        ("claim", persons_turn && game.view().claim().is_some()),
        ("draw", persons_turn && are_two && !game.info().is_puzzle()),
        ("resign", persons_turn),
        ("review", session.ending().is_some() && Reviewed::is_possible(session)),
        ("flip", game.info().has_two_ends),
        ("edit", !board::pieces(game).is_empty()),
    ];
    actions.into_iter().filter(|action| action.1).map(|action| action.0).collect()
}

impl Side {
    fn new(session: &Session, shown: &Session, board: Option<&Board>, side: Player) -> Self {
        let (game, player) = (shown.game(), session.player(side));
        let piece = |piece| Some(Piece::new(board?, &piece, game.info().players));
        let (standing, all) =
            (game.view().standing(side), session.earlier(0).game().view().pieces());
        // A number is no emblem, and nor is a piece that both sides take.
        let has_rival = all.iter().any(|(_, owner)| *owner != side);
        let emblem =
            all.into_iter().find(|(it, owner)| *owner == side && has_rival && it.is_drawn());
        Self {
            name: game.player_name(side),
            player: player.text().into(),
            is_human: player.is_human(),
            emblem: emblem.and_then(piece),
            captured: standing.captured.into_iter().filter_map(|it| piece((it, !side))).collect(),
            lead: standing.lead,
            seconds: session.time_left(side).map(|time| time.as_secs_f64()),
        }
    }
}
