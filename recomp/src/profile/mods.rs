//! The mods that a profile brings along. `docs/modding.md` has the format.

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use toml::Spanned;

use super::source::{Result, Source};

/// Behaviour that knows no game, a module to a folder.
static SHARED: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");
/// The other modules of the generated `mods`.
const RESERVED: [&str; 2] = ["shared", "all"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ file = ... }`")]
pub(super) struct ModEntry {
    file: Spanned<String>,
    #[serde(default)]
    shared: Vec<Spanned<String>>,
}

#[derive(Debug, Clone)]
pub(crate) struct ModSource {
    /// A Rust identifier.
    pub module: String,
    pub text: String,
    pub shared: Vec<&'static Dir<'static>>,
}

impl ModEntry {
    pub fn check(self, name: &Spanned<String>, source: &Source) -> Result<ModSource> {
        let module = name.get_ref().clone();
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        let is_identifier =
            module.chars().all(is_plain) && syn::parse_str::<syn::Ident>(&module).is_ok();
        if !is_identifier || RESERVED.contains(&module.as_str()) {
            return Err(source.error_in(name, "cannot name a module: use a word in snake_case"));
        }
        let shared = self.shared.iter().map(|name| {
            let mut folders = SHARED.dirs();
            let found = folders.find(|dir| dir.path().as_os_str() == name.get_ref().as_str());
            found.ok_or_else(|| source.error_in(name, "is not a module that ferric64 shares"))
        });
        Ok(ModSource {
            shared: shared.collect::<Result<_>>()?,
            text: source.open_named(&self.file)?.text,
            module,
        })
    }
}
