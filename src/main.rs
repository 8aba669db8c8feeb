fn main() -> std::process::ExitCode {
    railbird::run()
}
