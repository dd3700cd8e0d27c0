//! One thread's games. It keeps the players' agents from one game to the next, but never more than two.

use fastrand::Rng;
use plyworks_registry::{Agent, Choice, Position, Turn};
use plyworks_search::{Outcome, Player, Watch};
use web_time::Instant;

use super::adjudication::Adjudicator;
use super::game::{End, MatchGame};
use super::time_control::after_move;
use super::{Contest, Forfeit};
use crate::{AnyGame, Ending, LabError};

pub struct Referee<'a> {
    contest: &'a Contest<'a>,
    start: &'a AnyGame,
    watch: &'a Watch,
    /// Each with its player's place in the contest.
    agents: Vec<(usize, Box<dyn Agent>)>,
}

impl<'a> Referee<'a> {
    pub fn new(contest: &'a Contest<'a>, start: &'a AnyGame, watch: &'a Watch) -> Self {
        Self { contest, start, watch, agents: Vec::new() }
    }

    /// Plays the contest's game with this index to its end. `None` if the contest was stopped.
    pub fn play(&mut self, index: u32) -> Result<Option<MatchGame<'a>>, LabError> {
        let Contest { terms, players, pairings, .. } = self.contest;
        let (places, number) = (pairings[(index / terms.games) as usize], index % terms.games);
        // Every pairing gets the same openings.
        let mut rng = Rng::with_seed(Rng::with_seed(terms.seed).u64(..) ^ u64::from(number / 2));
        let opening = terms.opening(self.start, number / 2, &mut rng.fork())?;
        let seeds = [(); 2].map(|()| rng.u64(..) ^ u64::from(index));
        let first_side =
            if number.is_multiple_of(2) { self.start.to_move() } else { !self.start.to_move() };
        let mut game = MatchGame::new(
            index + 1,
            opening,
            places.map(|place| &players[place]),
            first_side,
            terms.clock,
        );

        game.end = match self.start_agents(places, seeds, &mut game)? {
            Some(forfeit) => End::Forfeit(forfeit),
            None => self.play_out(places, &mut game)?,
        };
        // Whatever state it is in, the next game starts it afresh.
        let loser = game.forfeit().map(|forfeit| places[forfeit.player]);
        self.agents.retain(|(place, _)| Some(*place) != loser);
        Ok((!self.watch.is_stopped()).then_some(game))
    }

    /// Gives the forfeit of a player that cannot be started.
    fn start_agents(
        &mut self,
        places: [usize; 2],
        seeds: [u64; 2],
        game: &mut MatchGame,
    ) -> Result<Option<Forfeit>, LabError> {
        self.agents.retain_mut(|(place, agent)| places.contains(place) && agent.new_game());
        for (player, (place, seed)) in places.into_iter().zip(seeds).enumerate() {
            if self.agent(place).is_none() {
                let mut terms = self.contest.terms.for_agents(self.watch);
                terms.seed = seed;
                match self.contest.players[place].agent(&game.game, &terms) {
                    Err(LabError::Program(reason)) => {
                        return Ok(Some(Forfeit { player, is_on_time: false, reason }));
                    }
                    started => self.agents.extend(started?.map(|agent| (place, agent))),
                }
            }
            game.own_names[player] = self.agent(place).and_then(|agent| agent.name());
        }
        Ok(None)
    }

    fn agent(&mut self, place: usize) -> Option<&mut Box<dyn Agent>> {
        self.agents.iter_mut().find(|(own, _)| *own == place).map(|(_, agent)| agent)
    }

    /// Any draw is claimed at once.
    fn play_out(&mut self, places: [usize; 2], game: &mut MatchGame) -> Result<End, LabError> {
        let (watch, rules) = (self.watch, self.contest.terms.adjudication);
        let controls = [Player::First, Player::Second].map(|side| game.clock(side));
        let (mut clocks, mut adjudicator, mut verdict) = (controls, Adjudicator::default(), None);
        loop {
            if let Some(ending) =
                Ending::on_the_board(&game.game).or_else(|| Ending::by_claim(&game.game))
            {
                return Ok(End::ByTheRules(ending));
            } else if let Some((outcome, reason)) = verdict {
                return Ok(End::Adjudicated(outcome, reason));
            }
            let side = game.game.to_move();
            let (player, own) = (game.player_of(side), clocks[side.index()]);
            let agent =
                self.agent(places[player]).expect("a person was refused before the first game");
            // A player without a clock is shown as having the mover's.
            let shown = own.map(|own| clocks.map(|clock| clock.unwrap_or(own)));
            let began = Instant::now();
            let choice = agent.choose(&Turn::new(&game.game, shown, watch));
            let spent = began.elapsed();

            let forfeit = |position: &Position, is_on_time, what: String| {
                End::Forfeit(Forfeit { player, is_on_time, reason: with_position(&what, position) })
            };
            if let Some((clock, control)) = own.zip(controls[side.index()]) {
                clocks[side.index()] = after_move(clock, spent, control);
                if clocks[side.index()].is_none() {
                    let what =
                        format!("it took {spent:.2?} with {:.2?} on its clock", clock.remaining);
                    return Ok(forfeit(&game.game, true, what));
                }
            }
            let played = match choice {
                _ if watch.is_stopped() => return Ok(End::Adjudicated(Outcome::Draw, "stopped")),
                choice => choice.and_then(|choice| play_chosen(&mut game.game, choice)),
            };
            match played {
                Ok(choice) => {
                    verdict = adjudicator.after_move(rules, side, choice.score);
                    game.moves.push((choice, spent));
                }
                Err(LabError::Program(what)) => return Ok(forfeit(&game.game, false, what)),
                Err(error) => return Err(error),
            }
        }
    }
}

/// An agent of the user's own may give no move, or one that is not legal.
pub fn play_chosen(position: &mut Position, choice: Option<Choice>) -> Result<Choice, LabError> {
    let choice = choice.ok_or(LabError::Program("it gave no move".into()))?;
    match position.play_code(&choice.mv.code) {
        Err(LabError::BadInput(why)) => {
            Err(LabError::Program(format!("it made an illegal move: {why}")))
        }
        played => played.map(|_| choice),
    }
}

/// A program's failure, with the position in which it came. What the program wrote stays last.
pub fn with_position(what: &str, position: &Position) -> String {
    let text = Some(position.position_text()).filter(|text| (1..=1100).contains(&text.len()));
    let place = text.map_or_else(
        || format!("after the moves `{}`", position.played().join(" ")),
        |text| format!("in the position {text}"),
    );
    format!("{place}, {what}")
}
