//! Every game that can be played against a player.
//!
//! The player makes one move where its opponent tries them all. It is asked about a position once,
//! and held to its answer, so the games that follow are counted once too.

use std::collections::HashMap;
use std::time::Duration;

use plyworks_registry::{Agent, Terms, Turn};
use plyworks_search::{Limits, MAX_DEPTH, Outcome, Player, Stop, Watch};
use web_time::Instant;

use super::referee::{play_chosen, with_position};
use crate::{AnyGame, LabError, NamedMove, PlayerSpec};

/// What a remembered position takes, with the slack of a hash map.
const BYTES_A_POSITION: usize = 400;

/// The terms of an audit.
///
/// ```
/// use plyworks_lab::{AnyGame, Audit, Setup};
///
/// let game = AnyGame::open("tictactoe", &Setup::default())?;
/// let [first, second] = Audit::new("greedy".parse()?).play(&game)?;
/// assert_eq!((first.results.losses, second.results.losses), (0, 12));
/// # Ok::<(), plyworks_lab::LabError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Audit {
    /// Who is audited.
    pub player: PlayerSpec,
    /// These hold for the audit, and not for the player's searches. Games are broken off at the
    /// depth; the nodes are the positions of the games, which the watch counts too.
    pub limits: Limits,
    /// The most lost games to keep for each side.
    pub most_listed: usize,
    /// Decides the player's random choices.
    pub seed: u64,
    /// How long past its second another program may stay silent before it loses the game.
    pub patience: Duration,
}

/// What an [`Audit`] found with the player on one side.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AuditedSide {
    /// How the games ended for the player.
    pub results: Results,
    /// The moves of the first games that it lost.
    pub lost_games: Vec<Vec<NamedMove>>,
    /// How often another program crashed, hung or made an illegal move. Each time, it lost that game.
    pub forfeits: u64,
    /// What happened the first time.
    pub first_forfeit: Option<String>,
    /// The limit that left some games unplayed.
    pub stop: Option<Stop>,
}

/// Games, counted by how they end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// Games won.
    pub wins: u128,
    /// Games drawn.
    pub draws: u128,
    /// Games lost.
    pub losses: u128,
    /// Games broken off at the depth limit.
    pub unfinished: u128,
}

impl Results {
    /// All the games.
    pub fn games(&self) -> u128 {
        self.wins + self.draws + self.losses + self.unfinished
    }

    fn combined(self, other: Self, by: fn(u128, u128) -> u128) -> Self {
        Self {
            wins: by(self.wins, other.wins),
            draws: by(self.draws, other.draws),
            losses: by(self.losses, other.losses),
            unfinished: by(self.unfinished, other.unfinished),
        }
    }
}

impl Audit {
    /// An audit without limits, which lists up to 1,000 lost games a side.
    pub fn new(player: PlayerSpec) -> Self {
        Self {
            player,
            limits: Limits::default(),
            most_listed: 1000,
            seed: 0,
            patience: Terms::default().patience,
        }
    }

    /// Plays every game from `start`, with the player on the first side and on the second.
    pub fn play(&self, start: &AnyGame) -> Result<[AuditedSide; 2], LabError> {
        self.check(start)?;
        let alarm = alarm(&self.limits);
        let audit = |side| Auditor::new(self, start, side, &alarm)?.finish(start);
        let (first, second) = rayon::join(|| audit(Player::First), || audit(Player::Second));
        Ok([first?, second?])
    }

    fn check(&self, start: &AnyGame) -> Result<(), LabError> {
        let (name, Limits { depth, nodes, time, .. }) = (start.info().name, &self.limits);
        let has_limit = depth.is_some() || nodes.is_some() || time.is_some();
        if start.info().is_puzzle() {
            Err(LabError::Unsupported(format!(
                "an audit needs a game for two, and {name} has one player"
            )))
        } else if start.outcome().is_some() {
            Err(LabError::bad_input("the game is over before the audit begins"))
        } else if start.info().is_vast && start.is_usual_start() && !has_limit {
            Err(LabError::Unsupported(format!(
                "{name} has too many games to play them all: give a later position, or a limit \
                 on the depth, the nodes or the time"
            )))
        } else {
            start.check_no_chance()
        }
    }
}

/// Stopped when the time is up or the limits' own watch is stopped. A player that was given the time
/// as a limit of its own would play differently.
fn alarm(limits: &Limits) -> Watch {
    let (began, time, watch) = (Instant::now(), limits.time, limits.watch.clone());
    Watch::until(move || watch.is_stopped() || time.is_some_and(|time| began.elapsed() >= time))
}

/// The audit of one side, which has half of the nodes and half of the memory.
struct Auditor<'a> {
    audit: &'a Audit,
    alarm: &'a Watch,
    side: Player,
    terms: Terms,
    /// `None` after it has failed, until it is needed again.
    agent: Option<Box<dyn Agent>>,
    /// By key and ply: the player's move there, and the games that follow.
    known: HashMap<(u128, usize), (NamedMove, Results)>,
    free_memory: usize,
    nodes_left: u64,
    moves: Vec<NamedMove>,
    found: AuditedSide,
}

