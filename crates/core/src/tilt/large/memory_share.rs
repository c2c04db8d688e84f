//! A share of the memory limit, for a thread that cannot use the search's one `Meter`.

use crate::Limit;

pub struct MemoryShare {
    pub spare: usize,
}

impl MemoryShare {
    pub fn charge(&mut self, bytes: usize) -> Result<(), Limit> {
        self.spare = self.spare.checked_sub(bytes).ok_or(Limit::Memory)?;
        Ok(())
    }

    /// Makes room for just this many more items.
    pub fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        self.charge((items.len() + more).saturating_sub(items.capacity()) * size_of::<T>())?;
        items.try_reserve_exact(more).map_err(|_| Limit::Memory)
    }

    pub fn free<T>(&mut self, items: Vec<T>) {
        self.spare += items.capacity() * size_of::<T>();
        drop(items);
    }
}
