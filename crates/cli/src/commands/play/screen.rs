//! The board with its panel: who plays, the clocks, the captures and the last moves.

use std::time::Duration;

use itertools::Itertools;
use plyworks_api::Settings;
use plyworks_draw::board::Board;
use plyworks_lab::Session;
use plyworks_search::Player;
use plyworks_text::excerpt;

use crate::console::Console;
use crate::output::layout;

/// With fewer rows than these beside the board, the sides stand together at the top.
const ROWS_FOR_TWO_ENDS: usize = 8;

pub struct Screen<'a> {
    pub console: &'a Console,
    pub settings: Settings,
    /// The side at the bottom.
    pub viewer: Player,
}

impl Screen<'_> {
    /// `board` is the session's, or one with more marks on it.
    pub fn draw(&self, session: &Session, board: Option<Board>) -> String {
        let Some(board) = board else { return self.console.spell(&session.game().position_text()) };
        let is_turned = session.game().info().has_two_ends && self.viewer == Player::Second;
        let board = board.flipped(is_turned).palette(self.settings.palette);
        let picture = board.text(self.settings.style(self.console.board_style()));
        let panel = self.panel(session, &board, picture.lines().count() - 1).join("\n");
        layout::beside(&picture, &panel, layout::width())
    }

    fn panel(&self, session: &Session, board: &Board, rows: usize) -> Vec<String> {
        let name = |side| self.name_line(session, board, side);
        let captures = |side| self.captures(session, board, side);
        if session.game().info().has_two_ends && rows >= ROWS_FOR_TWO_ENDS {
            let mut moves = self.last_moves(session, rows - 4);
            moves.resize(rows - 4, String::new());
            let (top, bottom) = (!self.viewer, self.viewer);
            return [vec![name(top), captures(top)], moves, vec![captures(bottom), name(bottom)]]
                .concat();
        }
        let sides = [Player::First, Player::Second].into_iter();
        let names = sides.take(session.game().info().players.len()).map(name).collect_vec();
        let moves = self.last_moves(session, rows.saturating_sub(names.len() + 1).max(2));
        [names, vec![String::new()], moves].concat()
    }

    fn name_line(&self, session: &Session, board: &Board, side: Player) -> String {
        let game = session.game();
        let legend = board.legend(side, self.settings.style(self.console.board_style()));
        let is_to_move = session.ending().is_none() && game.to_move() == side;
        let player = excerpt(session.player(side).text());
        let name = self.console.spell(&format!("{} ({player})", game.player_name(side)));
        let style = if is_to_move { anstyle::Style::new().bold() } else { anstyle::Style::new() };
        let parts =
            [legend, Some(format!("{style}{name}{style:#}")), session.time_left(side).map(clock)];
        parts.into_iter().flatten().join("  ")
    }

    fn captures(&self, session: &Session, board: &Board, side: Player) -> String {
        let standing = session.game().view().standing(side);
        let tray =
            board.tray(&standing.captured, !side, self.settings.style(self.console.board_style()));
        let lead = standing.lead.map(|points| format!("+{points}"));
        Some(tray).filter(|tray| !tray.is_empty()).into_iter().chain(lead).join(" ")
    }

    fn last_moves(&self, session: &Session, count: usize) -> Vec<String> {
        let rows = session.move_rows(false);
        let rows = &rows[rows.len().saturating_sub(count)..];
        let digits = rows.last().map_or(0, |(number, _)| number.to_string().len());
        let width = rows.iter().map(|(_, moves)| moves[0].chars().count()).max().unwrap_or(0);
        let row = |(number, moves): &(u32, Vec<String>)| {
            let moves = moves.iter().map(|mv| format!("{mv:width$}")).join("  ");
            self.console.spell(&format!("{number:digits$}. {moves}"))
        };
        rows.iter().map(row).collect()
    }
}

/// `2:58`, and with tenths when it is nearly over.
fn clock(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..10 => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}
