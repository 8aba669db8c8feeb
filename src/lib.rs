//! railbird watches, rewinds and studies three games of pure chance in the terminal.
//!
//! The product is the program, so the modules are private. Imports run one way, down this list:
//!
//! - `cli`: the arguments, and the commands that only print
//! - `terminal`: the full screen: its event loop, threads and signals
//! - `ui`: widgets that draw the app
//! - `app`: the state machine
//! - `study`: statistics and odds
//! - `check`: reading and judging other programs' output
//! - `process`: running other programs
//! - `games`: the rules
//! - `text`: reading and writing numbers and words
//! - `blocking`, `threads`: streams and threads that work under unusual settings

mod app;
mod blocking;
mod check;
mod cli;
mod games;
mod process;
mod study;
mod terminal;
mod text;
mod threads;
mod ui;

pub use cli::run;
