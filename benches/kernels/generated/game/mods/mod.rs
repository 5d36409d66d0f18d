//! The mods that the profile brings along. Yours go in `src/mods.rs`.

pub fn all() -> Vec<ferric64_runtime::mods::Mod> {
    vec![]
}
