//! `chess review`: the faults in the games of a file, or in a game that has just been played.

use std::io::Read;

use anyhow::{Context as _, Result, bail, ensure};
use plyworks_chess::notation::{Letters, uci};
use plyworks_chess::{Chess, Color};
use plyworks_chess_engine::review::{self, Fault, Review, ReviewedMove};
use plyworks_chess_pgn::{Encoding, Entry, Note, Reader};
use plyworks_lab::Session;
use plyworks_text::{counted, grouped};
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::picture::{Draw, Form};
use crate::{Context, Named, Status};

/// For each position. A game of forty moves then takes some seconds.
const NODES: u64 = 100_000;
/// With fewer, the engine may not finish its first depth.
const LEAST_NODES: u64 = 1000;
/// So many take about a day on one core.
const MOST_GAMES: usize = 10_000;

#[derive(clap::Args)]
pub struct Request {
    /// Only the game with this number in the file, from 1
    #[arg(long = "game", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    number: Option<u32>,

    /// How many positions the engine visits for each move; more gives a surer judgement
    #[arg(long, value_name = "N", default_value_t = NODES)]
    #[arg(value_parser = clap::value_parser!(u64).range(LEAST_NODES..))]
    nodes: u64,

    /// The language of the piece letters: en, fr, de, es or ru
    #[arg(long, value_name = "LANGUAGE", default_value = "en")]
    letters: Letters,

    /// The file's encoding, such as windows-1251 [default: UTF-8, UTF-16 or Windows-1252]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// One game of the answer, and one line of its JSON.
pub struct Reviewed {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Or why the game cannot be read.
    pub review: Result<Review, String>,
    pub letters: Letters,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct Answer {
    pub games: Vec<Reviewed>,
    #[serde(skip)]
    pub is_interrupted: bool,
}

impl Request {
    /// Hands each game to `on_game` as it is finished, in the order of the file.
    pub fn answer(
        &self,
        context: &Context,
        file: Named<&mut (dyn Read + Send)>,
        on_game: &mut dyn FnMut(&Reviewed) -> Result<()>,
    ) -> Result<Answer> {
        let (name, watch) = (file.name.clone(), &context.watch);
        let entries = self.read(file)?;
        let placed = |note: &Note| format!("{name}:{}: {}", note.line, note.message);
        let good = entries.iter().filter(|(_, entry)| entry.error.is_none());
        watch.set_total(good.map(|(_, entry)| entry.game.moves().count() as u64).sum());
        let review = |(number, entry): &(usize, Entry)| {
            let review = match &entry.error {
                Some(error) => Err(placed(error)),
                None => Ok(Review::of(&entry.game, self.nodes, watch)?),
            };
            Some(Reviewed { number: *number, review, letters: self.letters })
        };

        let mut games = Vec::new();
        for batch in entries.chunks(rayon::current_num_threads()) {
            let warnings = batch.iter().flat_map(|(_, entry)| &entry.warnings);
            warnings.for_each(|warning| context.warn(placed(warning)));
            let reviewed: Vec<_> = batch.par_iter().map(review).collect();
            for game in reviewed.into_iter().flatten() {
                on_game(&game)?;
                games.push(game);
            }
            if watch.is_stopped() {
                break;
            }
        }
        Ok(Answer { is_interrupted: games.len() < entries.len(), games })
    }

    /// The games that are asked for, each with its number.
    fn read(&self, file: Named<&mut (dyn Read + Send)>) -> Result<Vec<(usize, Entry)>> {
        let Named { name, content } = file;
        let reader = Reader::new(content).letters(self.letters).encoding(self.encoding);
        let (mut entries, mut count) = (Vec::new(), 0);
        for entry in reader {
            let entry = entry.with_context(|| format!("cannot read {name}"))?;
            count += 1;
            match self.number {
                None if count > MOST_GAMES => bail!(
                    "{name} has more than {} games: choose one with --game, or split the file",
                    grouped(MOST_GAMES as u64)
                ),
                None => entries.push((count, entry)),
                Some(wanted) if count == wanted as usize => return Ok(vec![(count, entry)]),
                Some(_) => {}
            }
        }
        ensure!(count > 0, "{name} holds neither tags nor a line of moves");
        ensure!(
            self.number.is_none(),
            "{name} has only {}",
            counted(count as u64, "game", "games")
        );
        Ok(entries)
    }
}

impl Reviewed {
    /// Whether a session has anything to review.
    pub fn is_possible(session: &Session) -> bool {
        session.game().game::<Chess>().is_some() && !session.history().is_empty()
    }

