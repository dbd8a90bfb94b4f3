//! Has glibc hand freed memory back to the system. Left alone, it would keep the scratch space of
//! each backdrop and tune, and the last scene's pictures, resident for good.

use bevy::prelude::*;

use super::Transition;

/// Before any other thread starts.
pub fn tune_allocator() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two plain integers.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        // Above what a software renderer frees after a busy frame, or each would fault it in again.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 12 << 20);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        trim_heap.run_if(|transition: Res<Transition>| transition.darkness() > 0.0),
    );
}

fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `malloc_trim` only releases pages that are free.
    unsafe {
        libc::malloc_trim(0);
    }
}
