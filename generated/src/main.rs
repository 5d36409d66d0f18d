//! The `suds` command.

fn main() -> std::process::ExitCode {
    ferric64_runtime::cli::main(&recompiled_suds::GAME)
}