    /// The game of a session, as far as it has gone.
    pub fn of_session(session: &Session, letters: Letters, context: &Context) -> Result<Self> {
        ensure!(!session.history().is_empty(), "there is no move to review yet");
        ensure!(Self::is_possible(session), "only a game of chess can be reviewed");
        let saved = session.saved();
        let entry = Reader::new(saved.as_bytes()).next().context("the game is empty")??;
        context.watch.set_total(session.history().len() as u64);
        let review = Review::of(&entry.game, NODES, &context.watch);
        Ok(Self { number: 1, review: Ok(review.context("the review was stopped")?), letters })
    }
}

impl Answer {
    pub fn status(&self) -> Status {
        match self.games.iter().all(|game| game.review.is_ok()) {
            _ if self.is_interrupted => Status::Interrupted,
            true => Status::Answered,
            false => Status::No,
        }
    }

    /// Those of the games that could be read.
    pub fn reviews(&self) -> Vec<&Review> {
        self.games.iter().flat_map(|game| &game.review).collect()
    }

    pub fn pgn(&self) -> String {
        self.reviews().into_iter().map(|review| review.annotated().to_string()).collect()
    }
}

impl Draw for Answer {
    fn draw(&self, form: Form) -> Result<Option<String>> {
        let draw = match form {
            Form::Svg => review::stacked_graphs,
            Form::Html => review::page,
            _ => bail!("a review can be drawn only as svg or html"),
        };
        let (reviews, letters) = (self.reviews(), self.games.first().map(|game| game.letters));
        Ok(letters.filter(|_| !reviews.is_empty()).map(|letters| draw(&reviews, letters)))
    }
}

#[derive(Default, Serialize)]
struct Json<'a> {
    game: usize,
    tags: Map<String, Value>,
    accuracy: Accuracy,
    moves: Vec<MoveJson>,
    pgn: Option<String>,
    error: Option<&'a str>,
}

#[derive(Default, Serialize)]
struct Accuracy {
    white: Option<f64>,
    black: Option<f64>,
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(rename = "move")]
    mv: String,
    best_move: Option<String>,
    score: i32,
    /// In moves, and negative if Black mates.
    mate: Option<i64>,
    chances: f64,
    judgement: Option<&'static str>,
    reason: Option<String>,
    best_line: Vec<String>,
}

impl Serialize for Reviewed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match &self.review {
            Err(error) => Json { game: self.number, error: Some(error), ..Json::default() },
            Ok(review) => {
                let [white, black] = Color::ALL
                    .map(|side| review.accuracy(side).map(|it| (it * 10.0).round() / 10.0));
                Json {
                    game: self.number,
                    tags: review.game.tags().map(|(name, it)| (name.into(), it.into())).collect(),
                    accuracy: Accuracy { white, black },
                    moves: review.moves.iter().map(|it| move_json(it, self.letters)).collect(),
                    pgn: Some(review.annotated().to_string()),
                    error: None,
                }
            }
        };
        json.serialize(serializer)
    }
}

fn move_json(reviewed: &ReviewedMove, letters: Letters) -> MoveJson {
    let (position, score) = (&reviewed.position, reviewed.after.score);
    MoveJson {
        mv: reviewed.mv.map_or("0000".into(), |mv| uci(position, mv)),
        best_move: reviewed.best_move().map(|mv| uci(position, mv)),
        score: score.0,
        mate: score.mate().map(|(_, moves)| i64::from(moves) * i64::from(score.0.signum())),
        chances: (score.points(Color::White) * 1000.0).round() / 1000.0,
        judgement: reviewed.fault().map(Fault::name),
        reason: reviewed.advice(letters).map(|advice| advice.reason),
        best_line: super::codes(position, &reviewed.before.line),
    }
}
