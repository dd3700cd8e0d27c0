//! The points on which courses and books differ. None changes the value that a search finds.

/// How a search is to go about its work. The default is the commonest choice on each point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conventions {
    /// The end of the move list at which the search starts.
    pub direction: Direction,
    /// Whether equality is enough for a cutoff.
    pub cut: Cut,
    /// The order of the move list.
    pub order: Order,
    /// When the window is narrowed, as a trace shows it.
    pub update: Update,
    /// Whether iterative deepening first tries a narrow window.
    pub aspiration: Aspiration,
}

/// When α (or β) takes in a child's value. Both ways prune the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Update {
    /// After the test for a cutoff, which is value ≥ β.
    #[default]
    Last,
    /// Before the test, which is then α ≥ β.
    First,
}

/// Whether iterative deepening uses aspiration windows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aspiration {
    /// Each depth begins with a narrow window around the value of the one before.
    #[default]
    On,
    /// Each depth has the whole window.
    Off,
}

/// The end of the move list at which a search starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// From the first move to the last.
    #[default]
    Left,
    /// From the last move to the first.
    Right,
}

/// The inequality that causes a cutoff.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// value ≥ β.
    #[default]
    AtLeast,
    /// value > β, which prunes less where values are equal.
    Greater,
}

/// The order in which a search is given the moves.
///
/// `Best` and `Worst` show the two extremes of pruning. They need the very values that the search is
/// looking for, so a second search finds those, and its nodes are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// As the game lists them.
    #[default]
    Natural,
    /// The best move first.
    Best,
    /// The worst move first.
    Worst,
}
