//! The `suds` command.

fn main() -> std::process::ExitCode {
    ferric64_player::cli::main(&recompiled_suds::GAME)
}
