//! A game in progress, between people, computers or one of each.

mod clock;
mod ending;
mod hint;
mod pointed;
pub(crate) mod record;
mod threats;
mod typed;
mod view;

use std::time::Duration;

use clock::GameClock;
pub use ending::Ending;
use plyworks_cache::Cache;
use plyworks_registry::{Agent, Choice, Terms, Turn};
use plyworks_search::engine::Clock;
use plyworks_search::{Outcome, Player, Watch};
pub use record::{Record, line_at, toml_error};
pub use view::MovesFrom;

use crate::{AnyGame, LabError, NamedMove, PlayerSpec, Rule};

/// A game being played, with its past and with the moves that were taken back.
pub struct Session {
    /// Before any move, even those that it was set up with.
    start: AnyGame,
    /// After those, where a rematch begins.
    opening: AnyGame,
    game: AnyGame,
    history: Vec<(Player, NamedMove)>,
    /// The codes of the moves taken back, the next to be redone last.
    undone: Vec<String>,
    players: [PlayerSpec; 2],
    /// `None` where a person plays.
    agents: [Option<Box<dyn Agent>>; 2],
    clock: Option<GameClock>,
    /// An end that the board does not show.
    verdict: Option<Ending>,
    /// What a loaded file says about the game, such as who played it.
    tags: Vec<(String, String)>,
    tables: Cache,
}

impl Session {
    /// Starts from `game`, with the players of the first and the second side. The moves that it was
    /// set up with are part of the game, and can be taken back.
    pub fn new(game: &AnyGame, players: [PlayerSpec; 2], seed: u64) -> Result<Self, LabError> {
        game.check_no_chance()?;
        let agents = [casual(&players[0], game, seed)?, casual(&players[1], game, !seed)?];
        let start = AnyGame::from(game.before_any_move()?);
        let mut session = Self {
            game: start.clone(),
            start,
            history: Vec::new(),
            opening: game.clone(),
            undone: Vec::new(),
            players,
            agents,
            clock: None,
            verdict: None,
            tags: Vec::new(),
            tables: Cache::default(),
        };
        game.played().iter().try_for_each(|code| session.advance(code))?;
        Ok(session)
    }

    /// A new game from the same opening and with the same clock, in which the players change sides.
    pub fn rematch(&self, seed: u64) -> Result<Self, LabError> {
        let mut players = self.players.clone();
        players[..self.game.info().players.len()].reverse();
        let mut rematch = Self::new(&self.opening, players, seed)?;
        self.clock.iter().for_each(|clock| rematch.set_clock(clock.control));
        Ok(rematch)
    }

    /// Gives each side this much time, and starts the mover's clock.
    pub fn set_clock(&mut self, control: Clock) {
        self.clock = Some(GameClock::new(control, [control.remaining; 2]));
    }

    /// Lets hints and the computer use the tables in this cache.
    #[doc(hidden)]
    pub fn lend_tables(&mut self, tables: Cache) {
        self.tables = tables;
    }

    /// Reads and writes moves in the language with this code from now on, if the game has it.
    pub fn set_language(&mut self, code: &str) {
        self.start.set_language(Some(code.into()));
        self.game.set_language(Some(code.into()));
    }

    /// The position now.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Who plays a side.
    pub fn player(&self, side: Player) -> &PlayerSpec {
        &self.players[side.index()]
    }

    /// The moves so far, each with who made it.
    pub fn history(&self) -> &[(Player, NamedMove)] {
        &self.history
    }

    /// Whether a person plays any side.
    pub fn has_human(&self) -> bool {
        self.agents[..self.game.info().players.len()].iter().any(Option::is_none)
    }

    /// Whether the game goes on, and a computer is to move.
    pub fn is_computers_turn(&self) -> bool {
        self.ending().is_none() && self.agents[self.game.to_move().index()].is_some()
    }

    /// What a side's clock shows now.
    pub fn time_left(&self, side: Player) -> Option<Duration> {
        if self.verdict.is_some_and(|ending| ending.rule == Rule::Time)
            && side == self.game.to_move()
        {
            return Some(Duration::ZERO);
        }
        let running = self.ending().is_none().then(|| self.game.to_move());
        self.clock.as_ref().map(|clock| clock.readings(running)[side.index()].remaining)
    }

