//! `learn`, a line at a time: the tutor takes up an exercise where it stood, and answers.

use anyhow::Result;
use itertools::Itertools;
use plyworks_chess::Move;
use plyworks_chess::notation::{san_in, uci};
use plyworks_chess_tutor::{Bookmark, Course, Message, Passage, Progress, Scene, Tone, Tutor};
use plyworks_lab::chess_diagram;
use plyworks_registry::Gesture;
use plyworks_search::Game;
use serde::Serialize;

use super::Look;
use super::view::{Offer, View};
use crate::learn;

#[derive(clap::Args)]
pub struct Request {
    /// The text of a progress file; what several have solved is put together
    #[arg(long)]
    progress: Vec<String>,

    /// The lesson [default: where the learner stopped]
    #[arg(long)]
    lesson: Option<String>,

    /// Its exercise, from 1 [default: the first that is not solved]
    #[arg(long)]
    exercise: Option<usize>,

    /// The moves of both sides in it
    #[arg(long, default_value = "")]
    moves: String,

    /// How many of its written hints have been given
    #[arg(long, default_value_t = 0)]
    hints: usize,

    /// Whether the hint before the answer has been given
    #[arg(long)]
    nudged: bool,

    /// What the learner says
    #[arg(long)]
    line: Option<String>,

    #[command(flatten)]
    look: Look,
}

#[derive(Serialize)]
pub struct Answer {
    /// The flags of a first game, for whoever has finished.
    first_game: serde_json::Value,
    progress: String,
    lessons: serde_json::Value,
    /// The flags that come back to this place.
    bookmark: Bookmark,
    /// Which of the lesson's exercises have been solved.
    solved: Vec<bool>,
    /// The lesson's own text.
    introduction: Vec<Words>,
    /// The exercise, with its task. After the last one there is none.
    view: Option<View>,
    exercise: Vec<Words>,
    is_question: bool,
    is_solved: bool,
    /// The reply to the line, and where that has refuted a move, the board on which it ends.
    reply: Vec<Words>,
    refutation: Option<View>,
}

#[derive(Serialize)]
struct Words {
    tone: String,
    text: String,
}

impl Request {
    pub fn answer(self) -> Result<Answer> {
        let files = self.progress.iter().map(|text| Progress::read("the progress", text));
        let progress = files.process_results(|files| {
            files.reduce(|mut all, other| {
                all.include(other);
                all
            })
        })?;
        let Self { lesson, exercise, moves, hints, nudged, line, look, .. } = self;
        let mut tutor = Tutor::new(Course::built_in(), progress.unwrap_or_default())
            .letters(look.settings().letters)
            .resume(&Bookmark { lesson, exercise, moves, hints, nudged })?;

        let said = line.map(|line| tutor.answer(&line)).unwrap_or_default();
        let (introduction, now) = (tutor.answer("explain"), tutor.answer("board"));
        // A wrong answer is shown on one board, and a second then has the exercise again.
        let (shown, refutation, said) = match scenes(&said)[..] {
            [refutation, again] => (Some(again), Some(refutation), &said[..1]),
            [only] => (Some(only), None, &said[..]),
            _ => (scenes(&now).pop(), None, &said[..]),
        };
        let standing = passages(&introduction).chain(passages(&now)).collect_vec();
        let is_new = |words: &&Passage| words.tone != Tone::Task && !standing.contains(words);
        let takes_moves = !tutor.has_question() && !tutor.has_solved();
        Ok(Answer {
            first_game: serde_json::json!({ "game": "chess", "second": "level:1" }),
            progress: tutor.progress().to_string(),
            lessons: serde_json::to_value(learn::list(tutor.course(), tutor.progress()).lessons)?,
            bookmark: tutor.bookmark(),
            solved: tutor.solved_exercises(),
            introduction: words(passages(&introduction)),
            view: shown.map(|scene| view(scene, &look, takes_moves)),
            exercise: words(passages(&now)),
            is_question: tutor.has_question(),
            is_solved: tutor.has_solved(),
            reply: words(passages(said).filter(is_new)),
            refutation: refutation.map(|scene| view(scene, &look, false)),
        })
    }
}

fn scenes(messages: &[Message]) -> Vec<&Scene> {
    let scenes = messages.iter().filter_map(|message| match message {
        Message::Board(scene, _) => Some(&**scene),
        _ => None,
    });
    scenes.collect()
}

fn passages(messages: &[Message]) -> impl Iterator<Item = &Passage> {
    messages.iter().flat_map(|message| match message {
        Message::Words(passage) => std::slice::from_ref(passage),
        Message::Board(_, passages) => passages,
        _ => &[],
    })
}

/// A page has headings of its own.
fn words<'a>(passages: impl Iterator<Item = &'a Passage>) -> Vec<Words> {
    let words = |Passage { tone, text, .. }: &Passage| Words {
        tone: format!("{tone:?}").to_lowercase(),
        text: text.clone(),
    };
    passages.filter(|passage| passage.tone != Tone::Heading).map(words).collect()
}

/// The moves come from the rules alone: a lone knight may practise, though as a game that is drawn.
fn view(scene: &Scene, look: &Look, takes_moves: bool) -> View {
    let (position, settings) = (scene.game.position(), look.settings());
    let offer = |mv: Move| {
        let mut after = scene.game.clone();
        after.play(mv);
        let to = mv.castling().map_or(mv.to(), |castling| castling.king_to());
        Offer {
            code: uci(position, mv),
            name: san_in(position, mv, settings.letters),
            gesture: Gesture::Squares([mv.from(), to].map(learn::on_grid).into()),
            after: Some(chess_diagram(&after, None)),
        }
    };
    let mut scene = scene.clone();
    scene.viewer = if look.flipped { !scene.viewer } else { scene.viewer };
    let board = learn::board(&scene).palette(settings.palette);
    let offers = position.legal_moves().into_iter().filter(|_| takes_moves).map(offer).collect();
    View::new(Some(&board), &["White", "Black"], position.turn().into(), offers)
}
