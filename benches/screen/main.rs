//! Measures the full screen on a pseudo-terminal: `cargo bench --bench screen`.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/pty.rs"]
mod pty;

fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if std::env::args().any(|arg| arg == "--bench") {
        #[cfg(target_os = "linux")]
        measure::all();
        #[cfg(not(target_os = "linux"))]
        println!("This benchmark reads /proc, so it needs Linux.");
    }
}
