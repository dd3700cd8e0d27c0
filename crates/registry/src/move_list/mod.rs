//! A list of moves of any game, with the numbers, brackets and quotes that people and programs
//! put in it. Where a list can be read in two ways, the rules decide; if they allow both, it is
//! refused.

mod words;

use plyworks_search::Notation;
use words::Word;
pub(crate) use words::split_words;
pub use words::{bare_list, split_squares};

use crate::presentation::too_late;
use crate::{Error, Presentation, Start};

/// How far one reading of a list gets.
struct Attempt<G> {
    game: G,
    codes: Vec<String>,
    error: Option<Error>,
}

/// What [`Presentation::play_moves`] does by default.
pub fn play_list<G: Notation>(
    presentation: &(impl Presentation<G> + ?Sized),
    game: &mut G,
    list: &str,
    start: &Start,
    played: &mut Vec<String>,
) -> Result<(), Error> {
    let split = |text| {
        let mut moves = presentation.split_moves(game, text);
        moves.retain(|text| !text.is_empty());
        moves
    };
    let attempt = |moves: &[&str]| {
        let (mut game, mut codes) = (game.clone(), Vec::with_capacity(moves.len()));
        let error = moves.iter().zip(1..).find_map(|(text, number)| {
            let read = match game.outcome() {
                Some(_) => Err(too_late(text)),
                None => presentation.read_move(&game, text, start),
            };
            let mv = match read {
                Ok(mv) => mv,
                Err(error) => return Some(Error::BadInput(format!("move {number}: {error}"))),
            };
            codes.push(game.move_code(mv));
            game.play(mv);
            None
        });
        Attempt { game, codes, error }
    };

    // The game's own way comes first, as its moves may hold any of these signs.
    let own = split(list);
    let mut best = attempt(&own);
    let is_settled = best.codes == own || !best.codes.is_empty() && words::is_numbered(list);
    let readings = match (!is_settled).then(|| words::readings(list)) {
        Some(Ok(readings)) => readings,
        Some(Err(error)) if best.error.is_some() => return Err(error),
        _ => Vec::new(),
    };
    for reading in readings.iter().skip(best.error.is_none().into()) {
        let moves = reading.iter().flat_map(|word| match word {
            Word::Pair(text) => vec![text.as_str()],
            Word::Other(text) => split(text),
        });
        let other = attempt(&Vec::from_iter(moves));
        match (&best.error, &other.error) {
            (None, None) if best.codes != other.codes => {
                let [one, other] = [best, other].map(|attempt| attempt.codes.join(" "));
                let why = format!("the list could mean `{one}` or `{other}`: write one of those");
                return Err(Error::BadInput(why));
            }
            (Some(_), None) => best = other,
            (Some(_), Some(_)) if other.codes.len() >= best.codes.len() => best = other,
            _ => {}
        }
    }
    *game = best.game;
    played.append(&mut best.codes);
    best.error.map_or(Ok(()), Err)
}
