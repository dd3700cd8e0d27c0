//! The ranges of an unknown leaf, as a table.

use plyworks_api::game::cases::cells;
pub use plyworks_api::game::cases::sentences;
use plyworks_lab::Case;

use crate::output::Table;

pub fn table(name: &str, cases: &[Case], spell: impl Fn(&str) -> String) -> Table {
    let mut table =
        Table::default().words("range").numbers("value").numbers("best move").words("pruned");
    cases.iter().for_each(|case| table.push(cells(name, case).map(|cell| spell(&cell))));
    table
}
