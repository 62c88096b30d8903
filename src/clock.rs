//! The time, in seconds from an arbitrary moment.

/// WebAssembly has no clock of its own. Pages, workers and Node all have `performance`.
#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
pub(crate) fn now() -> f64 {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(thread_local_v2, js_name = performance)]
        static PERFORMANCE: web_sys::Performance;
    }
    PERFORMANCE.with(web_sys::Performance::now) / 1000.0
}

#[cfg(not(all(feature = "wasm", target_arch = "wasm32")))]
pub(crate) fn now() -> f64 {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}
