//! Remakes the pictures in `assets/pictures` from the real program:
//! `cargo run --release --example pictures --features pictures`.

#[cfg(unix)]
mod paint;
#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(unix)]
mod scenes;

fn main() {
    #[cfg(unix)]
    scenes::shoot_all();
    #[cfg(not(unix))]
    println!("The pictures are taken on a Unix pseudo-terminal.");
}
