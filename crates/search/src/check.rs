//! Finds slips in a game's rules, by playing it at random.
//!
//! A search trusts what the traits promise. Where a game breaks a promise, the search gives a wrong
//! answer without a word, so it pays to call [`rules`] in a test.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::budget::{Budget, map_entry_bytes};
use crate::{DeadEnd, Keyed, Limits, MAX_DEPTH, Notation, Outcome, Player, Sketch, Stop};

/// What [`rules`] found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Check {
    /// The games that were begun.
    pub games: u32,
    /// Those that were broken off at the depth limit.
    pub unfinished: u32,
    /// The moves that were named, played and taken back.
    pub moves: u64,
    /// The first slip, which ends the check.
    pub slip: Option<Slip>,
    /// The limit that ended it.
    pub stop: Option<Stop>,
}

/// A promise that a game has broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Which promise.
    pub kind: SlipKind,
    /// The names of the moves that lead to the position.
    pub moves: Vec<String>,
    /// What is wrong there, in words.
    pub fault: String,
}

/// The kinds of [`Slip`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SlipKind {
    /// The game is not over, and has no move.
    NoMoves,
    /// A list of moves holds one twice, or changes from one call to the next.
    MoveList,
    /// Taking a move back does not restore the position.
    Undo,
    /// Two positions that play differently share a key.
    Key,
    /// A move's name does not read back as that move.
    Name,
    /// The game's code panics.
    Panic,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", DeadEnd::place(self.moves.iter().map(String::as_str)), self.fault)
    }
}

/// Plays so many random games from `start`, and tries every move of each position on the way. The
/// limits' nodes are those moves.
pub fn rules<G: Notation + Keyed>(start: &G, games: u32, seed: u64, limits: &Limits) -> Check {
    let mut checker = Checker {
        rng: Rng::with_seed(seed),
        budget: Budget::new(limits),
        most_plies: limits.depth.unwrap_or(MAX_DEPTH) as usize,
        games: Vec::new(),
        seen: FxHashMap::default(),
        check: Check::default(),
    };
    let played =
        catch_unwind(AssertUnwindSafe(|| (0..games).try_for_each(|_| checker.play(start))));
    let end = played.unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(End::Slip(SlipKind::Panic, format!("the game's code panics: {message}")))
    });
    let Checker { mut check, mut games, budget, .. } = checker;
    (check.games, check.moves) = (games.len() as u32, budget.nodes());
    match end {
        Ok(()) => {}
        Err(End::Limit(stop)) => check.stop = Some(stop),
        Err(End::Slip(kind, fault)) => {
            check.slip = Some(Slip { kind, moves: games.pop().unwrap_or_default(), fault });
        }
    }
    check
}

/// Why the check ends early.
enum End {
    Limit(Stop),
    Slip(SlipKind, String),
}

struct Checker<G: Keyed> {
    rng: Rng,
    budget: Budget,
    most_plies: usize,
    /// The moves of each game so far.
    games: Vec<Vec<String>>,
    /// For each key: what it stood for, and the game and the ply at which it first came up.
    seen: FxHashMap<G::Key, (Snapshot<G>, usize, usize)>,
    check: Check,
}

impl<G: Notation + Keyed> Checker<G> {
    /// One copy of the game only goes forward. On the other, every move is also taken back, so state
    /// that `undo` forgets shows sooner or later as a difference between the two.
    fn play(&mut self, start: &G) -> Result<(), End> {
        self.games.push(Vec::new());
        let (mut fresh, mut worn) = (start.clone(), start.clone());
        for _ in 0..self.most_plies {
            let now = Snapshot::of(&fresh);
            check_move_list(&fresh, &now)?;
            if let Some(part) = now.difference(&Snapshot::of(&worn)) {
                let fault = format!("{part} depends on moves that were played and then undone");
                return Err(End::Slip(SlipKind::Undo, fault));
            }
            self.check_key(&fresh)?;
            if now.outcome.is_some() {
                return Ok(());
            }
            for &mv in &now.moves {
                self.budget.spend_node().map_err(End::Limit)?;
                check_name(&fresh, mv)?;
                // On the record while it is tried, in case it panics.
                self.line().push(fresh.move_name(mv));
                let undo = worn.play(mv);
                worn.undo(undo);
                let name = self.line().pop().unwrap_or_default();
                if let Some(part) = now.difference(&Snapshot::of(&worn)) {
                    let fault = format!("undoing the move {name} does not restore {part}");
                    return Err(End::Slip(SlipKind::Undo, fault));
                }
            }
            let mv = now.moves[self.rng.u32(..now.moves.len() as u32) as usize];
            self.line().push(fresh.move_name(mv));
            fresh.play(mv);
            worn.play(mv);
        }
        self.check.unfinished += 1;
        Ok(())
    }

