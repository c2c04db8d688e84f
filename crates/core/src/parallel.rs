//! Work that uses every core with the `threads` feature, and gives the same results without.

#[cfg(feature = "threads")]
use rayon::prelude::*;

pub fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// The results come in the order of the items.
pub fn map<T: Send, R: Send>(items: &mut [T], work: impl Fn(&mut T) -> R + Send + Sync) -> Vec<R> {
    #[cfg(feature = "threads")]
    let items = items.par_iter_mut().with_max_len(1);
    #[cfg(not(feature = "threads"))]
    let items = items.iter_mut();
    items.map(work).collect()
}
