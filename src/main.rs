//! The `spincade` command.

fn main() -> std::process::ExitCode {
    spincade::cli::main()
}