    fn check_key(&mut self, game: &G) -> Result<(), End> {
        let now = Snapshot { sketch: Sketch::default(), ..Snapshot::of(game) };
        let Some((earlier, number, ply)) = self.seen.get(&now.key) else {
            let bytes = map_entry_bytes::<(G::Key, Snapshot<G>)>() + size_of_val(&now.moves[..]);
            if self.budget.claim(bytes).is_ok() {
                let place = (self.games.len() - 1, self.line().len());
                self.seen.insert(now.key, (now, place.0, place.1));
            }
            return Ok(());
        };
        let set = |moves: &[G::Move]| FxHashSet::from_iter(moves.iter().copied());
        let difference = match (earlier.outcome, now.outcome) {
            _ if earlier.to_move != now.to_move => "another player to move",
            (None, None) if set(&earlier.moves) != set(&now.moves) => "other moves",
            // A draw may come from the game's history, which a key need not hold.
            (Some(Outcome::Draw), _) | (_, Some(Outcome::Draw)) => return Ok(()),
            (then, now) if then != now => "another outcome",
            _ => return Ok(()),
        };
        let other = DeadEnd::place(self.games[*number][..*ply].iter().map(String::as_str));
        let fault = format!("the key is the same as {other}, but the position has {difference}");
        Err(End::Slip(SlipKind::Key, fault))
    }

    fn line(&mut self) -> &mut Vec<String> {
        self.games.last_mut().expect("a game has begun")
    }
}

fn check_move_list<G: Notation + Keyed>(game: &G, now: &Snapshot<G>) -> Result<(), End> {
    let mut listed = FxHashSet::default();
    if now.outcome.is_some() {
        Ok(())
    } else if now.moves.is_empty() {
        Err(End::Slip(SlipKind::NoMoves, DeadEnd::FAULT.into()))
    } else if let Some(&mv) = now.moves.iter().find(|&&mv| !listed.insert(mv)) {
        let fault = format!("the move {} is listed twice", game.move_name(mv));
        Err(End::Slip(SlipKind::MoveList, fault))
    } else if !game.moves().into_iter().eq(now.moves.iter().copied()) {
        Err(End::Slip(SlipKind::MoveList, "the moves come in another order each time".into()))
    } else {
        Ok(())
    }
}

fn check_name<G: Notation>(game: &G, mv: G::Move) -> Result<(), End> {
    let code = game.move_code(mv);
    if code.is_empty() || code.contains(char::is_whitespace) {
        let fault = format!("the move `{code}` is not one word, so a list of moves cannot hold it");
        return Err(End::Slip(SlipKind::Name, fault));
    }
    [game.move_name(mv), code].into_iter().try_for_each(|name| match game.read_move(&name) {
        Ok(read) if read == mv => Ok(()),
        Ok(_) => Err(End::Slip(SlipKind::Name, format!("the name {name} reads as another move"))),
        Err(why) => Err(End::Slip(SlipKind::Name, format!("the name {name} is not read: {why}"))),
    })
}

/// All that can be seen of a position from outside.
struct Snapshot<G: Keyed> {
    to_move: Player,
    sketch: Sketch,
    outcome: Option<Outcome>,
    moves: Vec<G::Move>,
    key: G::Key,
}

impl<G: Notation + Keyed> Snapshot<G> {
    fn of(game: &G) -> Self {
        let outcome = game.outcome();
        let moves = outcome.is_none().then(|| game.moves()).into_iter().flatten().collect();
        Self { to_move: game.to_move(), sketch: game.sketch(), outcome, moves, key: game.key() }
    }

    fn difference(&self, other: &Self) -> Option<&'static str> {
        let parts = [
            (self.to_move != other.to_move, "the player to move"),
            (self.sketch != other.sketch, "the board"),
            (self.outcome != other.outcome, "the outcome"),
            (self.moves != other.moves, "the list of moves"),
            (self.key != other.key, "the key"),
        ];
        parts.into_iter().find(|&(differs, _)| differs).map(|(_, part)| part)
    }
}
