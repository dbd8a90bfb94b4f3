//! Hands large buffers back to the system when they are freed.

/// Once glibc has seen a large buffer freed, it keeps later ones in each thread's heap. Rasterising
/// a backdrop or rendering music would then leave its scratch space resident for good.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two plain integers, and is called before any other thread starts.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
        // Setting that stops glibc from raising this one, and each frame would then shrink the heap.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 12 << 20);
    }
}
