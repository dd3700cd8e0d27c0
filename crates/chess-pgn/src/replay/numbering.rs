//! Move numbers are not needed, but where they are given they show that a move was left out.

use plyworks_chess::Color;

use super::Replay;
use crate::Note;

#[derive(Default)]
pub struct Numbering {
    /// The number that was read last, until its move comes.
    pending: Option<Number>,
    /// How far the written numbers are ahead of the board's.
    lead: i64,
    has_started: bool,
    /// A set-up position often counts from 1, while its moves keep the numbers of their game.
    pub may_start_anywhere: bool,
}

#[derive(Clone, Copy)]
struct Number {
    value: u32,
    dots: u8,
    at: usize,
}

impl Numbering {
    pub fn awaits_move(&self) -> bool {
        self.pending.is_some()
    }
}

impl Replay<'_> {
    #[inline]
    pub(super) fn note_number(&mut self, value: u32, dots: u8) -> Result<(), Note> {
        // `12. 12...Nf6` says the same thing twice.
        if self.numbering.pending.is_some_and(|earlier| earlier.value != value) {
            let earlier = self.numbering.pending.take().map_or(0, |number| number.value);
            return Err(self.note(format!("the number {earlier} has no move after it")));
        }
        self.numbering.pending = Some(Number { value, dots, at: self.tokens.start() });
        Ok(())
    }

    /// Holds the number before a move against the board.
    #[inline]
    pub(super) fn check_number(&mut self) -> Result<(), Note> {
        let is_first = !std::mem::replace(&mut self.numbering.has_started, true);
        let Some(number) = self.numbering.pending.take() else { return Ok(()) };
        let position = self.cursor.position();
        let lead = i64::from(number.value) - i64::from(position.move_number());
        let has_wrong_side = number.dots > 2 && position.turn() == Color::White;
        if lead == self.numbering.lead && !has_wrong_side {
            return Ok(());
        }
        self.wrong_number(number, lead, is_first)
    }

    fn wrong_number(&mut self, number: Number, lead: i64, is_first: bool) -> Result<(), Note> {
        let written = format!(
            "{}{}{}",
            number.value,
            if number.dots > 2 { "..." } else { "." },
            self.quote()
        );
        let shifts = std::mem::replace(&mut self.numbering.lead, lead) != lead;
        if is_first && shifts && number.value > 0 && !self.numbering.may_start_anywhere {
            let cause =
                "the game does not start at move 1, and has no FEN tag to say where it does";
            return Err(self.note(format!("{written}: {cause}")));
        }
        // A return to the board's own count ends a slip that has been reported.
        if !shifts || !(is_first || lead == 0) {
            let position = self.cursor.position();
            let (side, expected) = (position.turn(), position.move_number());
            self.warn(format!("{written} is read as {side}'s move {expected}: is a move missing?"));
        }
        Ok(())
    }

    /// A line may end in the number of a move that was never made, but in no other number.
    pub(super) fn drop_number(&mut self) -> Result<(), Note> {
        match self.numbering.pending.take() {
            Some(Number { value, dots: 0, at }) => {
                Err(self.source.note(at, format!("{value}: this is neither a move nor a result")))
            }
            _ => Ok(()),
        }
    }
}
