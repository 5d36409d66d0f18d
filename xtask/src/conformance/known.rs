//! The programs that are known to fail, and why: `known-failures/`, one file a group.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde::Deserialize;

use super::list::Group;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/known-failures");

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rom {
    Kernal,
    Basic,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    failure: Vec<Failure>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Failure {
    cause: String,
    programs: Vec<String>,
    /// Commodore's ROMs that make these programs pass.
    needs: Option<Vec<Rom>>,
}

/// The cause for each program that is expected to fail when the `given` ROMs are in use.
pub fn causes(given: &[Rom]) -> Result<BTreeMap<String, String>> {
    let mut causes = BTreeMap::new();
    for group in Group::value_variants() {
        let path = Path::new(FOLDER).join(format!("{group:?}.toml").to_lowercase());
        let file = read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        for failure in file.failure {
            let cured = |needs: Vec<Rom>| needs.iter().all(|rom| given.contains(rom));
            if !failure.needs.is_some_and(cured) {
                let cause = |program| (program, failure.cause.clone());
                causes.extend(failure.programs.into_iter().map(cause));
            }
        }
    }
    Ok(causes)
}

fn read(path: &Path) -> Result<File> {
    Ok(toml::from_str(&std::fs::read_to_string(path)?)?)
}
