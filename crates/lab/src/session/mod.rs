//! A game in progress, between people, computers or one of each.

mod chess_reason;
mod clock;
mod ending;
mod hint;
mod record;
mod view;

use std::time::Duration;

use plyworks_chess::notation::{Letters, MoveReader, uci};
use plyworks_search::engine::Clock;
use plyworks_search::{Outcome, Player, Watch};

pub use ending::{Ending, Rule};
pub use hint::Hint;
pub use record::Record;
pub use view::Side;

use crate::computer::{Computer, Terms};
use crate::{AnyGame, LabError, NamedMove, PlayerSpec};
use clock::GameClock;

/// A game being played, with its past and with the moves that were taken back.
pub struct Session {
    /// Before any move, even those that it was set up with.
    start: AnyGame,
    game: AnyGame,
    history: Vec<(Player, NamedMove)>,
    /// The codes of the moves taken back, the next to be redone last.
    undone: Vec<String>,
    players: [PlayerSpec; 2],
    /// `None` where a person plays.
    computers: [Option<Computer>; 2],
    clock: Option<GameClock>,
    /// An end that the board does not show.
    verdict: Option<Ending>,
    letters: Letters,
    /// What a loaded PGN file says about the game, such as who played it.
    tags: Vec<(String, String)>,
}

impl Session {
    /// Starts from `game`, with the players of the first and the second side. The moves that it was
    /// set up with are part of the game, and can be taken back.
    pub fn new(game: &AnyGame, players: [PlayerSpec; 2], seed: u64) -> Result<Self, LabError> {
        game.position().check_no_chance()?;
        let seat = |player, seed| Computer::sit_down(player, game, &Terms::casual(), seed);
        let computers = [seat(&players[0], seed)?, seat(&players[1], !seed)?];
        let start = game.before_any_move()?;
        let mut session = Self {
            game: start.clone(),
            start,
            history: Vec::new(),
            undone: Vec::new(),
            players,
            computers,
            clock: None,
            verdict: None,
            letters: Letters::default(),
            tags: Vec::new(),
        };
        game.position().played().split_whitespace().try_for_each(|code| session.advance(code))?;
        Ok(session)
    }

    /// Gives each side this much time, and starts the mover's clock.
    pub fn set_clock(&mut self, control: Clock) {
        self.clock = Some(GameClock::new(control, [control.remaining; 2]));
    }

    /// Reads and writes chess moves in this language from now on.
    pub fn set_letters(&mut self, letters: Letters) {
        self.letters = letters;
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
        self.computers[..self.game.info().players.len()].iter().any(Option::is_none)
    }

    /// Whether the game goes on, and a computer is to move.
    pub fn is_computers_turn(&self) -> bool {
        self.ending().is_none() && self.computers[self.game.to_move().index()].is_some()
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
        let (mover, mut code) = (self.game.to_move(), text.to_owned());
        if let Some(position) = self.game.position().as_chess().map(|chess| chess.position()) {
            let mv = MoveReader::new(self.letters).read(position, &text.replace(" to ", "-"));
            code = uci(position, mv.map_err(LabError::bad_input)?);
        }
        self.advance(&code)?;
        self.undone.clear();
        self.clock.iter_mut().for_each(|clock| clock.press(mover));
        Ok(())
    }

    /// Lets the computer move, if it is one's turn. Stopping `watch` makes it move at once.
    pub fn let_computer_move(&mut self, watch: &Watch) -> Result<(), LabError> {
        if !self.has_human() && self.claim_draw().is_ok() {
            return Ok(());
        }
        let mover = self.game.to_move();
        let clocks = self.clock.as_ref().map(|clock| clock.readings(Some(mover)));
        let Some(computer) = &mut self.computers[mover.index()] else { return Ok(()) };
        match computer.choose(&self.game, clocks, watch)? {
            Some(mv) if !self.check_clock() => self.play(&mv.code),
            _ => Ok(()),
        }
    }

    /// Seats another player on one side, as when a program has crashed.
    pub fn replace(&mut self, side: Player, player: PlayerSpec) -> Result<(), LabError> {
        self.computers[side.index()] =
            Computer::sit_down(&player, &self.game, &Terms::casual(), 0)?;
        self.players[side.index()] = player;
        Ok(())
    }

    /// The side to move gives up.
    pub fn resign(&mut self) -> Result<(), LabError> {
        self.end(Ending::of_mover(&self.game, Outcome::Loss, Rule::Resignation))
    }

    /// Ends the game in a draw, if the rules allow the claim.
    pub fn claim_draw(&mut self) -> Result<(), LabError> {
        self.check_not_over()?;
        let rule = Rule::claimable(&self.game).ok_or_else(|| {
            LabError::bad_input(
                "there is no draw to claim: in chess, that takes the same position three times, \
                 or fifty moves by each side without a capture or a pawn move",
            )
        })?;
        self.end(Ending { outcome: Outcome::Draw, rule })
    }

    /// Two people agree on a draw. Against a computer it is a [claim](Self::claim_draw).
    pub fn agree_draw(&mut self) -> Result<(), LabError> {
        let are_two_people = self.computers.iter().all(Option::is_none);
        match Rule::claimable(&self.game) {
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
        let by_a_person = |(mover, _): &(Player, _)| self.computers[mover.index()].is_none();
        let kept = self.history.iter().rposition(by_a_person);
        let kept = kept.ok_or_else(|| LabError::bad_input("there is no move to take back"))?;
        self.game = self.position_after(kept)?;
        self.undone.extend(self.history.drain(kept..).rev().map(|(_, mv)| mv.code));
        Ok(())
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

    fn advance(&mut self, code: &str) -> Result<(), LabError> {
        let mover = self.game.to_move();
        self.history.push((mover, self.game.play(code)?));
        Ok(())
    }

    /// Replaying is quick, and a copy of each position would hold each one's whole history.
    fn position_after(&self, plies: usize) -> Result<AnyGame, LabError> {
        let mut game = self.start.clone();
        self.history[..plies].iter().try_for_each(|(_, mv)| game.play(&mv.code).map(drop))?;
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
