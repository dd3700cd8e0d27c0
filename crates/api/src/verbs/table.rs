//! How each verb gets from a [`Call`] to its request, and from its answer to a [`Reply`].

use anyhow::Result;
use plyworks_knight::Board;
use serde_json::to_string;

use super::{Call, Reply, contest};
use crate::game::exercise::Marked;
use crate::game::{self, Lineup};
use crate::{Named, Status, chess, perft, tour, workbench};

pub type Verb = fn(&mut Call) -> Result<Reply>;

/// A verb whose request takes the context and these arguments. `drawn` if its answer has a picture.
macro_rules! verb {
    (drawn $module:path $(, |$call:ident| $($argument:expr),+)?) => {
        |call| {
            let answer = verb!(@answer call, $module $(, |$call| $($argument),+)?);
            Reply::drawn(answer.status(), answer)
        }
    };
    (@answer $own:ident, $module:path) => {{
        use $module as command;
        $own.request::<command::Request>()?.answer($own.context)?
    }};
    (@answer $own:ident, $module:path, |$call:ident| $($argument:expr),+) => {{
        use $module as command;
        let $call = $own;
        $call.request::<command::Request>()?.answer($call.context, $($argument),+)?
    }};
    ($module:path $(, |$call:ident| $($argument:expr),+)?) => {
        |call| {
            let answer = verb!(@answer call, $module $(, |$call| $($argument),+)?);
            Reply::new(&answer, answer.status())
        }
    };
}

pub const VERBS: &[(&str, Verb)] = &[
    ("solve", solve),
    ("analyze", analyze),
    ("compare", verb!(drawn game::compare)),
    ("trace", verb!(drawn game::trace)),
    ("exercise", exercise),
    ("census", verb!(game::census)),
    ("match", contest::play_match),
    ("tournament", contest::play_tournament),
    ("match/merge", contest::merge_match),
    ("tournament/merge", contest::merge_tournament),
    ("audit", verb!(game::audit, |call| &Lineup::default())),
    ("grade", grade),
    ("check", verb!(game::check)),
    ("list", |call| Reply::new(&game::list::answer(call.context), Status::Answered)),
    ("perft", verb!(perft::count, |call| None, &|_, stage| stage(&call.context.watch))),
    ("perft/suite", perft_suite),
    ("perft/merge", merge_counts),
    ("perft/boards", verb!(perft::boards, |call| &|_, stage| stage(&call.context.watch))),
    ("tour", find_tour),
    ("tour/count", count_tours),
    ("tour/list", list_tours),
    ("tour/compare", verb!(drawn tour::compare)),
    ("tour/refute", refute_tour),
    ("tour/verify", verify_tour),
    ("tour/walk", |call| {
        Reply::new(&call.request::<tour::walk::Request>()?.answer()?, Status::Answered)
    }),
    ("chess/show", verb!(drawn chess::show)),
    ("chess/mate", solve_problem),
    ("chess/endgame", verb!(drawn chess::endgame)),
    ("chess/eval", verb!(chess::eval)),
    ("chess/book", verb!(chess::book, |call| None)),
    ("chess/pgn", check_games),
    ("chess/review", review_games),
    ("chess/epd", score_problems),
    ("board", |call| {
        let answer = call.request::<workbench::board::Request>()?.answer(call.context)?;
        Reply::new(&answer, Status::Answered)
    }),
    ("play", play),
    ("explore", explore),
    ("learn", |call| {
        Reply::new(&call.request::<workbench::learn::Request>()?.answer()?, Status::Answered)
    }),
    ("settings", |call| {
        let answer = call.request::<workbench::settings::Request>()?.answer(call.context)?;
        Reply::new(&answer, Status::Answered)
    }),
    ("chess/techniques", measure_techniques),
    ("bench", verb!(chess::bench)),
];

/// With `text`, a batch of lists of moves; with `positions`, one of positions.
fn solve(call: &mut Call) -> Result<Reply> {
    let (batch, positions) = (call.take("text")?, call.take("positions")?);
    let (request, mut lines) = (call.request::<game::solve::Request>()?, Vec::new());
    let keep = |line: &game::solve::Line| {
        lines.push(to_string(line)?);
        Ok(())
    };
    let status = match (batch, positions) {
        (Some(batch), None) => request.answer_batch(call.context, &batch, None, keep)?,
        (None, Some(positions)) => {
            request.answer_positions(call.context, &positions, None, keep)?
        }
        (Some(_), Some(_)) => anyhow::bail!("give either lists of moves or positions"),
        (None, None) => {
            let answer = request.answer(call.context)?;
            return Reply::drawn(answer.status(), answer);
        }
    };
    Reply::list(&lines, status)
}

fn analyze(call: &mut Call) -> Result<Reply> {
    use game::analyze::{Answer, Request};
    let answer = call.request::<Request>()?.answer(call.context, |game, finding| {
        let partial = Answer { game: game.clone(), finding: finding.clone() };
        to_string(&partial).iter().for_each(|json| (call.on_partial)(json));
    })?;
    Reply::new(&answer, answer.status())
}

/// With `text`, a saved game goes on.
fn play(call: &mut Call) -> Result<Reply> {
    use workbench::play::{NewGame, SavedGame};
    let answer = match call.text()? {
        Some(saved) => call.request::<SavedGame>()?.answer(call.context, &saved.content)?,
        None => call.request::<NewGame>()?.answer(call.context)?,
    };
    Reply::new(&answer, Status::Answered)
}

fn explore(call: &mut Call) -> Result<Reply> {
    let answer =
        call.request::<workbench::explore::Request>()?.answer(call.context, |partial| {
            to_string(partial).iter().for_each(|json| (call.on_partial)(json));
        })?;
    Reply::new(&answer, Status::Answered)
}

