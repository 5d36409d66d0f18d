//! The `ferric64` command.

fn main() -> std::process::ExitCode {
    ferric64::commands::main()
}
