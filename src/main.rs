//! The railbird program. Everything that it does is in the library, starting at [`railbird::run`].

fn main() -> std::process::ExitCode {
    railbird::run()
}
