//! Turns on which one cart may not enter a cell.

#[derive(Clone, Copy)]
pub struct Ban {
    pub cell: u32,
    /// The neighbour that it may not come from, or `None` for any.
    pub from: Option<u32>,
    pub first: u32,
    pub last: u32,
}

/// Sorted by cell.
#[derive(Clone, Default)]
pub struct Bans(Vec<Ban>);

impl Bans {
    pub fn add(&mut self, bans: Vec<Ban>) {
        self.0.extend(bans);
        self.0.sort_by_key(|ban| ban.cell);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The bans on stepping from one cell into another.
    #[inline]
    pub fn on(&self, from: u32, cell: u32) -> impl Iterator<Item = &Ban> {
        let here = self.0[self.0.partition_point(|ban| ban.cell < cell)..].iter();
        here.take_while(move |ban| ban.cell == cell)
            .filter(move |ban| ban.from.is_none_or(|only| only == from))
    }

    /// The last turn up to `turn`, and of its parity, on which this step is allowed.
    #[inline]
    pub fn last_allowed(&self, from: u32, cell: u32, mut turn: u32) -> Option<u32> {
        while let Some(ban) = self.on(from, cell).find(|ban| (ban.first..=ban.last).contains(&turn))
        {
            turn = turn.checked_sub((turn - ban.first) / 2 * 2 + 2)?;
        }
        Some(turn)
    }

    #[inline]
    pub fn allows(&self, from: u32, cell: u32, turn: u32) -> bool {
        !self.on(from, cell).any(|ban| (ban.first..=ban.last).contains(&turn))
    }
}