/// With `text`, the marks for that answer.
fn exercise(call: &mut Call) -> Result<Reply> {
    let (answer, request) = (call.text()?, call.request::<game::exercise::Request>()?);
    if cfg!(feature = "site") {
        // The page takes only the tree, so the sheets and the marking need not be downloaded.
        return Reply::new(&request.answer(call.context)?, Status::Answered);
    } else if let Some(exercises) = request.for_puzzle(call.context)? {
        return match answer.map(|answer| exercises.mark(&answer)) {
            Some(marked) => Reply::new(&marked, marked.status()),
            None => Reply::drawn(Status::Answered, exercises),
        };
    }
    let Some(answer) = answer else {
        return Reply::drawn(Status::Answered, request.answer(call.context)?);
    };
    let marked = request.mark(call.context, &[answer])?;
    Reply::new(&marked[0], Marked::status(&marked))
}

fn grade(call: &mut Call) -> Result<Reply> {
    let (text, request) = (call.needed_text()?, call.request::<game::grade::Request>()?);
    let answer = request.answer(call.context, &Lineup::default(), &text.content)?;
    Reply::new(&answer, answer.status())
}

fn perft_suite(call: &mut Call) -> Result<Reply> {
    let file = call.text()?.map(records).transpose()?;
    let answer = call.request::<perft::suite::Request>()?.answer(call.context, file.as_ref())?;
    Reply::new(&answer, answer.status())
}

fn merge_counts(call: &mut Call) -> Result<Reply> {
    Reply::new(&perft::merge::answer([call.needed_text()])?, Status::Answered)
}

/// The board that `--board FILE` would give, as text.
fn drawn_board(call: &mut Call) -> Result<Option<Board>> {
    Ok(call.take("board")?.map(|drawing| Board::from_drawing(&drawing)).transpose()?)
}

fn find_tour(call: &mut Call) -> Result<Reply> {
    let (board, request) = (drawn_board(call)?, call.request::<tour::find::Request>()?);
    let answer = request.answer(call.context, board.as_ref())?;
    Reply::drawn(answer.status(), answer)
}

fn count_tours(call: &mut Call) -> Result<Reply> {
    let (board, request) = (drawn_board(call)?, call.request::<tour::count::Request>()?);
    let answer = request.answer(call.context, board.as_ref())?;
    Reply::new(&answer, answer.status())
}

/// All are kept in memory, so there has to be a limit.
fn list_tours(call: &mut Call) -> Result<Reply> {
    const MOST_BYTES: usize = 64 << 20;
    let (board, request) = (drawn_board(call)?, call.request::<tour::list::Request>()?);
    let (mut tours, mut bytes) = (Vec::new(), 0);
    let answer = request.answer(call.context, board.as_ref(), &mut |tour| {
        let json = to_string(tour)?;
        bytes += json.len();
        anyhow::ensure!(
            bytes <= MOST_BYTES,
            "these are too many tours to hold: give a lower limit"
        );
        tours.push(json);
        Ok(())
    })?;
    Reply::list(&tours, answer.status())
}

fn refute_tour(call: &mut Call) -> Result<Reply> {
    let (board, request) = (drawn_board(call)?, call.request::<tour::refute::Request>()?);
    let answer = request.answer(call.context, board.as_ref())?;
    Reply::drawn(answer.status(), answer)
}

fn verify_tour(call: &mut Call) -> Result<Reply> {
    let (text, board) = (call.needed_text()?, drawn_board(call)?);
    let answer = call.request::<tour::verify::Request>()?.answer(&text, board.as_ref())?;
    Reply::new(&answer, answer.status())
}

fn solve_problem(call: &mut Call) -> Result<Reply> {
    let answer = call.request::<chess::mate::Request>()?.answer(call.context, &mut |so_far| {
        to_string(so_far).iter().for_each(|json| (call.on_partial)(json));
    })?;
    Reply::new(&answer, answer.status())
}

fn check_games(call: &mut Call) -> Result<Reply> {
    let (Named { name, content }, mut games) = (call.needed_text()?, Vec::new());
    let file = Ok(Named { name, content: content.as_bytes() });
    let wanted = chess::pgn::Wanted { json: true, pgn: None };
    let request = call.request::<chess::pgn::Request>()?;
    let answer = request.answer(call.context, [file], wanted, &mut |_, digests| {
        games.extend(digests.iter().map(|game| game.description.clone()));
        Ok(())
    })?;
    Reply::list(&games, answer.status())
}

fn review_games(call: &mut Call) -> Result<Reply> {
    let (Named { name, content }, request) =
        (call.needed_text()?, call.request::<chess::review::Request>()?);
    let file = Named { name, content: &mut content.as_bytes() as _ };
    let answer = request.answer(call.context, file, &mut |game| {
        (call.on_partial)(&to_string(game)?);
        Ok(())
    })?;
    Reply::drawn(answer.status(), answer)
}

fn score_problems(call: &mut Call) -> Result<Reply> {
    let (file, context) = (records(call.needed_text()?)?, call.context);
    let request = call.request::<chess::epd::Request>()?;
    let answer = request.answer(context, &file, &|error| context.warn(error))?;
    Reply::new(&answer, answer.status())
}

fn measure_techniques(call: &mut Call) -> Result<Reply> {
    let answer = call.request::<chess::techniques::Request>()?.answer(call.context, None)?;
    Reply::new(&answer, answer.status)
}

fn records(Named { name, content }: Named<String>) -> Result<chess::Records> {
    Ok(Named { name, content: plyworks_chess_pgn::read_records(content.as_bytes())? })
}