impl<'a> Auditor<'a> {
    fn new(
        audit: &'a Audit,
        start: &AnyGame,
        side: Player,
        alarm: &'a Watch,
    ) -> Result<Self, LabError> {
        let mut terms = Terms::default();
        (terms.seed, terms.patience, terms.limits.watch) =
            (audit.seed, audit.patience, alarm.part());
        let agent = audit.player.agent(start, &terms)?.ok_or_else(|| {
            LabError::unsupported("an audit is of a computer: a person can `play` instead")
        })?;
        Ok(Self {
            audit,
            alarm,
            side,
            terms,
            agent: Some(agent),
            known: HashMap::new(),
            // A key does not show which repetitions would draw.
            free_memory: if start.info().ends_by_history { 0 } else { audit.limits.memory / 2 },
            nodes_left: audit.limits.nodes.map_or(u64::MAX, |nodes| nodes / 2),
            moves: Vec::new(),
            found: AuditedSide::default(),
        })
    }

    fn finish(mut self, start: &AnyGame) -> Result<AuditedSide, LabError> {
        self.visit(start)?;
        Ok(self.found)
    }

    fn visit(&mut self, game: &AnyGame) -> Result<(), LabError> {
        if self.must_stop() {
            return Ok(());
        }
        self.nodes_left -= 1;
        self.audit.limits.watch.advance(1);

        let is_own_turn = game.to_move() == self.side;
        let depth = self.audit.limits.depth.unwrap_or(MAX_DEPTH);
        match game.outcome().map(|outcome| if is_own_turn { outcome } else { -outcome }) {
            Some(Outcome::Win) => self.found.results.wins += 1,
            Some(Outcome::Draw) => self.found.results.draws += 1,
            Some(Outcome::Loss) => self.record_loss(),
            None if self.moves.len() >= depth as usize => self.found.results.unfinished += 1,
            None if is_own_turn => self.let_player_move(game)?,
            None => game.moves().into_iter().try_for_each(|mv| self.follow(game, mv))?,
        }
        Ok(())
    }

    fn let_player_move(&mut self, game: &AnyGame) -> Result<(), LabError> {
        let key = (game.key(), self.moves.len());
        if let Some((mv, results)) = self.known.get(&key) {
            if results.losses > 0 && self.has_room_to_list() {
                return self.follow(game, mv.clone());
            }
            self.found.results = self.found.results.combined(*results, u128::saturating_add);
            return Ok(());
        }
        let choice = self.ask(game);
        // A move that was chosen in a hurry is not the player's own.
        if self.must_stop() {
            return Ok(());
        }
        let mv = match choice {
            Err(LabError::Program(what)) => {
                self.found.forfeits += 1;
                self.found.first_forfeit.get_or_insert_with(|| with_position(&what, game));
                self.record_loss();
                return Ok(());
            }
            choice => choice?,
        };
        let before = self.found.results;
        self.follow(game, mv.clone())?;
        if let Some(rest) = self.free_memory.checked_sub(BYTES_A_POSITION) {
            self.free_memory = rest;
            self.known.insert(key, (mv, self.found.results.combined(before, u128::saturating_sub)));
        }
        Ok(())
    }

    fn ask(&mut self, game: &AnyGame) -> Result<NamedMove, LabError> {
        let (player, turn) = (&self.audit.player, Turn::new(game, None, self.alarm));
        ask(player, &mut self.agent, &self.terms, &turn)
    }

    fn follow(&mut self, game: &AnyGame, mv: NamedMove) -> Result<(), LabError> {
        let after = game.after(&mv)?;
        self.moves.push(mv);
        self.visit(&after)?;
        self.moves.pop();
        Ok(())
    }

    fn record_loss(&mut self) {
        self.found.results.losses += 1;
        if self.has_room_to_list() {
            self.found.lost_games.push(self.moves.clone());
        }
    }

    fn has_room_to_list(&self) -> bool {
        self.found.lost_games.len() < self.audit.most_listed
    }

    fn must_stop(&mut self) -> bool {
        self.found.stop = self.found.stop.or(match self.alarm.is_stopped() {
            true if self.audit.limits.watch.is_stopped() => Some(Stop::Interrupted),
            true => Some(Stop::Time),
            false => (self.nodes_left == 0).then_some(Stop::Nodes),
        });
        self.found.stop.is_some()
    }
}

/// The player's move. An agent that fails is dropped, and a new one is started for the next question.
pub fn ask(
    player: &PlayerSpec,
    agent: &mut Option<Box<dyn Agent>>,
    terms: &Terms,
    turn: &Turn<'_>,
) -> Result<NamedMove, LabError> {
    let mut position = AnyGame::from(turn.position.clone());
    let start = || {
        player
            .agent(&position, terms)
            .map(|agent| agent.expect("a person was refused at the start"))
    };
    let mut asked = agent.take().map_or_else(start, Ok)?;
    let choice = play_chosen(&mut position, asked.choose(turn)?)?;
    *agent = Some(asked);
    Ok(choice.mv)
}
