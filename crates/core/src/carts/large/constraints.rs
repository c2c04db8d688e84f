//! Turns on which one cart may not enter a cell.

#[derive(Clone, Copy)]
pub struct Constraint {
    pub cell: u32,
    /// The neighbour that it may not come from, or `None` for any.
    pub from: Option<u32>,
    pub first: u32,
    pub last: u32,
}

/// Sorted by cell.
#[derive(Clone, Default)]
pub struct Constraints(Vec<Constraint>);

impl Constraints {
    pub fn add(&mut self, constraints: Vec<Constraint>) {
        self.0.extend(constraints);
        self.0.sort_by_key(|constraint| constraint.cell);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The constraints on stepping from one cell into another.
    #[inline]
    pub fn on(&self, from: u32, cell: u32) -> impl Iterator<Item = &Constraint> {
        let here = self.0[self.0.partition_point(|constraint| constraint.cell < cell)..].iter();
        here.take_while(move |constraint| constraint.cell == cell)
            .filter(move |constraint| constraint.from.is_none_or(|only| only == from))
    }

    /// The last turn up to `turn`, and of its parity, on which this step is allowed.
    #[inline]
    pub fn last_allowed(&self, from: u32, cell: u32, mut turn: u32) -> Option<u32> {
        while let Some(constraint) = self
            .on(from, cell)
            .find(|constraint| (constraint.first..=constraint.last).contains(&turn))
        {
            turn = turn.checked_sub((turn - constraint.first) / 2 * 2 + 2)?;
        }
        Some(turn)
    }

    #[inline]
    pub fn allows(&self, from: u32, cell: u32, turn: u32) -> bool {
        !self.on(from, cell).any(|constraint| (constraint.first..=constraint.last).contains(&turn))
    }
}
