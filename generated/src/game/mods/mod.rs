//! The mods that the profile brings along. Yours go in `src/mods.rs`.

pub mod shared {
    pub mod squocket;
}
mod squocket;

pub fn all() -> Vec<ferric64_runtime::mods::Mod> {
    vec![squocket::new()]
}
