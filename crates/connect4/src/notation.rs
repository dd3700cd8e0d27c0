//! Moves and positions as text: `4` and `......./…/...x...`.

use std::fmt;

use plyworks_grid::{Mark, Origin};
use plyworks_search::{MoveError, Notation, Sketch};

use crate::{Column, ConnectFour};

impl ConnectFour {
    fn rows(&self) -> Vec<String> {
        self.size().mark_rows(|square| Some([Mark::X, Mark::O][self.stone(square)?.index()]))
    }
}

/// The form that [`ConnectFour::read`] reads.
impl fmt::Display for ConnectFour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}

impl Notation for ConnectFour {
    fn move_name(&self, column: Column) -> String {
        column.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Column, MoveError> {
        self.read_column(text, Origin::One)
    }

    fn sketch(&self) -> Sketch {
        Sketch::board(self.rows())
    }
}
