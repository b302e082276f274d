//! The `pacmaze` program.

fn main() -> std::process::ExitCode {
    pacmaze::run_program()
}
