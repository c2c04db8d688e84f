//! Large tables come from mimalloc, and everything else from the system's allocator.
//!
//! mimalloc maps memory in huge pages, which speeds a large search up by a third. But the kernel
//! clears 2 MB for each one that is touched, and that takes longer than solving a 100x100 board.
#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};

use mimalloc::MiMalloc;

/// More than any table of a 100x100 board, and no more than a full chunk of a search's queue.
const LARGE: usize = 128 << 10;

struct BySize;

#[global_allocator]
static ALLOCATOR: BySize = BySize;

// SAFETY: a block is freed with the size that it was made with, so it returns to its own allocator.
// The trait's own `realloc` makes a new block and frees the old, so it keeps to that.
unsafe impl GlobalAlloc for BySize {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { if layout.size() < LARGE { System.alloc(layout) } else { MiMalloc.alloc(layout) } }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe {
            if layout.size() < LARGE {
                System.dealloc(block, layout);
            } else {
                MiMalloc.dealloc(block, layout);
            }
        }
    }
}
