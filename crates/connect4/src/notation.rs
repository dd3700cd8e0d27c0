//! Moves and positions as text: `4` and `......./…/...x...`.

use std::fmt;

use plyworks_grid::Mark;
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
        let (text, width) = (text.trim(), self.layout.width);
        let number = text.parse().ok().filter(|number| (1..=width).contains(number));
        let number: u32 = number.ok_or_else(|| {
            MoveError::new(format!("`{text}` is not a column: write a number from 1 to {width}"))
        })?;
        let column = Column(number as u8 - 1);
        let full = || MoveError::new(format!("column {column} is full"));
        self.landing(column).map(|_| column).ok_or_else(full)
    }

    fn sketch(&self) -> Sketch {
        Sketch::board(self.rows())
    }
}
