//! Sliding tiles, as the registry has them.

use plyworks_grid::{Origin, Size};
use plyworks_registry::{Algorithm, Definition, Error, Input, PuzzleNotation, SetupOption, Start};
use plyworks_search::Sketch;

use crate::heuristics::{Estimator, LinearConflicts};
use crate::presentation::InFrame;
use crate::read::read;
use crate::tiles::{Frame, GAP};
use crate::{Heuristic, Sliding, Tiles, TilesError};

const USUAL_FRAME: Frame = Frame { width: 3, height: 3 };
const MOST_SCRAMBLING: u32 = 100_000;
/// With a lower estimate than this, a search is usually over before the databases would be built.
const NEAR: u32 = 22;

const TARGET: SetupOption = SetupOption::value(
    "target",
    "TILES",
    "sliding: the position to reach [default: in order, with the gap last]",
);
const SCRAMBLE: SetupOption = SetupOption::value(
    "scramble",
    "MOVES",
    "sliding: start so many random moves from the target [default: anywhere, by the seed]",
)
.not_saved();

/// The best comes first.
const HEURISTICS: [(Heuristic, &str, &str); 4] = [
    (Heuristic::Patterns, "patterns", "additive pattern databases, which are built once"),
    (Heuristic::Conflicts, "conflicts", "manhattan, and 2 for each tile that must make way"),
    (Heuristic::Manhattan, "manhattan", "the rows and columns between each tile and its place"),
    (Heuristic::Misplaced, "misplaced", "the tiles that are not in their places"),
];

/// The puzzle `sliding:WIDTHxHEIGHT`.
pub fn definition() -> Definition {
    let about = "sliding tiles, as sliding:4x4; a position is the rows, such as 8 6 7/2 5 4/3 0 1";
    let inputs = &[Input::Variant, Input::Position, Input::Option(TARGET), Input::Option(SCRAMBLE)];
    let mut builder = Definition::puzzle("sliding", about, inputs, open);
    for (heuristic, name, about) in HEURISTICS {
        builder = builder.heuristic_with(name, about, move |puzzle: &Sliding, request| {
            let (limits, threads) = (&request.limits, request.threads);
            let prepared = heuristic.prepare(&puzzle.target, limits, threads, &request.tables)?;
            Ok(move |_: &Sliding, tiles: &Tiles| prepared.estimate(tiles))
        });
    }
    builder
        .tuned(Algorithm::IdaStar, |puzzle, &tiles, name, request| {
            let known = HEURISTICS.iter().find(|known| known.1 == name);
            let heuristic = known.map_or(Heuristic::None, |known| known.0);
            let (limits, threads) = (&request.limits, request.threads);
            Some(Sliding { tiles, ..*puzzle }.solve_with(
                heuristic,
                limits,
                threads,
                &request.tables,
            ))
        })
        .solve_with(|puzzle, tiles| (Algorithm::IdaStar, quickest(tiles, &puzzle.target)))
        .trace_with("manhattan")
        .compare_with(&[Algorithm::AStar, Algorithm::IdaStar])
        .reversible()
        .presentation(InFrame)
        .build()
}

fn quickest(tiles: &Tiles, target: &Tiles) -> &'static str {
    let is_small = tiles.frame.cells() <= USUAL_FRAME.cells();
    let is_near = LinearConflicts::new(target).estimate(tiles).0 < NEAR;
    if is_small || is_near { "conflicts" } else { "patterns" }
}

fn open(start: &Start, warnings: &mut Vec<String>) -> Result<Sliding, Error> {
    if start.origin != Origin::default() {
        return Err(Error::bad_input("a move is the number on a tile: leave out --origin"));
    }
    let frame = start.variant.as_deref().map(frame).transpose()?;
    let tiles = start.position.as_deref().map(|text| read(text, frame, warnings));
    let tiles = tiles.transpose().map_err(Error::bad_input)?;
    let frame = tiles.map(|tiles| tiles.frame).or(frame);
    let target = match start.option(TARGET.name) {
        Some(text) => read(text, frame, warnings)
            .map_err(|error| Error::BadInput(format!("--target: {error}")))?,
        None => Tiles::in_order(frame.unwrap_or(USUAL_FRAME)),
    };
    match (tiles, start.option(SCRAMBLE.name)) {
        (Some(tiles), None) => Ok(Sliding { tiles, target }),
        (None, None) => Ok(Sliding::shuffled(target, start.seed)),
        (None, Some(moves)) => Ok(Sliding::scrambled(target, scrambling(moves)?, start.seed)),
        (Some(_), Some(_)) => {
            Err(Error::bad_input("--scramble makes a position: leave out --position"))
        }
    }
}

fn frame(text: &str) -> Result<Frame, Error> {
    let size: Size = text.parse().map_err(|_| Error::bad_input(TilesError::Size))?;
    Frame::new(size.width() as usize, size.height() as usize).map_err(Error::bad_input)
}

fn scrambling(text: &str) -> Result<u32, Error> {
    let moves = text.trim().parse().ok().filter(|&moves| moves <= MOST_SCRAMBLING);
    moves.ok_or_else(|| {
        Error::BadInput(format!("--scramble takes a number of moves, up to {MOST_SCRAMBLING}"))
    })
}

impl PuzzleNotation for Sliding {
    fn state_name(&self, tiles: &Tiles) -> String {
        tiles.to_string()
    }

    /// The tile that slides.
    fn step_name(&self, from: &Tiles, to: &Tiles) -> String {
        from.at(to.gap).to_string()
    }

    /// A sketch has one character for a tile, so only small boards have one.
    fn sketch(&self, tiles: &Tiles) -> Sketch {
        let digit =
            |&tile: &u8| if tile == GAP { Some('.') } else { char::from_digit(tile.into(), 10) };
        let rows = tiles.numbers().chunks(tiles.frame.width.into());
        let rows: Option<Vec<String>> = rows.map(|row| row.iter().map(digit).collect()).collect();
        Sketch::board(rows.unwrap_or_default())
    }

    fn obstacle(&self, &tiles: &Tiles) -> Option<String> {
        Sliding::obstacle(&Self { tiles, ..*self })
    }
}
