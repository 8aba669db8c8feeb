//! The environment variables that every program gets.

use std::env;
use std::ffi::OsString;

/// Makes a sanitizer's fatal report end the program with a signal, like any other crash.
pub fn for_sanitizers() -> Vec<(&'static str, OsString)> {
    const ABORT: &str = "abort_on_error=1";
    // A leak is no crash. And without the last option, AddressSanitizer refuses to run when
    // railbird's clock is loaded before it.
    let address = format!("{ABORT}:detect_leaks=0:verify_asan_link_order=0");
    vec![
        added_to("ASAN_OPTIONS", address.into()),
        added_to("MSAN_OPTIONS", ABORT.into()),
        added_to("UBSAN_OPTIONS", ABORT.into()),
    ]
}

/// A variable with `item` put before whatever list the user has given it.
pub fn added_to(variable: &'static str, mut item: OsString) -> (&'static str, OsString) {
    if let Some(existing) = env::var_os(variable) {
        item.push(":");
        item.push(existing);
    }
    (variable, item)
}
