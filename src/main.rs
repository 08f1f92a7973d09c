//! The `quarte` command.

fn main() -> std::process::ExitCode {
    quarte::cli::main()
}
