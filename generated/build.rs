//! Finds your edits in `src/game`, so that they take over. Regenerating replaces this file.

fn main() -> std::io::Result<()> {
    ferric64_edits::build()
}