    /// Ends the game if the mover's time has run out, and tells whether it just has.
    pub fn check_clock(&mut self) -> bool {
        let mover = self.game.to_move();
        let has_fallen = self.ending().is_none() && self.time_left(mover) == Some(Duration::ZERO);
        if has_fallen {
            self.verdict = Some(Ending::on_time(&self.game));
        }
        has_fallen
    }

    /// Says that this turn has taken so long already, as in a browser that keeps the game.
    #[doc(hidden)]
    pub fn carry_time(&mut self, spent: Duration) {
        self.clock.iter_mut().for_each(|clock| clock.carried = spent);
    }

    /// Runs `work` with the clocks stopped.
    #[doc(hidden)]
    pub fn paused<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.charge_mover();
        let result = work();
        self.clock.iter_mut().for_each(GameClock::restart);
        result
    }

    /// Plays the move that `text` names, for the side to move. After an error nothing has changed.
    pub fn play(&mut self, text: &str) -> Result<(), LabError> {
        self.check_not_over()?;
        let mover = self.game.to_move();
        let played = self.game.play(text)?;
        self.end_turn(mover, played);
        Ok(())
    }

    /// Lets the computer move, if it is one's turn. Stopping `watch` makes it move at once.
    pub fn let_computer_move(&mut self, watch: &Watch) -> Result<(), LabError> {
        if !self.has_human() && self.claim_draw().is_ok() {
            return Ok(());
        }
        let mover = self.game.to_move();
        let clocks = self.clock.as_ref().map(|clock| clock.readings(Some(mover)));
        let agent = self.agents[mover.index()].as_mut().filter(|_| self.game.outcome().is_none());
        let Some(agent) = agent else { return Ok(()) };
        let mut turn = Turn::new(&self.game, clocks, watch);
        turn.tables = Some(&self.tables);
        if let Some(Choice { mv, .. }) = agent.choose(&turn)?
            && !self.check_clock()
        {
            self.check_not_over()?;
            let played = self.game.play_code(&mv.code)?;
            self.end_turn(mover, played);
        }
        Ok(())
    }

    /// The same, but a person does not lose an opponent to a crash: the strongest algorithm takes
    /// its place. That is then told in a sentence.
    #[doc(hidden)]
    pub fn move_or_replace(&mut self, watch: &Watch) -> Result<Option<String>, LabError> {
        match self.let_computer_move(watch) {
            Err(LabError::Program(cause)) if self.has_human() => {
                let stand_in = PlayerSpec::strongest(&self.game);
                let news = format!("{cause}; {stand_in} plays on in its place");
                self.replace(self.game.to_move(), stand_in).map(|()| Some(news))
            }
            moved => moved.map(|()| None),
        }
    }

    /// Puts another player on one side, as when a program has crashed.
    pub fn replace(&mut self, side: Player, player: PlayerSpec) -> Result<(), LabError> {
        self.agents[side.index()] = casual(&player, &self.game, 0)?;
        self.players[side.index()] = player;
        Ok(())
    }

    /// The side to move gives up. That is a draw if the other could no longer win.
    pub fn resign(&mut self) -> Result<(), LabError> {
        self.end(Ending::by_giving_up(&self.game, Rule::Resignation))
    }

    /// Ends the game in a draw, if the rules allow the claim.
    pub fn claim_draw(&mut self) -> Result<(), LabError> {
        self.check_not_over()?;
        self.end(claim_in(&self.game)?)
    }

    /// Claims a draw by the move that `text` names, before the opponent can reply to it. If the
    /// rules do not allow the claim, the move is not played.
    pub fn claim_draw_with(&mut self, text: &str) -> Result<(), LabError> {
        self.check_not_over()?;
        let mut next = self.game.clone();
        next.play(text)?;
        let ending = claim_in(&next)?;
        self.play(text)?;
        self.end(ending)
    }

    /// Two people agree on a draw. Against a computer it is a [claim](Self::claim_draw).
    pub fn agree_draw(&mut self) -> Result<(), LabError> {
        let are_two_people = self.agents.iter().all(Option::is_none);
        match self.game.view().claim() {
            None if are_two_people => {
                self.end(Ending { outcome: Outcome::Draw, rule: Rule::Agreement })
            }
            None => Err(LabError::bad_input("the computer takes no offers of a draw")),
            Some(_) => self.claim_draw(),
        }
    }

    /// Takes back a resignation or the like, or else a person's last move and any replies to it.
    pub fn undo(&mut self) -> Result<(), LabError> {
        self.charge_mover();
        if self.verdict.take().is_some() {
            return Ok(());
        }
        let kept = self.last_by_a_person();
        let kept = kept.ok_or_else(|| LabError::bad_input("there is no move to take back"))?;
        self.game = self.position_after(kept)?;
        self.undone.extend(self.history.drain(kept..).rev().map(|(_, mv)| mv.code));
        Ok(())
    }

    /// Whether [`undo`](Self::undo) has anything to take back.
    pub fn can_undo(&self) -> bool {
        self.verdict.is_some() || self.last_by_a_person().is_some()
    }

    /// Whether [`redo`](Self::redo) has anything to play again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.ending().is_none()
    }

    /// Plays again what [`undo`](Self::undo) took back last.
    pub fn redo(&mut self) -> Result<(), LabError> {
        let code = self.undone.last().cloned();
        let code = code.ok_or_else(|| LabError::bad_input("there is no move to play again"))?;
        self.check_not_over()?;
        self.charge_mover();
        self.advance(&code)?;
        self.undone.pop();
        if self.is_computers_turn() && !self.undone.is_empty() { self.redo() } else { Ok(()) }
    }

    /// How the game has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.verdict.or_else(|| Ending::on_the_board(&self.game))
    }

    /// The game as it stood after so many of its moves, to look at: it has no computer and no clock.
    #[doc(hidden)]
    pub fn earlier(&self, plies: usize) -> Self {
        let history = self.history[..plies.min(self.history.len())].to_vec();
        Self {
            start: self.start.clone(),
            game: self.position_after(history.len()).expect("these moves were played before"),
            history,
            opening: self.opening.clone(),
            undone: Vec::new(),
            players: self.players.clone(),
            agents: [None, None],
            clock: None,
            verdict: None,
            tags: Vec::new(),
            tables: self.tables.clone(),
        }
    }

    fn last_by_a_person(&self) -> Option<usize> {
        self.history.iter().rposition(|(mover, _)| self.agents[mover.index()].is_none())
    }

    fn advance(&mut self, code: &str) -> Result<(), LabError> {
        let mover = self.game.to_move();
        self.history.push((mover, self.game.play_code(code)?));
        Ok(())
    }

    fn end_turn(&mut self, mover: Player, played: NamedMove) {
        self.history.push((mover, played));
        self.undone.clear();
        self.clock.iter_mut().for_each(|clock| clock.press(mover));
    }

    /// Replaying is quick, and a copy of each position would hold each one's whole history.
    fn position_after(&self, plies: usize) -> Result<AnyGame, LabError> {
        let mut game = self.start.clone();
        self.history[..plies].iter().try_for_each(|(_, mv)| game.play_code(&mv.code).map(drop))?;
        Ok(game)
    }

    fn charge_mover(&mut self) {
        let running = self.ending().is_none().then(|| self.game.to_move());
        self.clock.iter_mut().for_each(|clock| clock.charge(running));
    }

    fn end(&mut self, ending: Ending) -> Result<(), LabError> {
        self.check_not_over()?;
        self.charge_mover();
        self.verdict = Some(ending);
        Ok(())
    }

    fn check_not_over(&self) -> Result<(), LabError> {
        self.ending().map_or(Ok(()), |_| Err(LabError::bad_input("the game is over")))
    }
}

fn claim_in(game: &AnyGame) -> Result<Ending, LabError> {
    Ending::by_claim(game).ok_or_else(|| {
        LabError::BadInput(match game.view().explain_claims() {
            Some(grounds) => format!(
                "there is no draw to claim: that takes {grounds}, now or after the move that you name"
            ),
            None => format!("there is no draw to claim in {}", game.info().name),
        })
    })
}

/// The player's agent, for a game that is played for pleasure.
fn casual(
    player: &PlayerSpec,
    game: &AnyGame,
    seed: u64,
) -> Result<Option<Box<dyn Agent>>, LabError> {
    let mut terms = Terms::default();
    (terms.is_casual, terms.seed) = (true, seed);
    player.agent(game, &terms)
}
