//! The Swap2 opening: one player sets out the first stones, and the other chooses a side.

use itertools::Itertools;

use super::command::Place;
use super::{Brain, OTHER, OWN, Reply};
use crate::gomoku::fair_opening;
use crate::mnk::Mnk;

impl Brain {
    /// Answers `SWAP2BOARD`: with three stones on an empty board, and else with a move or `SWAP`.
    pub(super) fn swap2(&mut self, places: &[Place]) -> Reply {
        let in_turn = |places: &[Place], sides: [_; 2]| {
            places.iter().copied().zip(sides.into_iter().cycle()).collect()
        };
        match places.len() {
            0 => {
                let points = fair_opening(&Mnk::new(self.rules()?), 3, 0);
                let places: Vec<_> = points.into_iter().map(|at| self.place(at)).try_collect()?;
                self.set_up(in_turn(&places, [OWN, OTHER]))?;
                Ok(places.iter().map(|(x, y)| format!("{x},{y}")).join(" "))
            }
            3 | 5 => {
                self.set_up(in_turn(places, [OTHER, OWN]))?;
                match self.search()? {
                    (_, true) => self.set_up(in_turn(places, [OWN, OTHER])).map(|()| "SWAP".into()),
                    (point, false) => self.put(self.place(point)?, OWN),
                }
            }
            _ => Err("SWAP2BOARD takes no stones, three or five".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::gomoku::serve_gomocup;

    #[test]
    fn each_stage_gets_one_answer() {
        let stages = ["", "7,7\n0,0\n8,7\n0,14\n9,7\n", "0,0\n7,7\n0,14\n8,7\n14,0\n", "7,7\n"];
        let stages = stages.map(|stones| format!("SWAP2BOARD\n{stones}DONE\n")).concat();
        let (input, mut output) = (format!("START 15\nINFO timeout_turn 50\n{stages}"), Vec::new());
        serve_gomocup(input.as_bytes(), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        let ["OK", three, "SWAP", one, error] = Vec::from_iter(output.lines())[..] else {
            panic!("{output}");
        };
        assert_eq!([three, one].map(|stones| stones.matches(',').count()), [3, 1]);
        assert!(error.starts_with("ERROR"));
    }
}
