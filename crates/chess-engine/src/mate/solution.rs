//! A whole solution, as a magazine prints it: the key, its threat, the variations and the tries.

use plyworks_chess::Move;
use plyworks_search::{Game, Stop};

use super::{Attack, Composition, MateSearch, Variation};

/// A helpmate that is not sound can have thousands of lines for one key.
const MOST_LINES_A_KEY: usize = 10;

/// How much of a solution to find.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    /// The most moves that the mate may take.
    pub moves: u32,
    /// The move at which the tree of variations ends.
    pub tree: u32,
    /// Whether one key is all.
    pub first_key: bool,
    /// Whether to find the tries, which takes about as long again.
    pub tries: bool,
}

/// As much of a problem's solution as was found before any limit.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// The quickest first.
    pub keys: Vec<Attack>,
    /// Whether a mate that is shorter than the first key's has been ruled out.
    pub is_shortest: bool,
    /// The quickest moves with which the first key would go on if the defender passed. There are
    /// none in a zugzwang. `None` if it gives check, or if they were not looked for.
    pub threats: Option<Vec<Attack>>,
    /// The defences to the first key.
    pub variations: Vec<Variation>,
    /// In a helpmate, the quickest ways from each key to the mate.
    pub lines: Vec<Vec<Move>>,
    /// Whether some of those are left out.
    pub has_more_lines: bool,
    /// `None` if they were not wanted, or a limit came first.
    pub tries: Option<Vec<Try>>,
    /// The limit that came before all but the tries was known.
    pub stop: Option<Stop>,
}

/// A first move that fails to just one of several defences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    /// The attacker's move.
    pub mv: Move,
    /// The defence.
    pub refutation: Move,
}

impl MateSearch {
    /// Finds a key, and hands it to `on_key` at once, as it does any quicker one. Then come the
    /// variations, and last the other keys, which can take far longer to rule out.
    #[doc(hidden)]
    pub fn solve(&mut self, wanted: Wanted, on_key: &mut dyn FnMut(Attack)) -> Solution {
        let mut solution = Solution::default();
        let Some(problem) = self.problem else { return solution };
        solution.stop = self.fill_in(&problem, &mut solution, wanted, on_key).err();
        if wanted.tries && !wanted.first_key && !problem.genre.is_helped() {
            let is_complete = solution.stop.is_none();
            let tries = is_complete.then(|| self.tries(&problem, &solution.keys, wanted.moves));
            solution.tries = tries.and_then(Result::ok);
        }
        solution
    }

    fn fill_in(
        &mut self,
        problem: &Composition,
        solution: &mut Solution,
        wanted: Wanted,
        on_key: &mut dyn FnMut(Attack),
    ) -> Result<(), Stop> {
        let mut most = wanted.moves;
        while let Some(key) = self.prover.any_attack(problem, most)? {
            (solution.keys, most) = (vec![key], key.moves - 1);
            on_key(key);
            if wanted.first_key {
                return Ok(());
            }
        }
        let Some(&key) = solution.keys.first() else { return Ok(()) };
        solution.is_shortest = true;
        if !problem.genre.is_helped() {
            solution.variations = self.variations(key, wanted.tree)?;
            solution.threats = self.threats(&problem.after(key.mv), key.moves - 1)?;
        }
        // Equally quick keys come first, in case a limit ends the search.
        self.add_attacks(problem, &mut solution.keys, key.moves)?;
        if wanted.moves > key.moves {
            self.add_attacks(problem, &mut solution.keys, wanted.moves)?;
        }
        for key in solution.keys.iter().filter(|_| problem.genre.is_helped()) {
            let (next, mut lines) = (problem.after(key.mv), Vec::new());
            self.add_lines(&next, key.moves - 1, &mut vec![key.mv], &mut lines)?;
            solution.has_more_lines |= lines.len() > MOST_LINES_A_KEY;
            solution.lines.extend(lines.into_iter().take(MOST_LINES_A_KEY));
        }
        Ok(())
    }

    fn threats(&mut self, after_key: &Composition, most: u32) -> Result<Option<Vec<Attack>>, Stop> {
        let Some(position) = after_key.position.after_pass() else { return Ok(None) };
        let passed = Composition { position, ..*after_key };
        let mut threats = Vec::from_iter(self.quickest(&passed, most)?);
        if let Some(quickest) = threats.first().copied() {
            self.add_attacks(&passed, &mut threats, quickest.moves)?;
        }
        Ok(Some(threats))
    }

    fn tries(
        &mut self,
        problem: &Composition,
        keys: &[Attack],
        most: u32,
    ) -> Result<Vec<Try>, Stop> {
        let mut tries = Vec::new();
        for mv in problem.moves().into_iter().filter(|&mv| keys.iter().all(|key| key.mv != mv)) {
            let (next, mut refutations) = (problem.after(mv), Vec::new());
            let defences = next.moves();
            for &defence in &defences {
                if refutations.len() < 2
                    && self.prover.shortest(&next.after(defence), most - 1)?.is_none()
                {
                    refutations.push(defence);
                }
            }
            if let ([refutation], 2..) = (&refutations[..], defences.len()) {
                tries.push(Try { mv, refutation: *refutation });
            }
        }
        Ok(tries)
    }

    /// Adds each way in which `line` leads on to a mate within `most` moves, up to one too many.
    fn add_lines(
        &mut self,
        problem: &Composition,
        most: u32,
        line: &mut Vec<Move>,
        lines: &mut Vec<Vec<Move>>,
    ) -> Result<(), Stop> {
        if problem.is_won() == Some(true) {
            lines.push(line.clone());
        }
        let most = most.saturating_sub(problem.is_starters_turn().into());
        for mv in problem.moves() {
            let next = problem.after(mv);
            if lines.len() <= MOST_LINES_A_KEY && self.prover.shortest(&next, most)?.is_some() {
                line.push(mv);
                self.add_lines(&next, most, line, lines)?;
                line.pop();
            }
        }
        Ok(())
    }
}
