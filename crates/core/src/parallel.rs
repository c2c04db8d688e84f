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

/// Runs `work` on a thread of the pool, from where [`both`] costs little.
pub fn enter<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    #[cfg(feature = "threads")]
    return rayon::scope(|_| work());
    #[cfg(not(feature = "threads"))]
    work()
}

/// Runs two jobs, at once if that `is_worthwhile`.
pub fn both<A: Send, B: Send>(
    is_worthwhile: bool,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    #[cfg(feature = "threads")]
    if is_worthwhile {
        return rayon::join(first, second);
    }
    let _ = is_worthwhile;
    (first(), second())
}
