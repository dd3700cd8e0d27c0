//! One exercise, as the learner works on it.

use itertools::Itertools;
use plyworks_chess::notation::{Letters, MoveReader, looks_like_move, san_in, uci};
use plyworks_chess::{Chess, Color, Move, Role};
use plyworks_search::Game;
use plyworks_search::sort::InOrder;
use plyworks_text::excerpt;

use super::hints::{Hint, Hints};
use super::{Message, Passage, Scene, Tone};
use crate::judge::{self, Challenge, Refutation, Verdict};
use crate::lesson::{Exercise, Task};
use crate::question::{Question, Response};
use crate::words::{Narrator, prose, read_square};

const HOW_TO_MOVE: &str = "To move, type the square that the piece is on and then the square \
    that it goes to, like `e2e4`. `help` lists what else you can type.";

pub(super) struct Attempt {
    exercise: Exercise,
    narrator: Narrator,
    viewer: Color,
    /// The exercise at its start and after each good move. Empty for a question.
    turns: Vec<Challenge>,
    pub hints: Hints,
    is_solved: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise, letters: Letters) -> Self {
        let learner = exercise.start.position().turn();
        let turns = match exercise.task {
            Task::Play(terms) => vec![Challenge::new(exercise.start.clone(), terms)],
            Task::Answer(_) => Vec::new(),
        };
        let (narrator, hints) = (Narrator { learner, letters }, Hints::default());
        Self { exercise, narrator, viewer: learner, turns, hints, is_solved: false }
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    pub fn is_question(&self) -> bool {
        self.turns.is_empty()
    }

    /// The moves of both sides so far, as UCI writes them.
    pub fn played(&self) -> String {
        let since = &self.game().history()[self.exercise.start.history().len()..];
        since.iter().filter_map(|(before, mv)| Some(uci(before, (*mv)?))).join(" ")
    }

    /// Plays again what [`played`](Self::played) gave, without the searches that judged it.
    pub fn replay(&mut self, moves: &str) -> Option<()> {
        let mut codes = moves.split_whitespace();
        let mut step = |now: &Challenge| {
            let code = codes.next().filter(|_| now.outcome().is_none())?;
            let mv = now.moves().into_iter().find(|&mv| uci(now.game().position(), mv) == code)?;
            Some(now.after(mv))
        };
        while let Some(tried) = self.turns.last().and_then(&mut step) {
            let next = if tried.awaits_reply() { step(&tried)? } else { tried };
            self.is_solved = next.is_met();
            self.turns.push(next);
        }
        self.played().split_whitespace().eq(moves.split_whitespace()).then_some(())
    }

    /// The legal moves in both notations, or the words that a question takes.
    pub fn completions(&self) -> Vec<String> {
        let position = self.game().position();
        let names = |mv| [san_in(position, mv, self.narrator.letters), uci(position, mv)];
        match self.exercise.task {
            Task::Answer(Question::Status) => Question::STATUSES.map(String::from).into(),
            Task::Answer(_) => Vec::new(),
            Task::Play(_) => position.legal_moves().into_iter().flat_map(names).collect(),
        }
    }

    /// The board, with the exercise's words and its task.
    pub fn present(&self) -> Message {
        let text = Tone::Plain.of(prose(&self.exercise.text, self.narrator.letters));
        self.scene().with([text, self.task()])
    }

    pub fn flip(&mut self) -> Message {
        self.viewer = !self.viewer;
        self.present()
    }

    pub fn restart(&mut self) -> Message {
        *self = Self::new(self.exercise.clone(), self.narrator.letters);
        self.present()
    }

    pub fn undo(&mut self) -> Message {
        if self.turns.len() < 2 {
            return Tone::Plain.say("There is no move to take back.");
        }
        self.turns.pop();
        self.is_solved = false;
        self.hints.forget_move();
        self.scene().with([Tone::Plain.of("Your last move is taken back."), self.task()])
    }

    pub fn hint(&mut self) -> Message {
        let Hint { text, piece } =
            self.hints.next(&self.exercise, self.turns.last(), self.narrator);
        match piece {
            Some(_) => {
                Scene { chosen: piece, ..self.scene() }.with([Tone::Hint.of(text), self.task()])
            }
            None => Tone::Hint.say(text),
        }
    }

    /// Where the piece on a square may go, or with no square, every legal move.
    pub fn show_moves(&self, square: &str) -> Message {
        let position = self.game().position();
        let (side, moves) = (position.turn(), position.legal_moves());
        let name = |mv: &Move| san_in(position, *mv, self.narrator.letters);
        if square.is_empty() {
            let names = moves.iter().map(name).in_order().join(" ");
            let names = if names.is_empty() { "none" } else { &names };
            return Tone::Plain.say(format!("{side}'s legal moves: {names}"));
        }
        let Some(square) = read_square(square) else {
            return Tone::Correction.say("Name the square of a piece, like this: `moves e2`.");
        };
        let text = match position.piece_on(square) {
            None => return Tone::Correction.say(format!("Nothing stands on {square}.")),
            Some(piece) if piece.color != side => {
                let (owner, role) = (piece.color, piece.role);
                return Tone::Plain
                    .say(format!("That is {owner}'s {role}, and {side} is to move."));
            }
            Some(piece) => {
                let target = |mv: &Move| mv.castling().map_or(mv.to(), |castle| castle.king_to());
                let own = moves.iter().filter(|mv| mv.from() == square);
                match own.map(target).map(|to| to.to_string()).in_order().dedup().join(", ") {
                    targets if targets.is_empty() => format!("The {} cannot move.", piece.role),
                    targets => format!("The {} on {square} may go to {targets}.", piece.role),
                }
            }
        };
        Scene { chosen: Some(square), ..self.scene() }.with([Tone::Plain.of(text), self.task()])
    }

    /// Takes a move, or the answer to a question.
    pub fn answer(&mut self, text: &str) -> Vec<Message> {
        if let Task::Answer(question) = self.exercise.task {
            return self.answer_question(question, text);
        }
        match MoveReader::new(self.narrator.letters)
            .read(self.game().position(), &text.replace(" to ", "-"))
        {
            Ok(mv) => self.play(mv),
            Err(refusal) => {
                let mut words = format!("`{}`: {}.", excerpt(text), refusal.reason());
                words += &self.advice(text, refusal.suggestions().collect());
                if refusal.reason().contains("reach") {
                    words += &format!("\n{}", self.rule_for(self.meant_role(text)));
                }
                vec![Tone::Correction.say(words)]
            }
        }
    }

    /// The piece that a refused move was for: that on its first square, or that of its letter.
    fn meant_role(&self, text: &str) -> Role {
        let on_square = text.get(..2).and_then(read_square).filter(|_| text.len() > 3);
        let by_letter =
            || Role::ALL.into_iter().find(|&role| text.starts_with(self.narrator.letters.of(role)));
        on_square
            .and_then(|square| self.game().position().role_on(square))
            .or_else(by_letter)
            .unwrap_or(Role::Pawn)
    }

    fn rule_for(&self, role: Role) -> &'static str {
        let position = self.game().position();
        match role {
            Role::Pawn if position.en_passant().is_some() => {
                "En passant lands on the square that the other pawn has skipped."
            }
            Role::Pawn => {
                "A pawn steps straight ahead, captures one step diagonally ahead, and never goes back."
            }
            Role::Knight => "A knight jumps two squares one way and one to the side.",
            Role::Bishop => "A bishop moves diagonally, and so stays on its colour.",
            Role::Rook => "A rook moves in straight lines: up, down or across.",
            Role::Queen => "A queen moves in one straight line or along one diagonal.",
            Role::King if position.castling_rooks().any() => {
                "The king steps one square, or two towards a rook to castle."
            }
            Role::King => "The king steps one square in any direction.",
        }
    }

    /// What may help after a text that is no legal move.
    fn advice(&self, text: &str, suggestions: Vec<Move>) -> String {
        let position = self.game().position();
        // The nearest legal moves are meant only if they all go where the text says.
        let is_meant = |mv: &Move| text.contains(&mv.to().to_string());
        if !suggestions.is_empty() && suggestions.iter().all(is_meant) {
            let name = |&mv| format!("`{}`", san_in(position, mv, self.narrator.letters));
            return format!(" Did you mean {}?", suggestions.iter().map(name).join(" or "));
        }
        let is_unclear = read_square(text).is_some() || !looks_like_move(text);
        if is_unclear { format!("\n{HOW_TO_MOVE}") } else { String::new() }
    }

    fn answer_question(&mut self, question: Question, text: &str) -> Vec<Message> {
        match question.judge(&self.exercise.start, text, self.narrator) {
            Response::Unclear(advice) => vec![Tone::Correction.say(advice)],
            Response::Right(fact) => {
                self.is_solved = true;
                vec![Tone::Praise.say(format!("Right! {fact}")), Message::Words(self.afterword())]
            }
            Response::Wrong(why, game, pointed) => {
                let why = Tone::Correction.of(format!("Not quite. {why}"));
                if *game == self.exercise.start {
                    return vec![Scene { pointed, ..self.scene() }.with([why, self.task()])];
                }
                vec![Scene { game: *game, chosen: None, ..self.scene() }.with([why]), self.retry()]
            }
        }
    }

    fn play(&mut self, mv: Move) -> Vec<Message> {
        let before = self.turns.last().expect("an exercise with moves has its first turn");
        let (next, reply) = match judge::judge(before, mv, self.narrator) {
            Verdict::Good { next, reply } => (*next, reply),
            Verdict::Wrong(refutation) => return vec![self.refuted(*refutation), self.retry()],
        };
        let line = [mv].into_iter().chain(reply).collect_vec();
        let story =
            Tone::Plain.of(self.narrator.tell_line(before.game().position(), &line).join(" "));
        let achievement = next.is_met().then(|| judge::achievement(&next).unwrap_or_default());
        self.is_solved = next.is_met();
        self.turns.push(next);
        self.hints.forget_move();
        vec![match achievement {
            Some(achievement) => {
                let praise = Tone::Praise.of(format!("Well done! {achievement}").trim_end());
                self.scene().with([story, praise, self.afterword()])
            }
            None => self.scene().with([story, self.task()]),
        }]
    }

    fn refuted(&self, Refutation { story, moral, game }: Refutation) -> Message {
        let moral = Tone::Correction.of(moral);
        Scene { game, chosen: None, ..self.scene() }.with([Tone::Plain.of(story.join(" ")), moral])
    }

    fn retry(&self) -> Message {
        let words = "Here is the board as it was. Try again, or ask for a `hint`.";
        self.scene().with([Tone::Plain.of(words), self.task()])
    }

    fn afterword(&self) -> Passage {
        Tone::Plain.of(prose(&self.exercise.after, self.narrator.letters))
    }

    fn game(&self) -> &Chess {
        self.turns.last().map_or(&self.exercise.start, Challenge::game)
    }

    fn task(&self) -> Passage {
        let moves_left = self.turns.last().map_or(0, Challenge::moves_left);
        match self.exercise.task {
            _ if self.is_solved => Tone::Praise.of("Solved."),
            Task::Answer(question) => Tone::Task.of(question.statement(self.game().position())),
            Task::Play(terms) => Tone::Task.of(terms.statement(self.narrator.learner, moves_left)),
        }
    }

    fn scene(&self) -> Scene {
        let goals = match self.exercise.task {
            Task::Answer(question) => question.squares(),
            Task::Play(terms) => terms.goal.squares(),
        };
        let chosen = self.exercise.shown.filter(|_| self.turns.len() < 2);
        Scene { game: self.game().clone(), viewer: self.viewer, goals, chosen, pointed: None }
    }
}
